// Lock, read, plan, save: the path that every request takes, wherever it comes from.
import { Refused } from '../actions/draft';
import { plan, type Refusal, refusal, unlessRefused } from '../actions/plan';
import { actionName } from '../actions/registry';
import { errorText, openBook, withLock } from '../workbook/gateway';
import { entryDoneFor } from '../workbook/journal';
import { Unwritable } from '../workbook/placement';
import { openSession, type Session, save } from '../workbook/save';
import { stepThroughHistory } from './history';
import { importTabs } from './import-tabs';
import type { Answer } from './protocol';
import { blockedVerdict, refused, type Verdict, verdictOf } from './verdicts';

const LOCK_WAIT_MILLISECONDS = 15000;
const NO_PARTY = 'There is no tab called Party. Rename yours, or choose PTU Party > Set up this spreadsheet.';

export function newRequestId(): string {
  return Utilities.getUuid();
}

function judgeAction(session: Session, request: unknown): Verdict {
  const action = actionName(request);
  if (action === 'undo' || action === 'redo') return stepThroughHistory(session, action, request);
  if (action === 'importTabs') return importTabs(session, request);
  const { campaign, tables } = session.workbook;
  if (!tables.party.sheet && action !== 'addCreatures' && action !== 'set') throw new Refused('no-party', NO_PARTY);
  return verdictOf(session, plan(campaign, request));
}

export function judge(session: Session, request: unknown): Verdict {
  const verdict = blockedVerdict(session) ?? unlessRefused(() => judgeAction(session, request));
  return 'answer' in verdict ? verdict : refused(verdict);
}

/** Saves what `decide` proposes, unless this id is done already. */
export function commit(session: Session, id: string, decide: () => Verdict): Verdict {
  const entry = entryDoneFor(session.journal, id);
  if (entry !== undefined) {
    return {
      answer: {
        ok: true,
        entry,
        minutes: 0,
        results: [],
        repeated: true,
        message: 'That was already done, so nothing more has changed.',
      },
    };
  }
  try {
    return save(session, id, () => {
      const verdict = decide();
      const { edits, intent } = verdict;
      return { ...verdict, proposal: edits && intent && { ...intent, changes: edits.finish() } };
    });
  } catch (error) {
    if (error instanceof Unwritable) return refused(refusal(error.code, error.message));
    throw error;
  }
}

/** A request with no id is given one, which also seeds its dice. */
export function withId(request: unknown): { id: string; request: unknown } {
  if (typeof request !== 'object' || !request || Array.isArray(request)) return { id: newRequestId(), request };
  const { id = newRequestId() } = request as { id?: unknown };
  return { id: String(id), request: { ...request, id } };
}

export function run(session: Session, unchecked: unknown): Verdict {
  const { id, request } = withId(unchecked);
  return commit(session, id, () => judge(session, request));
}

/** Google's messages come in the user's language, so the advice cannot depend on them. */
export function trouble(error: unknown): Refusal {
  return refusal(
    'google-error',
    `Google reported: ${errorText(error)}. Try again: a save that was cut short is finished or rolled back first. If you are signed in to several Google accounts, open the spreadsheet in a private window with just one.`,
  );
}

/** Whatever goes wrong comes back as a refusal. */
export function underLock<Value>(
  work: (session: Session) => Value,
  waitMilliseconds = LOCK_WAIT_MILLISECONDS,
): Value | Refusal {
  try {
    return (
      withLock(waitMilliseconds, () => work(openSession(openBook()))) ??
      refusal(
        'busy',
        'Somebody else is saving to this spreadsheet just now. Nothing was changed: try again in a moment.',
      )
    );
  } catch (error) {
    return trouble(error);
  }
}

/** Runs a request, and adds to its answer whatever else the GM must be told. */
export function answerTo(session: Session, request: unknown): Answer {
  const { answer } = run(session, request);
  return { ...answer, message: [answer.message, ...session.notices].join('\n') };
}
