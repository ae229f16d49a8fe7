// Settles an entry that was journaled but never marked done: all of it, or none.

import { type Cell, sameCell } from '../../notation/cells';
import { clockText, someOf } from '../../rules/wording';
import { logged, writeBlock } from '../gateway';
import { addressOf, formulaAt, rawAt, type Table } from '../read/table';
import type { DataTableId, Workbook } from '../read/workbook';
import { isLastInLog, locateLog, writeLog } from '../views/log';
import { bridged } from './bridging';
import { closeEntry } from './closing';
import { type Edit, isByPosition, type RowChange } from './edits';
import { type Journal, type Page, type Pending, readEntry, stepsOf, writeIndex } from './journal';
import { placeAll, rangeOf } from './placement';
import type { Locked, Session } from './session';
import { isRewound } from './trace';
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
  if (isByPosition(change))
    return change.edits.every(([field, ...cells]) =>
      cells.some((cell) => sameCell(cell ?? '', rawAt(table, change.row, field))),
    )
      ? change.row
      : undefined;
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
      } catch (error) {
        logged(error);
        stuck.push(`${table.tab}!${rangeOf(block)}`);
      }
    }
  };
  // The Party goes last: the other tables' rows are found through it.
  writePlacements(book, bridged(placeAll(Object.values(tables).reverse(), reversals)), careful);
  return stuck;
}

/** Returns what the GM must be told: nothing when everything is as it was. */
function rollBackSurveyed({ journal, workbook }: Session, { reversals, spared }: Survey): string {
  const stuck = reverse(journal, workbook, reversals);
  writeIndex(journal, { ...journal.index, pending: undefined });
  journal.book.flush();
  return [
    spared.length ? ` Edited by hand since, and left alone: ${someOf(spared)}.` : '',
    stuck.length ? ` These cells could not be put back, so check them: ${someOf(stuck, 20)}.` : '',
  ].join('');
}

/** The session's workbook must be freshly read. */
export function rollBack(session: Session, changes: readonly RowChange[]): string {
  return rollBackSurveyed(session, surveyChanges(session.workbook, changes));
}

function finish(session: Locked, page: Page): string[] {
  const { book } = session.journal;
  const summaries = stepsOf(page)
    .filter(({ pending }) => pending.kind !== 'chore')
    .map(({ summary }) => summary);
  const unlogged = summaries.slice(-1).some((summary) => !isLastInLog(book, summary)) ? summaries : [];
  return [
    `"${page.pending.label}" was cut short after its last cell was saved, so it stands.`,
    ...closeEntry(session, page, locateLog(book), unlogged),
  ];
}

/** For an entry found pending under the lock. Returns what the GM must be told. */
export function recover(session: Locked, pending: Pending): string[] {
  const { journal, workbook, trace } = session;
  const { book } = journal;
  const entry = readEntry(journal, pending);
  const survey = surveyChanges(workbook, entry?.changes ?? []);
  const rewound = isRewound(journal, trace);
  if (entry && !rewound && survey.isComplete && !survey.spared.length)
    return finish(session, { pending, entry, summary: entry.summary });
  const remainder = rollBackSurveyed(session, survey);
  const what = rewound
    ? `Ctrl+Z took back part of "${pending.label}"`
    : `"${pending.label}" was cut short while saving`;
  const outcome = rewound ? 'the rest has now been taken back too' : 'has been rolled back';
  const report = entry
    ? `${what}, and ${outcome}.${remainder}`
    : `${what}, and its record is damaged. Check the rows that it concerned.`;
  try {
    // The Log is for what the GM may need to look into later.
    const clock = clockText(workbook.campaign.settings.clock);
    if (remainder || !entry)
      writeLog(book, locateLog(book), [{ entry: pending.entry, clock, label: 'Rolled back', report }]);
    book.flush();
  } catch (error) {
    logged(error);
  }
  return [report];
}
