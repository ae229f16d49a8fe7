// Settles an entry that was journaled but never marked done: all of it, or none.
import { type Cell, sameCell } from '../notation/cells';
import { clockText, someOf } from '../rules/wording';
import { closeEntry } from './closing';
import type { Edit, RowChange } from './edits';
import { writeBlock } from './gateway';
import { type Journal, type Pending, readEntry, writeIndex } from './journal';
import { isLastInLog, locateLog, writeLog } from './log';
import { placeAll, rangeOf } from './placement';
import { addressOf, formulaAt, rawAt, type Table } from './table';
import type { DataTableId, Workbook } from './workbook';
import { type BlockWriter, writePlacements } from './writing';

interface Survey {
  /** The changes that take back what was written. */
  reversals: RowChange[];
  isComplete: boolean;
  /** Cells that a person has edited since. */
  spared: string[];
}

/** By its key, or else by its cells: a row that is half added or half cleared has no key. */
function findRow(
  table: Table,
  change: RowChange,
  claimed: Set<number>,
  keyless: readonly number[],
): number | undefined {
  const keyed = table.rowOf.get(change.key);
  if (keyed !== undefined) return keyed;
  const identity = change.edits.find(([field]) => field === table.layout.identity);
  const fits = (row: number): boolean => {
    const cells = change.edits.map(([field, before, after]) => ({ now: rawAt(table, row, field), before, after }));
    return (
      !claimed.has(row) &&
      cells.some(({ now }) => now !== '') &&
      cells.every(({ now, before, after }) => sameCell(now, before) || sameCell(now, after))
    );
  };
  if (change.row !== undefined && (identity || keyless.includes(change.row)) && fits(change.row)) return change.row;
  // An added Moves row is not searched for: it could be mistaken for a stray one of the GM's.
  return identity && (table.id === 'party' || identity[2] === '') ? keyless.find(fits) : undefined;
}

function surveyTable(table: Table, changes: readonly RowChange[], survey: Survey): void {
  const keyed = new Set(table.rowOf.values());
  const keyless = table.rows.filter((row) => !keyed.has(row));
  const claimed = new Set<number>();
  for (const change of changes) {
    const row = findRow(table, change, claimed, keyless);
    const vanishes = change.edits.some(
      ([field, before, after]) => field === table.layout.identity && (before === '' || after === ''),
    );
    const edits: Edit[] = [];
    if (row !== undefined) claimed.add(row);
    for (const [field, before, after] of change.edits.filter(([, was, is]) => !sameCell(was, is))) {
      const now: Cell = rawAt(table, row, field);
      const address = addressOf(table, row ?? change.row ?? 0, field);
      const isTheirs = row === undefined ? !vanishes : !!formulaAt(table, row, field) && !sameCell(now, before);
      if (!isTheirs && sameCell(now, after)) edits.push([field, after, before]);
      else if (!isTheirs && sameCell(now, before)) survey.isComplete = false;
      else survey.spared.push(address);
    }
    const place = row === undefined ? { row: change.row, isNew: true as const } : { row };
    if (edits.length) survey.reversals.push({ table: table.id, key: change.key, ...place, edits });
  }
}

function surveyChanges({ tables }: Workbook, changes: readonly RowChange[]): Survey {
  const survey: Survey = { reversals: [], isComplete: true, spared: [] };
  for (const id of Object.keys(tables) as DataTableId[]) {
    surveyTable(
      tables[id],
      changes.filter((change) => change.table === id),
      survey,
    );
  }
  return survey;
}

/** Writes block by block, so that one refused block does not stop the others. Returns the refused ones. */
function reverse({ book }: Journal, { tables }: Workbook, reversals: readonly RowChange[]): string[] {
  const stuck: string[] = [];
  const careful: BlockWriter = (sheet, blocks, table) => {
    for (const block of blocks) {
      try {
        writeBlock(sheet, block.row, block.column, block.cells);
        book.flush();
      } catch {
        stuck.push(`${table.tab}!${rangeOf(block)}`);
      }
    }
  };
  // The Party goes last: the other tables' rows are found through it.
  writePlacements(book, placeAll(Object.values(tables).reverse(), reversals), careful);
  return stuck;
}

/** Returns what the GM must be told: nothing when everything is as it was. */
function rollBackSurveyed(journal: Journal, workbook: Workbook, { reversals, spared }: Survey): string {
  const stuck = reverse(journal, workbook, reversals);
  writeIndex(journal, { ...journal.index, pending: undefined });
  journal.book.flush();
  return [
    spared.length ? ` Edited by hand since, and left alone: ${someOf(spared)}.` : '',
    stuck.length ? ` These cells could not be put back, so check them: ${someOf(stuck, 20)}.` : '',
  ].join('');
}

/** `workbook` must be freshly read. */
export function rollBack(journal: Journal, workbook: Workbook, changes: readonly RowChange[]): string {
  return rollBackSurveyed(journal, workbook, surveyChanges(workbook, changes));
}

/** For an entry found pending under the lock. Returns what the GM must be told. */
export function recover(journal: Journal, workbook: Workbook, pending: Pending): string[] {
  const { book } = journal;
  const entry = readEntry(journal, pending);
  const survey = surveyChanges(workbook, entry?.changes ?? []);
  if (entry && survey.isComplete && !survey.spared.length) {
    const log = isLastInLog(book, entry.summary) ? undefined : locateLog(book);
    return [
      `"${pending.label}" was cut short after its last cell was saved, so it stands.`,
      ...closeEntry(journal, pending, entry, entry.summary, log),
    ];
  }
  const remainder = rollBackSurveyed(journal, workbook, survey);
  const report = entry
    ? `"${pending.label}" was cut short while saving, and has been rolled back.${remainder}`
    : `"${pending.label}" was cut short while saving, and its record is damaged. Check the rows that it concerned.`;
  try {
    // The Log is for what the GM may need to look into later.
    if (remainder || !entry)
      writeLog(book, locateLog(book), {
        entry: pending.entry,
        clock: clockText(workbook.campaign.settings.clock),
        label: 'Rolled back',
        report,
      });
    book.flush();
  } catch {
    // The GM is told in the answer all the same.
  }
  return [report];
}
