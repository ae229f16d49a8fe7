import { completeCreature, kindGuesser } from '../notation/creature';
import type { Creature, Problem, Settings } from '../rules/campaign';
import type { Member } from './identity';
import { faultProblem, locksOf, readRow, type Table, textAt } from './table';

export function readParty(
  table: Table,
  members: readonly Member[],
  settings: Settings,
  problems: Problem[],
): Creature[] {
  const impliedKind = kindGuesser(members.map(({ row, name }) => ({ name, trainer: textAt(table, row, 'trainer') })));
  const maxHp = table.layout.columns.filter(({ field }) => field === 'maxHp');
  return members.flatMap(({ id, row, name }) => {
    const { record, faults } = readRow<Creature>(table, row);
    if (!textAt(table, row, 'maxHp'))
      faults.push(...maxHp.map((column) => ({ column, text: 'is blank. Type its real maximum' })));
    for (const fault of faults) problems.push({ ...faultProblem(table, row, name, fault), name });
    if (faults.length) return [];
    const kind = record.kind ?? impliedKind(name);
    return completeCreature({ ...record, id, kind, ...locksOf(table, row) }, settings);
  });
}
