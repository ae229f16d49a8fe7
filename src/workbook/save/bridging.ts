// Few writes matter more than small ones. Where there would be many, a write spans the plain cells between changes.

import { type Cell, isBroken } from '../../notation/cells';
import type { Column } from '../../notation/columns';
import { readRecord } from '../../notation/rows';
import { lockAt, rawAt } from '../read/table';
import { type Cells, type Placement, withBlocks } from './placement';

/** With the journal, the Log and any new columns, a save then stays within 60 writes. */
const MOST_WRITES = 36;

/** The cell as it was just read, if writing that back changes nothing. */
function plainCell({ table, insert }: Placement, column: Column, row: number): Cell | undefined {
  if (insert && row >= insert.before) return undefined;
  const cell = rawAt(table, row, column.field);
  if (
    lockAt(table, row, column.field) ||
    isBroken(cell) ||
    table.strangers.some(({ headerRow, rows }) => headerRow <= row && row <= headerRow + rows.length)
  )
    return undefined;
  return readRecord([{ ...column, aside: undefined }], () => cell).faults.length ? undefined : cell;
}

function bridgedColumn(placement: Placement, column: Column, changed: ReadonlyMap<number, Cell>): Map<number, Cell> {
  const cells = new Map(changed);
  const rows = [...changed.keys()].sort((a, b) => a - b);
  rows.slice(1).forEach((to, at) => {
    const from = (rows[at] ?? 0) + 1;
    const gap = Array.from({ length: to - from }, (_, down) => plainCell(placement, column, from + down));
    if (!gap.includes(undefined)) for (const [down, cell] of gap.entries()) cells.set(from + down, cell ?? '');
  });
  return cells;
}

function bridgedTable(placement: Placement): Placement {
  const cells: Cells = new Map(placement.cells);
  // Somebody may be typing in a Do cell.
  for (const column of placement.table.layout.columns.filter(({ field }) => field !== 'do')) {
    const at = placement.columnOf.get(column.field) ?? -1;
    const changed = cells.get(at);
    if (changed) cells.set(at, bridgedColumn(placement, column, changed));
  }
  return withBlocks({ ...placement, cells });
}

export function bridged(placements: readonly Placement[]): readonly Placement[] {
  const writes = placements.reduce((sum, { blocks }) => sum + blocks.length, 0);
  return writes > MOST_WRITES ? placements.map(bridgedTable) : placements;
}
