import { readWorkbook, type Workbook } from '../read/workbook';
import type { Journal } from './journal';
import type { Trace } from './trace';

/** What has been read of the spreadsheet. */
export interface Session {
  journal: Journal;
  workbook: Workbook;
  /** What the GM must be told besides the answer. */
  notices: string[];
}

/** A session under the lock. */
export interface Locked extends Session {
  trace: Trace;
}

function workbookOf({ book, index }: Journal): Workbook {
  return readWorkbook(book, index.shared, index.next > 1);
}

export function reread(session: Session): void {
  session.workbook = workbookOf(session.journal);
}

/** Reads everything, changing nothing. */
export function peek(journal: Journal): Session {
  const notices = journal.damaged
    ? ['The hidden PTU Journal was damaged, so earlier actions can no longer be undone.']
    : [];
  return { journal, workbook: workbookOf(journal), notices };
}
