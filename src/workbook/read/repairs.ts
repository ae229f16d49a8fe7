// Puts hidden cells back beside their creature, after a sort that left them behind or the reuse of a row.

import { type Cell, isEmpty, sameCell } from '../../notation/cells';
import { type FieldName, PARTY_COLUMNS } from '../../notation/columns';
import { withSeen } from '../../notation/state';
import type { Line, Match } from './stamps';
import { lockAt, patch, rawAt, type Table } from './table';

export const HIDDEN_FIELDS: FieldName[] = PARTY_COLUMNS.filter(({ folded }) => folded).map(({ field }) => field);

/** A sort takes neighbouring columns. So what lies beyond the id, seen from the name, stayed behind with it. */
function fieldsLeftBehind({ columnOf }: Table): FieldName[] {
  const [name = 0, id = 0] = (['name', 'id'] as const).map((field) => columnOf.get(field));
  return [...columnOf]
    .filter(([field, at]) => HIDDEN_FIELDS.includes(field) || (at - id) * (id - name) > 0)
    .map(([field]) => field);
}

export function repairStamps(table: Table, lines: readonly Line[], { stampOf }: Match): void {
  const moves = [...stampOf].filter(([line, stamp]) => line !== stamp);
  const sources = new Set(moves.map(([, stamp]) => stamp));
  // What a move displaces goes to the rows that the moves leave bare.
  const displaced = moves.map(([line]) => line).filter((line) => !sources.has(line));
  const bare = [...sources].filter((line) => !stampOf.has(line));
  const fields = fieldsLeftBehind(table);
  const repair = ({ row }: Line, field: FieldName, cell: Cell): void => {
    if (!table.columnOf.has(field) || lockAt(table, row, field) || sameCell(cell, rawAt(table, row, field))) return;
    patch(table, row, field, cell);
    table.repairs.add(row);
  };
  for (const [line, from] of [...moves, ...bare.map((line, at) => [line, displaced[at] ?? line] as const)]) {
    for (const field of fields) {
      const cell = rawAt(table, from.row, field);
      // A row that was moved whole, by cut and paste, has brought its visible cells along.
      const cameAlong =
        !HIDDEN_FIELDS.includes(field) &&
        (from.name ? !line.name && rawAt(table, line.row, field) === '' : cell === '');
      if (!cameAlong) repair(line, field, cell);
    }
  }
  const reused = lines.filter(
    (line) => line.name && !stampOf.has(line) && (sources.has(line) ? displaced[bare.indexOf(line)]?.id : line.id),
  );
  for (const line of reused) for (const field of HIDDEN_FIELDS) repair(line, field, '');
  const isEmptied = (line: Line): boolean =>
    !!line.seen.name &&
    !line.seen.fate &&
    !sources.has(line) &&
    (['name', 'hp', 'maxHp'] as const).every((field) => isEmpty(rawAt(table, line.row, field)));
  for (const line of lines.filter(isEmptied))
    repair(line, 'state', withSeen(rawAt(table, line.row, 'state'), { ...line.seen, fate: 'emptied' }));
  table.resorted = moves.map(([{ name }]) => name);
}
