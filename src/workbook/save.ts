import type { Summary } from '../notation/records';
import { closeEntry } from './closing';
import { type Book, errorText, readGrid } from './gateway';
import { type Entry, type Journal, markPending, openJournal, type Pending, writeIndex } from './journal';
import { locateLog } from './log';
import { type Placement, placeAll, Unwritable } from './placement';
import { recover, rollBack } from './recovery';
import { readWorkbook, type Workbook } from './workbook';
import { firstUnwritten, writePlacements } from './writing';

const MOST_ATTEMPTS = 4;

/** What has been read under the lock. */
export interface Session {
  journal: Journal;
  workbook: Workbook;
  /** What the GM must be told besides the answer. */
  notices: string[];
}

export interface Proposal extends Entry {
  kind: Pending['kind'];
  summary: Summary;
}

export function reread(session: Session): void {
  session.workbook = readWorkbook(session.journal.book, session.journal.index.shared);
}

/** Reads everything, changing nothing. */
export function peek(book: Book): Session {
  const journal = openJournal(book);
  const notices = journal.damaged
    ? ['The hidden PTU Journal was damaged, so earlier actions can no longer be undone.']
    : [];
  return { journal, workbook: readWorkbook(book, journal.index.shared), notices };
}

/** Reads everything, after settling a save that was cut short. The caller holds the lock. */
export function openSession(book: Book): Session {
  const session = peek(book);
  const { pending } = session.journal.index;
  if (pending && !session.workbook.blocked) {
    session.notices.push(...recover(session.journal, session.workbook, pending));
    reread(session);
  }
  return session;
}

function hasMoved(placements: readonly Placement[]): boolean {
  return placements.some(
    ({ table }) => table.sheet && JSON.stringify(readGrid(table.sheet)) !== JSON.stringify(table.grid),
  );
}

function abandon({ journal }: Session): void {
  if (!journal.index.pending) return;
  writeIndex(journal, { ...journal.index, pending: undefined });
  journal.book.flush();
}

const LIKELY_CAUSES = 'It is usually a protected range, or a data validation rule set to reject input';

function writeCells(session: Session, placements: readonly Placement[], proposal: Proposal): void {
  const { journal } = session;
  try {
    writePlacements(journal.book, placements);
    journal.book.flush();
  } catch (error) {
    reread(session);
    const stoppedAt = firstUnwritten(placements, Object.values(session.workbook.tables));
    const remainder = rollBack(journal, session.workbook, proposal.changes);
    const where = stoppedAt ? ` at or near ${stoppedAt}` : '';
    const message = `Sheets refused a write${where} (${errorText(error)}). ${LIKELY_CAUSES}: lift that, or ask the owner to, and try again.`;
    throw new Unwritable('write-refused', `${message}${remainder || ' Nothing was changed.'}`);
  }
}

function journalFirst(
  { journal }: Session,
  requestId: string,
  { kind, summary, changes, shared, battleRows }: Proposal,
): Pending {
  try {
    const pending = markPending(journal, requestId, kind, summary, { changes, shared, battleRows });
    journal.book.flush();
    return pending;
  } catch (error) {
    throw new Unwritable(
      'write-refused',
      `Sheets refused to write to the hidden PTU Journal (${errorText(error)}). You need to be able to edit it. Nothing was changed.`,
    );
  }
}

/**
 * Journals a proposal, checks that nobody has moved its rows, writes it and marks it done.
 * `propose` is asked again whenever the sheet has changed, and may then decline. Throws `Unwritable`.
 */
export function save<Verdict extends { proposal?: Proposal }>(
  session: Session,
  requestId: string,
  propose: () => Verdict,
): Verdict {
  const { journal } = session;
  let journaled: { pending: Pending; changes: string } | undefined;
  for (let attempt = 1; ; attempt++) {
    const verdict = propose();
    const { proposal } = verdict;
    let placements: Placement[];
    try {
      placements = placeAll(Object.values(session.workbook.tables), proposal?.changes ?? []);
      if (attempt > MOST_ATTEMPTS)
        throw new Unwritable('sheet-busy', 'The sheet kept changing during the save. Nothing was changed: try again.');
    } catch (error) {
      if (journaled) abandon(session);
      throw error;
    }
    if (!proposal) {
      if (journaled) abandon(session);
      return verdict;
    }
    const log = locateLog(journal.book);
    const changes = JSON.stringify([proposal.changes, proposal.shared]);
    // An edit elsewhere, or a formula such as NOW(), leaves the changes as they were journaled.
    if (journaled?.changes !== changes) {
      journaled = { pending: journalFirst(session, requestId, proposal), changes };
      if (hasMoved(placements)) {
        reread(session);
        continue;
      }
    }
    writeCells(session, placements, proposal);
    session.notices.push(...closeEntry(journal, journaled.pending, proposal, proposal.summary, log));
    return verdict;
  }
}
