import { count } from '../rules/wording';
import { doubtsAbout } from '../workbook/doubts';
import { errorText, openBook } from '../workbook/gateway';
import { peek, reread, type Session } from '../workbook/save';
import { confirm, report, tell } from './dialogs';
import { exampleParty } from './example-party';
import { planCharacters } from './import-tabs';
import { commit, newRequestId, trouble, underLock } from './pipeline';
import { selfTest } from './self-test';
import { type Extras, setUp } from './set-up';
import { blockedVerdict, verdictOf } from './verdicts';

const MOST_PROBLEMS = 200;

function arrange(extras: Extras, then: (session: Session) => string): string {
  const outcome = underLock((session) => {
    if (session.workbook.blocked) return session.workbook.blocked.message;
    try {
      setUp(session, extras);
    } catch (error) {
      return `Set-up stopped part-way, and none of your cells were changed. Sheets said: ${errorText(error)}. Is a sheet protected? It is safe to run again.`;
    }
    return then(session);
  });
  return typeof outcome === 'string' ? outcome : outcome.message;
}

/** Reads without the lock, for a question that must be asked before taking it. */
function looking(work: (session: Session) => void): void {
  let session: Session;
  try {
    session = peek(openBook());
  } catch (error) {
    tell(trouble(error).message);
    return;
  }
  work(session);
}

/** Menu: Set up this spreadsheet. */
export function ptuSetUp(): void {
  looking(({ workbook: { campaign, tables, blocked } }) => {
    const offer =
      'With a Bag sheet, Potions and Bandages are counted as they are used. Without one, supplies are not counted.';
    const bag = !!campaign.bag || (!blocked && confirm(offer, 'Add a Bag sheet?'));
    const done =
      'The spreadsheet is ready. Type a Name, HP and Max HP for each creature in Party, or import character tabs. Then open the sidebar.';
    tell(arrange({ bag, doColumn: tables.party.headerRow < 0 }, () => done));
  });
}

/** Menu: Add the Do column. */
export function ptuAddDoColumn(): void {
  const done =
    'Type a command such as -12, +20, burned or potion in the Do column of Party. Commands for everyone, and undo, go in "Do for the party" in Settings.';
  tell(arrange({ bag: false, doColumn: true }, () => done));
}

/** Menu: Add an example party. */
export function ptuAddExample(): void {
  looking(({ workbook: { campaign, tables } }) => {
    const { length } = campaign.creatures;
    if (length && !confirm(`Party already holds ${count(length, 'creature')}.`, 'Add the example party below them?'))
      return;
    const message = arrange({ bag: true, doColumn: tables.party.headerRow < 0 }, (session) => {
      reread(session);
      const found = { characters: exampleParty(), unread: [] };
      const { answer } = commit(session, newRequestId(), () => {
        return (
          blockedVerdict(session) ??
          verdictOf(
            session,
            planCharacters(session.workbook.campaign, 'Example party', found, { action: 'importTabs' }),
          )
        );
      });
      return answer.ok
        ? 'An example party is in Party, with its Moves and Bag. Open the sidebar to try it. Undo takes it out again.'
        : answer.message;
    });
    report(message);
  });
}

function bullets(texts: readonly string[]): string[] {
  const more = texts.length > MOST_PROBLEMS ? [`…and ${texts.length - MOST_PROBLEMS} more.`] : [];
  return [...texts.slice(0, MOST_PROBLEMS).map((text) => `• ${text}`), ...more];
}

/** Menu: Check this spreadsheet. */
export function ptuCheck(): void {
  looking(({ workbook, notices }) => {
    const { problems, creatures, bag } = workbook.campaign;
    const moves = creatures.reduce((sum, creature) => sum + creature.moves.length, 0);
    const read = `Read ${count(creatures.length, 'creature')} and ${count(moves, 'row')} of Moves. ${bag ? `The Bag has ${count(bag.length, 'row')}` : 'Supplies are not counted'}.`;
    const verdict = problems.length
      ? `${count(problems.length, 'problem')}. In the sidebar, a click on one selects its cell.`
      : 'No problems found.';
    const doubts = doubtsAbout(workbook);
    tell(
      [
        workbook.tables.party.sheet ? read : 'There is no tab called Party yet.',
        verdict,
        ...bullets(problems.map(({ text }) => text)),
        ...(doubts.length ? ['Used as typed, but worth a look:', ...bullets(doubts)] : []),
        ...notices,
      ].join('\n'),
    );
  });
}

/** Menu: Run the self-test. */
export function ptuSelfTest(): void {
  tell(selfTest());
}

/** Menu: Help. */
export function ptuHelp(): void {
  tell(
    [
      `PTU Party ${PTU_VERSION}, an unofficial fan tool for Pokémon Tabletop United 1.05.`,
      '',
      '• Party needs a Name, HP and Max HP for each Trainer and Pokémon. Each header has a note.',
      '• The sidebar previews every action, and runs battles, items and recovery plans.',
      '• Menu actions take the whole party. Select whole rows, or cells in several rows, to take only those; the clock then stays put. Draining AP takes the row under the cursor.',
      "• Use this menu's Undo, not Ctrl+Z. It goes back 200 actions. The Log says why each number changed.",
      '• House rules and the clock are in Settings. A refusal by the rules can always be overruled.',
      '• Type =PTU_ in a cell for the cell functions.',
      '• To update, paste the new script over the old one in Extensions > Apps Script. The campaign lives in the cells, and is not touched.',
    ].join('\n'),
  );
}
