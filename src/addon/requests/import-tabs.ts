import { type Action, type Common, validate } from '../../actions/pipeline/define';
import { type Outcome, planStep, refusal } from '../../actions/pipeline/plan';
import { IMPORT_OPTIONS, mergeCharacters } from '../../actions/roster/characters';
import { nameKey } from '../../data/names';
import type { Character } from '../../notation/records';
import type { Campaign, Problem } from '../../rules/campaign';
import { fullName } from '../../rules/creature';
import { valuesOf } from '../../workbook/gateway';
import { readCharacters } from '../../workbook/import/fancy-sheet';
import type { Session } from '../../workbook/save/session';
import { type Proposal, proposalOf } from './proposals';

const NO_TABS =
  "No filled-in character tabs were found. Bring each player's whole Fancy Sheet in with File > Import > Insert new sheets, then try again.";

export function planCharacters(
  campaign: Campaign,
  label: string,
  found: { characters: Character[]; unread: Problem[] },
  request: unknown,
): Outcome {
  const action = mergeCharacters(label, found.characters, found.unread) as unknown as Action;
  return planStep(campaign, { action, request: validate(IMPORT_OPTIONS, request) as Common });
}

export function importTabs(session: Session, request: unknown): Proposal {
  const { workbook, journal } = session;
  const ours = new Set(
    [journal.sheet, ...Object.values(workbook.tables).map(({ sheet }) => sheet)].map((sheet) => sheet?.getSheetId()),
  );
  const tabs = journal.book.grids().filter((sheet) => !ours.has(sheet.getSheetId()));
  const found = readCharacters(
    tabs.map((sheet) => ({ name: sheet.getName(), values: valuesOf(sheet.getDataRange()) })),
  );
  const outcome = found.characters.length
    ? planCharacters(workbook.campaign, 'Import', found, request)
    : refusal(
        'no-tabs',
        NO_TABS,
        false,
        found.unread.map(({ text }) => text),
      );
  const proposal = proposalOf(session, outcome);
  const { creatures } = proposal.campaign ?? workbook.campaign;
  const characters = found.characters.map(({ tab, fields }) => {
    const row = creatures.find(({ state }) => state.importedAs === nameKey(fullName(fields)));
    return { tab, name: fields.name, kind: fields.kind, trainer: row?.trainer ?? fields.trainer };
  });
  const rightmost = [...new Map(characters.map((character) => [fullName(character), character])).values()];
  return { ...proposal, answer: { ...proposal.answer, found: { characters: rightmost, unread: found.unread } } };
}
