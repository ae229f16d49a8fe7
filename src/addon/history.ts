import * as z from 'zod/mini';
import { between, validate } from '../actions/define';
import { openDraft, Refused } from '../actions/draft';
import { lineText, overruledLines, reportLines, resultsOf } from '../actions/report';
import { MAX_NUMBER } from '../rules/limits';
import { clockText, someOf } from '../rules/wording';
import { campaignAfter } from '../workbook/foresee';
import { inverseOf } from '../workbook/inverse';
import { readEntry } from '../workbook/journal';
import type { Session } from '../workbook/save';
import { beyondCells, type Verdict } from './verdicts';

const OPTIONS = { entry: z.optional(between(1, MAX_NUMBER)) };
const MOST_LINES = 40;

export function stepThroughHistory(
  { journal, workbook }: Session,
  direction: 'undo' | 'redo',
  unchecked: unknown,
): Verdict {
  const request = validate(OPTIONS, unchecked);
  const [next] = journal.index[direction].slice(-1);
  if (!next) throw new Refused(`nothing-to-${direction}`, `There is nothing to ${direction}.`);
  if (request.entry !== undefined && request.entry !== next.entry) {
    throw new Refused(
      'stale-entry',
      `Entry ${request.entry} is not the next to ${direction}: that is ${next.entry}, "${next.label}".`,
    );
  }
  const stored = readEntry(journal, next);
  if (!stored)
    throw new Refused(
      'journal-damaged',
      `The record of "${next.label}" in the hidden PTU Journal is damaged, so it cannot be ${direction}ne.`,
    );

  const { edits, conflicts, formulas } = inverseOf(workbook, stored.changes, direction);
  const cannot = `Cannot ${direction} "${next.label}"`;
  if (formulas.length)
    throw new Refused('formula', `${cannot} without writing over the formula in ${someOf(formulas)}. Remove it first.`);
  if (conflicts.length && !request.force) {
    throw new Refused(
      'edited-since',
      `${cannot}, since the sheet was edited after it: ${someOf(conflicts, 8, '; ')}. Nothing was changed.`,
      true,
    );
  }

  const before = workbook.campaign;
  const shared = stored.shared?.[direction === 'undo' ? 'before' : 'after'] ?? before.shared;
  const campaign = campaignAfter(workbook, edits.finish(), shared);
  const results = resultsOf(before, openDraft(campaign));
  const clock = clockText(campaign.settings.clock);
  const verb = direction === 'undo' ? 'Undo' : 'Redo';
  const message = [
    `${direction === 'undo' ? 'Undone' : 'Redone'}: ${next.label}.${campaign.settings.clock === before.settings.clock ? '' : ` It is ${clock}.`}`,
    ...reportLines(results).slice(0, MOST_LINES).map(lineText),
    ...overruledLines(conflicts),
  ].join('\n');
  const summary = { entry: next.entry, label: `${verb}: ${next.label}`, clock, report: message, recap: '' };
  return {
    answer: { ok: true, entry: next.entry, minutes: campaign.settings.clock - before.settings.clock, message, results },
    edits,
    intent: { kind: direction, summary, ...beyondCells(before, campaign) },
    campaign,
  };
}
