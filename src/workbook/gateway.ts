// The one file of src/workbook that touches Google's services.
import { nameKey } from '../data/names';
import type { Cell } from '../notation/cells';

export type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
export type Range = GoogleAppsScript.Spreadsheet.Range;

export interface Grid {
  values: Cell[][];
  formulas: string[][];
}

export const NEW_TAB_SIZE = { rows: 1000, columns: 26 };

/** The spreadsheet, for the length of one call. */
export interface Book {
  spreadsheet: GoogleAppsScript.Spreadsheet.Spreadsheet;
  /** Finds a tab whatever its case and spacing. */
  tab(name: string): Sheet | undefined;
  addTab(name: string, hidden?: boolean): Sheet;
  flush(): void;
}

export function openBook(): Book {
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
  // Asking each tab for its name is slow, so it is done at most once, and only when the exact name is not found.
  let byLooseName: Map<string, Sheet> | undefined;
  return {
    spreadsheet,
    tab(name) {
      const exact = spreadsheet.getSheetByName(name);
      if (exact || name.startsWith('PTU ')) return exact ?? undefined;
      byLooseName ??= new Map(spreadsheet.getSheets().map((sheet) => [nameKey(sheet.getName()), sheet]));
      return byLooseName.get(nameKey(name));
    },
    addTab(name, hidden = false) {
      // A new tab takes the focus, which the GM did not ask for.
      const active = spreadsheet.getActiveSheet();
      const sheet = spreadsheet.insertSheet(name, spreadsheet.getNumSheets());
      spreadsheet.setActiveSheet(active, true);
      if (hidden) sheet.hideSheet();
      return sheet;
    },
    flush: () => SpreadsheetApp.flush(),
  };
}

/** Runs `work` under the document lock. Undefined if somebody else holds it for too long. */
export function withLock<Value>(waitMilliseconds: number, work: () => Value): Value | undefined {
  const lock = LockService.getDocumentLock();
  if (!lock?.tryLock(waitMilliseconds)) return undefined;
  try {
    return work();
  } finally {
    lock.releaseLock();
  }
}

/** A value from Google, as plain data. */
export function toCell(value: unknown): Cell {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return value as Cell;
  // Not `instanceof`: a Date can come from another realm. Other objects, such as images, read as their description.
  return 'toISOString' in value ? { date: (value as Date).toISOString() } : String(value);
}

export function valuesOf(range: Range): Cell[][] {
  return range.getValues().map((row) => row.map(toCell));
}

export function readGrid(sheet: Sheet): Grid {
  const range = sheet.getDataRange();
  return { values: valuesOf(range), formulas: range.getFormulas() };
}

/** The apostrophe keeps text from being parsed as a formula, a number or a date. */
function escaped(cell: Cell): string | number | boolean | Date {
  if (typeof cell === 'object') return new Date(cell.date);
  return typeof cell === 'string' && cell !== '' ? `'${cell}` : cell;
}

export function writeBlock(sheet: Sheet, row: number, column: number, cells: Cell[][]): void {
  const range = sheet.getRange(row + 1, column + 1, cells.length, cells[0]?.length ?? 0);
  range.setValues(cells.map((line) => line.map(escaped)));
}

/** One call for many ranges that all take the same number. */
export function fillRanges(sheet: Sheet, ranges: string[], value: number): void {
  sheet.getRangeList(ranges).setValue(value);
}

export function appendRow(sheet: Sheet, cells: Cell[]): void {
  sheet.appendRow(cells.map(escaped));
}

/** Minutes since 1970 on the wall clock of the spreadsheet's own time zone. */
export function realMinute(book: Book): number {
  const wallClock = Utilities.formatDate(new Date(), book.spreadsheet.getSpreadsheetTimeZone(), 'yyyy-MM-dd HH:mm');
  return Date.parse(`${wallClock.replace(' ', 'T')}:00Z`) / 60000;
}

export function errorText(error: unknown): string {
  return String((error as { message?: unknown } | null)?.message ?? error).replace(/\.?\s*$/, '');
}
