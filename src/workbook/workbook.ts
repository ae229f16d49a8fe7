import { type Campaign, DEFAULT_SETTINGS, type Problem, type Shared } from '../rules/campaign';
import { MAX_CREATURES, MAX_MOVE_ROWS } from '../rules/limits';
import { thousands } from '../rules/wording';
import { type Book, realMinute } from './gateway';
import { followTrainers, noticeHandEdits } from './hand-edits';
import { identify } from './identity';
import { readBag } from './read-bag';
import { readMoves } from './read-moves';
import { readParty } from './read-party';
import { readSettings } from './read-settings';
import { addressOf, type Table } from './table';
import { headerFaults, locateTable } from './tabs';

export type DataTableId = 'party' | 'moves' | 'bag' | 'settings';
export type Tables = Record<DataTableId, Table>;

export interface Workbook {
  tables: Tables;
  campaign: Campaign;
  /** Why nothing can be done with it. The causes are the campaign's problems. */
  blocked?: { code: string; message: string };
}

function overLimit(table: Table, size: number, most: number, what: string): Problem[] {
  if (size <= most) return [];
  const text = `The ${table.tab} sheet has ${thousands(size)} ${what}, and the limit is ${thousands(most)}. Move some to another tab.`;
  return [{ cell: `${table.tab}!A1`, text }];
}

export function interpret(tables: Tables, shared: Shared): Workbook {
  const { party, moves, bag, settings } = tables;
  const problems: Problem[] = [];
  const campaign: Campaign = { creatures: [], bag: null, ...readSettings(settings, problems), shared, problems };
  const block = (code: string, causes: Problem[]): Workbook => {
    const blocked = { code, message: causes.map(({ text }) => text).join('\n') };
    return { tables, campaign: { ...campaign, problems: causes }, blocked };
  };

  const { format } = campaign.settings;
  if (format > DEFAULT_SETTINGS.format) {
    const cell = addressOf(settings, settings.rowOf.get('format') ?? 0, 'value');
    return block('format', [
      { cell, text: `A newer PTU Party saved this workbook (Format ${format}, in ${cell}). Update the script.` },
    ]);
  }
  const faults = Object.values(tables).flatMap(headerFaults);
  if (faults.length) return block('bad-header', faults);
  const members = identify(party);
  const excess = [
    ...overLimit(party, members.length, MAX_CREATURES, 'creatures'),
    ...overLimit(moves, moves.rows.length, MAX_MOVE_ROWS, 'rows'),
  ];
  if (excess.length) return block('limit', excess);

  const renamed = noticeHandEdits(party, members);
  followTrainers([party, moves, bag], members, renamed);
  campaign.creatures = readParty(party, members, campaign.settings, problems);
  readMoves(moves, { party, members, renamed }, campaign.creatures, problems);
  campaign.bag = readBag(bag, members, problems);
  return { tables, campaign };
}

export function readWorkbook(book: Book, shared: Shared): Workbook {
  const [party, moves, bag, settings] = (['party', 'moves', 'bag', 'settings'] as const).map((id) =>
    locateTable(book, id),
  );
  const workbook = interpret({ party, moves, bag, settings } as Tables, shared);
  if (workbook.campaign.settings.clockFollowsRealTime) workbook.campaign.realMinute = realMinute(book);
  return workbook;
}
