import type { Summary } from '../../notation/records';
import { logged } from '../gateway';
import { tabsToKnow } from '../read/tabs';
import { type Log, writeLog } from '../views/log';
import { placeViews } from '../views/showing';
import { indexAfter, type Page, writeIndex } from './journal';
import type { Locked } from './session';
import { keepTrace } from './trace';
import { writePlacements } from './writing';

/**
 * The last step of a save, once every cell is written: the Log, the views and the done mark.
 * The first two are only for people to read, so the action stands without them. Returns what the GM must be told.
 */
export function closeEntry(session: Locked, page: Page, log: Log, summaries: readonly Summary[]): string[] {
  const { journal, workbook, trace } = session;
  const { book } = journal;
  const known = tabsToKnow(book, Object.values(workbook.tables));
  const markDone = (): void => {
    const done = { ...indexAfter(journal.index, page), known: { ...known, count: book.tabCount() } };
    writeIndex(journal, done);
    book.flush();
    book.known = done.known;
    trace.serial = done.serial ?? 0;
    if (!book.isScratch) keepTrace(trace);
  };
  try {
    const views = placeViews(book, page.entry);
    writeLog(book, log, summaries);
    writePlacements(book, views);
    markDone();
    return [];
  } catch (error) {
    const said = logged(error);
    markDone();
    return [
      `This is saved, but the Log, Battle or Players sheet may not have been written (${said}). Is it protected?`,
    ];
  }
}
