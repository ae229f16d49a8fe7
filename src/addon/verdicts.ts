import { type Outcome, type Refusal, refusal } from '../actions/plan';
import { summaryOf } from '../actions/recap';
import type { Campaign } from '../rules/campaign';
import { battleRows } from '../workbook/battle-sheet';
import { editsToward } from '../workbook/changes';
import type { Edits } from '../workbook/edits';
import type { Proposal, Session } from '../workbook/save';
import type { Answer } from './protocol';

/** The answer to a request, and what must be saved to make it true. */
export interface Verdict {
  answer: Answer;
  /** Still open, so that a caller can add its own chores. */
  edits?: Edits;
  intent?: Omit<Proposal, 'changes'>;
  /** As it will be, where that is known without reading the sheet again. */
  campaign?: Campaign;
}

export function refused(answer: Refusal): Verdict {
  return { answer };
}

export function blockedVerdict({ workbook }: Session): Verdict | undefined {
  return workbook.blocked && refused(refusal(workbook.blocked.code, workbook.blocked.message));
}

/** The shared state and the Battle sheet's rows, each only if it changes. */
export function beyondCells(before: Campaign, after: Campaign): Pick<Proposal, 'shared' | 'battleRows'> {
  const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  const rows = battleRows(after);
  return {
    shared: differs(before.shared, after.shared) ? { before: before.shared, after: after.shared } : undefined,
    battleRows: differs(battleRows(before), rows) ? rows : undefined,
  };
}

export function verdictOf({ workbook, journal }: Session, outcome: Outcome): Verdict {
  if (!outcome.ok) return refused(outcome);
  const { campaign, minutes, message, results } = outcome;
  const entry = journal.index.next;
  const summary = summaryOf(entry, workbook.campaign, outcome);
  return {
    answer: { ok: true, entry, minutes, message, results },
    edits: editsToward(workbook, campaign),
    intent: { kind: 'do', summary, ...beyondCells(workbook.campaign, campaign) },
    campaign,
  };
}
