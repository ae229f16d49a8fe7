import { finder, wordKey } from '../data/names';
import { type Cell, cellName, columnLetters, isBlank, isEmpty } from '../notation/cells';
import { type Column, type Fault, readRecord } from '../notation/columns';
import type { Locks, Problem } from '../rules/campaign';
import type { Grid, Sheet } from './gateway';
import { LAYOUTS, type Layout, type TableId } from './layouts';
import { reachOf } from './spills';

export const HEADER_SEARCH_ROWS = 100;
const TOTALS = /^(grand|party|team)?(sub)?(totals?|sum|average)$/;

/** One of our tables, wherever on its tab the GM has put it. */
export interface Table {
  id: TableId;
  layout: Layout;
  tab: string;
  /** Undefined until the tab exists. */
  sheet: Sheet | undefined;
  grid: Grid;
  /** -1 on an empty or missing tab. */
  headerRow: number;
  columnOf: Map<string, number>;
  /** Rows under the header that hold something of ours: no blanks, totals or repeated headers. */
  rows: number[];
  /** Filled in by the table's reader. Keys outlast sorting; row numbers do not. */
  rowOf: Map<string, number>;
  /** What the reader takes a cell to hold, where an edit by hand calls for a follow-up. */
  patches: Map<number, Record<string, Cell>>;
  /** For each column, the formula that may spill into each row. The last entry stands for all rows below. */
  spills: Map<number, string[]>;
  /** The first column that is clear of the GM's cells and spills. */
  freeColumn: number;
  missing: Column[];
  /** Headers that appear twice. */
  clashes: Problem[];
}

export const EMPTY_GRID: Grid = { values: [['']], formulas: [['']] };

type Headers = Map<Column, number[]>;

function findHeaders(layout: Layout, values: Cell[][]): { headerRow: number; headers: Headers } {
  const findColumn = finder(layout.columns);
  const required = layout.columns.filter((column) => column.required);
  let best = { headerRow: -1, headers: new Map() as Headers, score: 0 };
  for (const [headerRow, cells] of values.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const headers: Headers = new Map();
    cells.forEach((cell, at) => {
      const column = typeof cell === 'string' && findColumn(cell);
      if (column) headers.set(column, [...(headers.get(column) ?? []), at]);
    });
    const score = required.filter((column) => headers.has(column)).length;
    if (score > best.score) best = { headerRow, headers, score };
    if (score === required.length) break;
  }
  return best;
}

function placeColumns(table: Table, headers: Headers): void {
  const cells = table.grid.values[table.headerRow] ?? [];
  for (const [column, places] of headers) {
    // Beside our own name for an optional column, a synonym is a column of the GM's.
    const exact = places.filter((at) => wordKey(String(cells[at])) === wordKey(column.name));
    const [first = 0, ...others] = exact.length && !column.required ? exact : places;
    table.columnOf.set(column.field, first);
    if (!others.length) continue;
    const named = [first, ...others].map((at) => `${columnLetters(at)}${table.headerRow + 1} ("${cells[at]}")`);
    const text = `${table.tab}!${named.join(' and ')} both read as the ${column.name} column. Rename all but one.`;
    table.clashes.push({ cell: cellName(table.tab, table.headerRow, first), text });
  }
  table.missing = table.layout.columns.filter((column) => column.required && !headers.has(column));
}

function markSpills(table: Table): void {
  const { formulas } = table.grid;
  // A spill of unknown width ends before the columns that we added beside it.
  const ours = table.columnOf.get('id');
  formulas.forEach((line, top) => {
    line.forEach((formula, left) => {
      if (!formula) return;
      const { rows, columns } = reachOf(formula);
      const right = Number.isFinite(columns) ? left + columns : ours !== undefined && ours > left ? ours : line.length;
      const anchor = cellName(table.tab, top, left);
      table.freeColumn = Math.max(table.freeColumn, right);
      if (rows === 1 && columns === 1) return;
      for (
        let row = top;
        row < top + rows && row <= formulas.length && (row === top || !formulas[row]?.[left]);
        row++
      ) {
        for (let column = left; column < right; column++) {
          const marks = table.spills.get(column) ?? [];
          marks[row] = anchor;
          table.spills.set(column, marks);
        }
      }
    });
  });
}

