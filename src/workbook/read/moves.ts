import { nameKey, wordKey } from '../../data/names';
import { isEmpty } from '../../notation/cells';
import type { Creature, Move, Problem } from '../../rules/campaign';
import { newMove } from '../../rules/creature';
import { FIGURE_FIELDS } from '../../rules/dex';
import { groupByName } from '../../rules/groups';
import type { Rulebook } from '../../rules/rulebook';
import type { Member } from './identity';
import { addressOf, cellAt, faultProblem, keyGiver, patch, readRow, type Table, textAt } from './table';

export function moveRowKey(creatureId: string, moveKey: string): string {
  return `${creatureId}/${moveKey}`;
}

/** Those of a name whom a row's Trainer cell allows. */
function narrow(party: Table, namesakes: readonly Member[] = [], trainer: string): readonly Member[] {
  const trainerOf = (member: Member): string => nameKey(textAt(party, member.row, 'trainer'));
  const unowned = namesakes.filter((member) => !trainerOf(member));
  if (!trainer) return namesakes.length > 1 && unowned.length === 1 ? unowned : namesakes;
  const owned = namesakes.filter((member) => trainerOf(member) === nameKey(trainer));
  return owned.length ? owned : unowned;
}

export interface Roll {
  party: Table;
  members: readonly Member[];
  renamed: readonly Member[];
  rules: Rulebook;
}

/** Hands each row to its user. */
export function readMoves(
  table: Table,
  { party, members, renamed, rules }: Roll,
  creatures: readonly Creature[],
  problems: Problem[],
): void {
  const current = groupByName(members, ({ name }) => name);
  const former = groupByName(renamed, ({ seen }) => seen.name ?? '');
  const byId = new Map(creatures.map((creature) => [creature.id, creature]));
  const inDoubt = new Set(members.flatMap(({ name, doubt }) => (doubt ? [name, doubt.was].map(nameKey) : [])));
  for (const { name, doubt } of members) if (!doubt) inDoubt.delete(nameKey(name));
  const giveKey = keyGiver(table);
  for (const row of table.rows) {
    const [name = '', user = '', trainer = ''] = (['name', 'user', 'trainer'] as const).map((field) =>
      textAt(table, row, field),
    );
    if (!name) continue;
    if (inDoubt.has(nameKey(user))) continue;
    const named = narrow(party, current.get(nameKey(user)), trainer);
    const [member, ...others] = named.length ? named : narrow(party, former.get(nameKey(user)), trainer);
    if (!member || others.length) {
      const cell = addressOf(table, row, 'user');
      const cause = member
        ? `several creatures are called ${user}. Name its Trainer in a Trainer column, or rename one`
        : `nobody in the Party sheet is called "${user}"${trainer && ` under ${trainer}`}. Correct the name`;
      problems.push({ cell, text: `${name} in ${cell} is kept but not used: ${cause}.` });
      continue;
    }
    if (!named.length) patch(table, row, 'user', member.name);
    const key = giveKey(moveRowKey(member.id, wordKey(name)), row).slice(member.id.length + 1);
    const { record, faults } = readRow<Move & { user: string; trainer: string }>(table, row, rules);
    const { user: _user, trainer: _trainer, ...fields } = record;
    for (const fault of faults) problems.push(faultProblem(table, row, `${member.name}'s ${name}`, fault));
    const trait = rules.traits.find(name);
    const kind = fields.kind ?? (trait ? (trait.kind === 'Ability' ? 'Ability' : 'Feature') : 'Move');
    const dashed = FIGURE_FIELDS.filter((field) => !(field in fields) && !isEmpty(cellAt(table, row, field)));
    if (dashed.length) fields.dashed = dashed;
    if (!record.unread?.name) byId.get(member.id)?.moves.push(newMove(name, { ...fields, key, kind }));
  }
}
