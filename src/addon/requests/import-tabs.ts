import { type Action, type Common, validate } from '../../actions/pipeline/define';
import { type Outcome, planStep, refusal } from '../../actions/pipeline/plan';
import { findingsOf, importOptions, mergePages } from '../../actions/players/merge';
import type { PlayerPage } from '../../notation/records';
import type { Campaign, Problem } from '../../rules/campaign';
import { gameOf } from '../../rules/context';
import { valuesOf } from '../../workbook/gateway';
import { readPages } from '../../workbook/import/fancy-sheet';
import type { Session } from '../../workbook/save/session';
import { type Proposal, proposalOf } from './proposals';

const NO_TABS =
  "No filled-in character tabs were found. Bring each player's whole Fancy Sheet in with File > Import > Insert new sheets, then try again.";

export function planPages(
  campaign: Campaign,
  label: string,
  found: { pages: PlayerPage[]; unread: Problem[] },
  request: unknown,
): Outcome {
  const action = mergePages(label, found.pages, found.unread) as unknown as Action;
  return planStep(campaign, { action, request: validate(importOptions, request) as Common });
}

export function importTabs(session: Session, request: unknown): Proposal {
  const { workbook, journal } = session;
  const { campaign } = workbook;
  const options = validate(importOptions, request);
  const ours = new Set(
    [journal.sheet, ...Object.values(workbook.tables).map(({ sheet }) => sheet)].map((sheet) => sheet?.getSheetId()),
  );
  const tabs = journal.book.grids().filter((sheet) => !ours.has(sheet.getSheetId()));
  const found = readPages(
    tabs.map((sheet) => ({ name: sheet.getName(), values: valuesOf(sheet.getDataRange()) })),
    { rules: gameOf(campaign).rules, dex: () => campaign.openDex?.() },
  );
  const findings = { ...findingsOf(found.pages, campaign, options), unread: found.unread };
  const outcome = findings.teams.length
    ? planPages(campaign, 'Import', found, request)
    : refusal(
        'no-tabs',
        NO_TABS,
        false,
        found.unread.map(({ text }) => text),
      );
  const proposal = proposalOf(session, outcome);
  return { ...proposal, answer: { ...proposal.answer, found: findings } };
}
