import { wordKey } from '../../data/names';
import type { TableRead } from '../../notation/records';
import { count } from '../../rules/wording';
import { openBook } from '../../workbook/gateway';
import { tablesRead } from '../../workbook/read/columns-read';
import { doubtsAbout } from '../../workbook/read/doubts';
import { remindersOf } from '../../workbook/read/reminders';
import { openJournal } from '../../workbook/save/journal';
import { peek, type Session } from '../../workbook/save/session';
import { trouble } from '../requests/pipeline';
import { requirePermissions, tell } from './dialogs';

const MOST_PROBLEMS = 200;

/** Reads without the lock, for a question that must be asked before taking it. */
export function looking(work: (session: Session) => void): void {
  requirePermissions();
  let session: Session;
  try {
    session = peek(openJournal(openBook()));
  } catch (error) {
    tell(trouble(error).message);
    return;
  }
  work(session);
}

function bullets(title: string, texts: readonly string[]): string[] {
  const more = texts.length > MOST_PROBLEMS ? [`…and ${texts.length - MOST_PROBLEMS} more.`] : [];
  return texts.length ? [title, ...texts.slice(0, MOST_PROBLEMS).map((text) => `• ${text}`), ...more] : [];
}

function columnLines({ tab, columns }: TableRead): string[] {
  const read = columns.flatMap(({ header, readAs }) =>
    !readAs ? [] : wordKey(header) === wordKey(readAs) ? readAs : `"${header}" as ${readAs}`,
  );
  const unread = columns.flatMap(({ header, readAs }) => (readAs ? [] : `"${header}"`));
  return [`${tab} reads ${read.join(', ') || 'nothing'}.${unread.length ? ` Not read: ${unread.join(', ')}.` : ''}`];
}

export function checkReport({ journal, workbook, notices }: Session): string {
  const { tables, campaign } = workbook;
  const { problems, creatures, bag } = campaign;
  const moves = creatures.reduce((sum, creature) => sum + creature.moves.length, 0);
  const read = `Read ${count(creatures.length, 'creature')} and ${count(moves, 'row')} of Moves. ${bag ? `The Bag has ${count(bag.length, 'row')}` : 'Supplies are not counted'}.`;
  return [
    tables.party.sheet ? read : 'There is no tab called Party yet.',
    ...tablesRead(tables).flatMap(columnLines),
    ...(problems.length
      ? bullets(
          `${count(problems.length, 'problem')}. In the sidebar, a click on one selects its cell.`,
          problems.map(({ text }) => text),
        )
      : ['No problems found.']),
    ...bullets('Used as typed, but worth a look:', doubtsAbout(journal.book, workbook)),
    ...bullets('Shown as reminders, and not applied:', remindersOf(workbook)),
    ...notices,
  ].join('\n');
}
