import { nameKey } from '../data/names';
import { isBlank } from '../notation/cells';
import { readSeen, type Seen } from '../notation/state';
import { freshId } from '../rules/creature';
import { rawAt, type Table, textAt } from './table';

/** Who a Party row is, known before the rest of it is read. */
export interface Member {
  id: string;
  row: number;
  name: string;
  /** What it said when we last wrote to it. Empty for a copied row, whose state came with the copy. */
  seen: Seen;
}

/** A name with nothing beside it is a heading. */
function isCreature(table: Table, row: number): boolean {
  const filled = (field: string): boolean =>
    field !== 'name' && !field.startsWith('do') && !isBlank(rawAt(table, row, field));
  return !!textAt(table, row, 'name') && [...table.columnOf.keys()].some(filled);
}

/** Gives every creature's row its id: the one stored in it, or else the one that will be. */
export function identify(table: Table): Member[] {
  const members = table.rows
    .filter((row) => isCreature(table, row))
    .map(
      (row): Member => ({ id: '', row, name: textAt(table, row, 'name'), seen: readSeen(rawAt(table, row, 'state')) }),
    );
  // Of a row and its copy, the one that still has its old name keeps the id.
  const unrenamed = members.filter(({ name, seen }) => seen.name === name);
  for (const member of [...unrenamed, ...members]) {
    const stored = textAt(table, member.row, 'id');
    if (member.id || !stored || table.rowOf.has(stored)) continue;
    member.id = stored;
    table.rowOf.set(stored, member.row);
  }

  const pathOf = ({ row, name }: Member): string => nameKey(`${textAt(table, row, 'trainer')}/${name}`);
  const namesakes = new Map<string, number>();
  for (const path of members.map(pathOf)) namesakes.set(path, (namesakes.get(path) ?? 0) + 1);
  const lastGiven = new Map<string, string>();
  for (const member of members.filter(({ id }) => !id)) {
    const path = pathOf(member);
    // Namesakes are told apart by all that their rows hold, so that a sort cannot swap them.
    const cells = (table.grid.values[member.row] ?? []).filter((cell) => cell !== '');
    const source = namesakes.get(path) === 1 ? path : JSON.stringify(cells);
    member.id = freshId(lastGiven.get(source) ?? source, table.rowOf);
    member.seen = {};
    lastGiven.set(source, member.id);
    table.rowOf.set(member.id, member.row);
  }
  return members;
}

export function groupByName<Item>(items: readonly Item[], nameOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = nameKey(nameOf(item));
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
