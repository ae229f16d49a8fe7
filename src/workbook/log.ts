import type { Cell } from '../notation/cells';
import type { Summary } from '../notation/records';
import { MAX_CELL_LENGTH } from '../rules/limits';
import { shortened } from '../rules/wording';
import { appendRow, type Book, type Grid, readGrid, type Sheet, valuesOf } from './gateway';
import { place } from './placement';
import { HEADER_SEARCH_ROWS, rawAt, readTable, type Table } from './table';
import { locateTable } from './tabs';
import { writePlacements } from './writing';

/** Reads the header alone when it is in row 1, so that a long Log slows nothing. */
function readHeader(sheet: Sheet): Grid {
  const top = { values: valuesOf(sheet.getRange('1:1')), formulas: [[]] };
  if (!readTable('log', '', top).missing.length) return top;
  const rows = Math.max(1, Math.min(sheet.getLastRow(), HEADER_SEARCH_ROWS));
  return { values: valuesOf(sheet.getRange(`1:${rows}`)), formulas: [[]] };
}

export function locateLog(book: Book): Table {
  return locateTable(book, 'log', readHeader);
}

/** Does not flush. */
export function writeLog(book: Book, log: Table, { entry, clock, label, report }: Omit<Summary, 'recap'>): void {
  if (log.missing.length) {
    const placement = place(log, []);
    writePlacements(book, [placement]);
    log.columnOf = placement.columnOf;
    log.missing = [];
  }
  const fields: Record<string, Cell> = { entry, clock, action: label, report: shortened(report, MAX_CELL_LENGTH - 1) };
  const cells: Cell[] = Array.from({ length: Math.max(...log.columnOf.values()) + 1 }, () => '');
  for (const [field, at] of log.columnOf) cells[at] = fields[field] ?? '';
  if (log.sheet) appendRow(log.sheet, cells);
}

/** Only for finishing a save that was cut short, which may or may not have reached the Log. */
export function isLastInLog(book: Book, { entry, label }: Summary): boolean {
  const log = locateTable(book, 'log', readGrid);
  const last = log.rows[log.rows.length - 1];
  return rawAt(log, last, 'entry') === entry && rawAt(log, last, 'action') === label;
}
