import type { Summary } from '../notation/records';
import { showBattle } from './battle-sheet';
import { errorText } from './gateway';
import { type Entry, indexAfter, type Journal, type Pending, writeIndex } from './journal';
import { writeLog } from './log';
import type { Table } from './table';

/**
 * The last step of a save, once every cell is written: the Log, the Battle sheet and the done mark.
 * The first two are only for people to read, so the action stands without them. Returns what the GM must be told.
 */
export function closeEntry(
  journal: Journal,
  pending: Pending,
  entry: Entry,
  summary: Summary,
  log: Table | undefined,
): string[] {
  const { book } = journal;
  const done = indexAfter(journal.index, pending, entry);
  try {
    if (log && pending.kind !== 'chore') writeLog(book, log, summary);
    if (entry.battleRows) showBattle(book, entry.battleRows);
    writeIndex(journal, done);
    book.flush();
    return [];
  } catch (error) {
    writeIndex(journal, done);
    book.flush();
    return [
      `This is saved, but the Log or the Battle sheet could not be written (${errorText(error)}). Is it protected?`,
    ];
  }
}
