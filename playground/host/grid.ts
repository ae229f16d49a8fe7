// What the host needs from a grid. Rows and columns count from 0.

export type Value = string | number | boolean | Date;
export type Content = Value | { formula: string };

export interface Size {
  rows: number;
  columns: number;
}

export interface Area extends Size {
  row: number;
  column: number;
}

export interface Validation {
  choices: string[];
  rejects: boolean;
}

export interface ColourRule {
  formula: string;
  background: string;
  areas: Area[];
}

export interface Look {
  note?: string;
  validation?: Validation;
  numberFormat?: string;
  bold?: boolean;
  background?: string;
  colour?: string;
  wrap?: boolean;
  columnWidth?: number;
  columnsHidden?: boolean;
  columnsGrouped?: boolean;
}

export interface Tab {
  id: number;
  name: string;
  size(): Size;
  /** Up to the last row and column with content. */
  extent(): Size;
  values(area: Area): Value[][];
  formulas(area: Area): string[][];
  write(row: number, column: number, cells: Content[][]): void;
  insertRows(before: number, count: number): void;
  insertColumns(before: number, count: number): void;
  lookAt<Key extends 'note' | 'validation' | 'numberFormat'>(row: number, column: number, key: Key): Look[Key];
  dress(area: Area, look: Look): void;
  frozen(): Size;
  freeze(size: Size): void;
  colourRules(): ColourRule[];
  setColourRules(rules: ColourRule[]): void;

  hide(): void;
}

export interface Grid {
  tabs(): Tab[];
  addTab(name: string, index: number): Tab;
  removeTab(tab: Tab): void;
  activeTab(): Tab;
  selection(): Area[];
  /** With no areas, the tab keeps its own selection. */
  select(tab: Tab, areas?: Area[]): void;
}

export const NEW_TAB: Size = { rows: 1000, columns: 26 };

export function mapArea<Item>(area: Area, itemAt: (row: number, column: number) => Item): Item[][] {
  const lines: Item[][] = [];
  for (let row = area.row; row < area.row + area.rows; row++) {
    const line: Item[] = [];
    for (let column = area.column; column < area.column + area.columns; column++) line.push(itemAt(row, column));
    lines.push(line);
  }
  return lines;
}

export function contains(area: Area, row: number, column: number): boolean {
  return row >= area.row && row < area.row + area.rows && column >= area.column && column < area.column + area.columns;
}

/** Reads `B2`, `B2:C9`, `2:3`, `B:C` and `B2:B`. */
export function areaOf(a1: string, size: Size): Area {
  const [found, left = '', top = '', right = left, bottom = top] =
    /^([A-Z]*)(\d*)(?::([A-Z]*)(\d*))?$/.exec(a1.toUpperCase()) ?? [];
  if (!found || !(a1.includes(':') || (left && top))) throw new Error('Range not found');
  const number = (letters: string): number => [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0);
  const [row, column] = [Number(top || 1) - 1, (number(left) || 1) - 1];
  return { row, column, rows: Number(bottom || size.rows) - row, columns: (number(right) || size.columns) - column };
}

export function a1Of({ row, column, rows, columns }: Area): string {
  const letters = (at: number): string =>
    (at < 26 ? '' : letters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
  const first = `${letters(column)}${row + 1}`;
  return rows * columns === 1 ? first : `${first}:${letters(column + columns - 1)}${row + rows}`;
}

export function tabNamed(grid: Grid, name: string): Tab | undefined {
  return grid.tabs().find((tab) => tab.name.toLowerCase() === name.toLowerCase());
}
