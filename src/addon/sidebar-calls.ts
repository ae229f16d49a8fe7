import type { Campaign } from '../rules/campaign';
import { hash } from '../rules/dice';
import { type Book, openBook } from '../workbook/gateway';
import { brief, readSummaries } from '../workbook/journal';
import { peek, reread, type Session } from '../workbook/save';
import { readSelection } from '../workbook/selection';
import { run, underLock } from './pipeline';
import type { Call, Reply, Snapshot, Step } from './protocol';

const POLL_LOCK_WAIT_MILLISECONDS = 500;

function snapshotOf({ journal: { index }, workbook }: Session, campaign: Campaign): Snapshot {
  const steps = (references: readonly Step[]): Step[] => references.map(({ entry, label }) => ({ entry, label }));
  return {
    campaign,
    blocked: !!workbook.blocked,
    undo: steps(index.undo),
    redo: steps(index.redo),
    nextEntry: index.next,
    hash: '',
  };
}

function saveBacklog(session: Session, requests: readonly unknown[]): Reply {
  const reply: Reply = { answers: [], summaries: [], notices: session.notices };
  let campaign: Campaign | undefined;
  for (const request of requests) {
    if (campaign) reread(session);
    const verdict = run(session, request);
    reply.answers.push(verdict.answer);
    campaign = verdict.campaign;
    if (!verdict.answer.ok) break;
    if (verdict.intent?.kind === 'do') reply.summaries.push(brief(verdict.intent.summary));
  }
  return { ...reply, snapshot: snapshotOf(session, campaign ?? session.workbook.campaign) };
}

function look(session: Session, knownHash: string | undefined): Reply {
  const { journal, workbook, notices } = session;
  const snapshot = snapshotOf(session, workbook.campaign);
  snapshot.hash = hash(JSON.stringify(snapshot));
  const reply = { answers: [], summaries: [], notices, selection: readSelection(journal.book, workbook.tables.party) };
  return snapshot.hash === knownHash
    ? { ...reply, notices: [] }
    : { ...reply, snapshot, summaries: readSummaries(journal) };
}

function goTo(book: Book, cell: string): void {
  const split = cell.lastIndexOf('!');
  book
    .tab(cell.slice(0, split))
    ?.getRange(cell.slice(split + 1))
    .activate();
}

export function serveSidebar({ requests = [], hash: knownHash, goTo: cell }: Call): Reply {
  if (requests.length) {
    const saved = underLock((session) => saveBacklog(session, requests));
    return 'answers' in saved ? saved : { answers: [saved], summaries: [], notices: [] };
  }
  const book = openBook();
  if (cell) goTo(book, cell);
  const session = peek(book);
  if (!session.journal.index.pending) return look(session, knownHash);
  // Either somebody is saving, and the rows may be half written, or a save was cut short and must be settled.
  const settled = underLock((locked) => look(locked, undefined), POLL_LOCK_WAIT_MILLISECONDS);
  if ('answers' in settled) return settled;
  return knownHash === undefined ? look(session, undefined) : { answers: [], summaries: [], notices: [] };
}
