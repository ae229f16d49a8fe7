import type { Cell } from '../notation/cells';
import { minutesOfRest } from '../planner/camp';
import { searchVisits } from '../planner/center';
import { FULLY_FIT, runToEnd } from '../planner/goal';
import type { Creature, Problem } from '../rules/campaign';
import { isDead } from '../rules/conditions';
import { MAX_CREATURES } from '../rules/limits';
import { thousands } from '../rules/wording';
import { identify } from '../workbook/identity';
import { readParty } from '../workbook/read-party';
import { readSettings } from '../workbook/read-settings';
import { readTable, type Table } from '../workbook/table';
import { type Argument, type CellResult, gridOf, type Spill } from './cell-arguments';

function tableOf(id: 'party' | 'settings', argument: string, values: Cell[][]): Table {
  const table = readTable(id, argument, { values, formulas: [] });
  const missing = table.missing.map(({ name }) => `"${name}"`).join(' or ');
  if (missing) throw new Error(`${argument} has no ${missing} header. Include the header row.`);
  if (table.clashes[0]) throw new Error(table.clashes[0].text);
  return table;
}

/** The settings may be given with their header row or without it. */
function withHeader(values: Cell[][]): Cell[][] {
  return readTable('settings', '', { values, formulas: [] }).missing.length
    ? [['Setting', 'Value'], ...values]
    : values;
}

/**
 * A table of Name, Camp and Center: minutes until full HP and no Injuries, with no items, Features or AP.
 * @param {range} party_range The Party sheet's rows, header included.
 * @param {range} settings_range Optional. The Settings sheet's rows, for the clock and house rules.
 * @customfunction
 */
export function PTU_RECOVERY(party_range: Argument, settings_range: Argument): Spill {
  if (party_range === '') return '';
  const problems: Problem[] = [];
  const { settings } = readSettings(
    tableOf('settings', 'settings_range', withHeader(gridOf(settings_range))),
    problems,
  );
  const unreadable = problems.find(({ setting }) => setting);
  if (unreadable) throw new Error(unreadable.text);

  const party = tableOf('party', 'party_range', gridOf(party_range));
  const members = identify(party);
  if (members.length > MAX_CREATURES)
    throw new Error(`party_range is past the limit of ${thousands(MAX_CREATURES)} creatures.`);
  const creatures = new Map(readParty(party, members, settings, problems).map((creature) => [creature.id, creature]));
  const quest = { settings, goal: { ...FULLY_FIT, awake: false } };
  const told = (minutes = Number.POSITIVE_INFINITY): CellResult => (Number.isFinite(minutes) ? minutes : 'never');
  const times = (creature: Creature): CellResult[] =>
    isDead(creature)
      ? ['Dead', 'Dead']
      : [
          told(minutesOfRest(quest, creature, settings.clock)),
          told(runToEnd(searchVisits(quest, [creature], settings.clock))?.minutes),
        ];
  const rows = members.map(({ id, name }) => {
    const creature = creatures.get(id);
    const fault = (): string =>
      problems
        .find((problem) => problem.name === name)
        ?.text.replace(/^.* is left out: (.*?) in \S+/, '$1')
        .replace(/\. .*/, '') ?? '';
    return [name, ...(creature ? times(creature) : [fault(), ''])];
  });
  return [['Name', 'Camp', 'Center'], ...rows];
}