function holdsRecord(table: Table, row: number): boolean {
  const cells = table.grid.values[row] ?? [];
  const header = table.grid.values[table.headerRow] ?? [];
  const places = [...table.columnOf.values()];
  const filled = places.filter((at) => !isEmpty(cells[at] ?? '') && cells[at] !== false);
  const repeats = filled.filter(
    (at) => typeof cells[at] === 'string' && wordKey(String(cells[at])) === wordKey(String(header[at])),
  );
  const identity = rawAt(table, row, table.layout.identity);
  const isTotals = table.id !== 'moves' && typeof identity === 'string' && TOTALS.test(wordKey(identity));
  return filled.length > 0 && repeats.length < 2 && !isTotals;
}

export function readTable(id: TableId, tab: string, grid: Grid, sheet?: Sheet): Table {
  const layout = LAYOUTS[id];
  const { headerRow, headers } = findHeaders(layout, grid.values);
  const table: Table = {
    id,
    layout,
    tab,
    sheet,
    grid,
    headerRow,
    columnOf: new Map(),
    rows: [],
    rowOf: new Map(),
    patches: new Map(),
    spills: new Map(),
    freeColumn: isEmptyGrid(grid) ? 0 : (grid.values[0]?.length ?? 0),
    missing: [],
    clashes: [],
  };
  placeColumns(table, headers);
  if (table.missing.length) return table;
  markSpills(table);
  for (let row = headerRow + 1; row < grid.values.length; row++) if (holdsRecord(table, row)) table.rows.push(row);
  return table;
}

export function isEmptyGrid({ values, formulas }: Grid): boolean {
  return (
    values.every((row) => row.every((cell) => cell === '')) && formulas.every((row) => row.every((formula) => !formula))
  );
}

/** What the cell really holds. */
export function rawAt(table: Table, row: number | undefined, field: string): Cell {
  return table.grid.values[row ?? -1]?.[table.columnOf.get(field) ?? -1] ?? '';
}

export function cellAt(table: Table, row: number | undefined, field: string): Cell {
  return table.patches.get(row ?? -1)?.[field] ?? rawAt(table, row, field);
}

export function textAt(table: Table, row: number, field: string): string {
  const cell = cellAt(table, row, field);
  const isNothing = field === table.layout.identity ? isEmpty(cell) || cell === false : isBlank(cell);
  return isNothing ? '' : typeof cell === 'object' ? cell.date : String(cell).trim();
}

export function patch(table: Table, row: number, field: string, cell: Cell): void {
  table.patches.set(row, { ...table.patches.get(row), [field]: cell });
}

export function addressOf(table: Table, row: number, field: string): string {
  return cellName(table.tab, row, table.columnOf.get(field) ?? table.columnOf.get(table.layout.identity) ?? 0);
}

export function spillAt(table: Table, row: number, field: string): string | undefined {
  return table.spills.get(table.columnOf.get(field) ?? -1)?.[Math.min(row, table.grid.values.length)];
}

export function formulaAt(table: Table, row: number, field: string): string {
  return table.grid.formulas[row]?.[table.columnOf.get(field) ?? -1] ?? '';
}

/** The cell of the formula that fills this one, if any does. */
export function lockAt(table: Table, row: number, field: string): string | undefined {
  return formulaAt(table, row, field) ? addressOf(table, row, field) : spillAt(table, row, field);
}

export function locksOf(table: Table, row: number): { locked?: Locks } {
  let locked: Locks | undefined;
  for (const field of table.columnOf.keys()) {
    const cell = lockAt(table, row, field);
    if (cell) locked = { ...locked, [field]: cell };
  }
  return locked ? { locked } : {};
}

export function readRow<Record>(table: Table, row: number): { record: Partial<Record>; faults: Fault[] } {
  return readRecord<Record>(table.layout.columns, (column) => cellAt(table, row, column.field));
}

/** Names the cell, the cause and the cure. */
export function faultProblem(table: Table, row: number, whose: string, { column, text }: Fault): Problem {
  const cell = addressOf(table, row, column.field);
  return { cell, text: `${whose} is left out: ${column.name} in ${cell} ${text}.` };
}

/** Gives each row a key of its own, by numbering repeats. */
export function keyGiver(table: Table): (key: string, row: number) => string {
  const seen = new Map<string, number>();
  return (key, row) => {
    const nth = (seen.get(key) ?? 0) + 1;
    const unique = nth > 1 ? `${key}#${nth}` : key;
    seen.set(key, nth);
    table.rowOf.set(unique, row);
    return unique;
  };
}
