import { type Book, readGrid } from './gateway';
import { LAYOUTS, type TableId } from './layouts';
import { EMPTY_GRID, isEmptyGrid, readTable, type Table } from './table';

/** A tab with our name is ours if it has our headers, or is empty. Otherwise it is the GM's, and ours is `PTU ...`. */
export function locateTable(book: Book, id: TableId, read = readGrid): Table {
  const { tab } = LAYOUTS[id];
  const prefixed = `PTU ${tab}`;
  const own = id === 'party' ? undefined : book.tab(prefixed);
  if (own) return readTable(id, prefixed, read(own), own);
  const sheet = book.tab(tab);
  if (!sheet) return readTable(id, tab, EMPTY_GRID);
  const table = readTable(id, tab, read(sheet), sheet);
  return id === 'party' || !table.missing.length || isEmptyGrid(table.grid)
    ? table
    : readTable(id, prefixed, EMPTY_GRID);
}

/** Why a table that is ours cannot be read at all. */
export function headerFaults(table: Table): { cell: string; text: string }[] {
  if (isEmptyGrid(table.grid) || !table.missing.length) return table.clashes;
  const names = table.missing.map((column) => `"${column.name}"`).join(' or ');
  const row = Math.max(0, table.headerRow) + 1;
  const text = `The ${table.tab} sheet has no ${names} column. Add ${table.missing.length > 1 ? 'those headers' : 'that header'} to row ${row}.`;
  return [{ cell: `${table.tab}!A${row}`, text }, ...table.clashes];
}
