// Brings a tab's Moves, traits and items.

import { wordKey } from '../../data/names';
import { MOVE_COLUMNS } from '../../notation/columns';
import type { PlayerPage } from '../../notation/records';
import { differences } from '../../notation/rows';
import { isEstimate } from '../../rules/attack/attack';
import type { Creature, Move, Stock } from '../../rules/campaign';
import { newMove } from '../../rules/creature';
import { FIGURE_FIELDS } from '../../rules/dex';
import type { Fact } from '../../rules/facts/facts';
import { groupBy } from '../../rules/groups';
import { shortened } from '../../rules/wording';
import type { Draft } from '../pipeline/draft';
import { addStock, carriedBy } from '../roster/bags';
import type { Arrival } from './arrivals';
import { isItemKey, itemKey } from './hand-back';

/** Effects that the GM has written for a Move stay. */
function takeMove(known: Move, offered: PlayerPage['moves'][number]): string[] {
  const before = { ...known };
  const isOpen = isEstimate(known) || (!known.effect.text && !known.text);
  const fields = FIGURE_FIELDS.filter((field) =>
    field === 'frequency'
      ? offered.frequency.text
      : offered[field] !== undefined && (isOpen || (field !== 'effect' && field !== 'text')),
  );
  for (const field of fields) if (!known.locked?.[field]) Object.assign(known, { [field]: offered[field] });
  if (offered.class && isEstimate(known) && !known.locked?.source) known.source = '';
  return differences(MOVE_COLUMNS, before, known).map(
    ([{ name }, , to]) => `${name} ${shortened(String(to), 30) || 'blank'}`,
  );
}

/** What a tab brought and has since dropped goes. What the GM added stays, and so do counters. */
export function takeLists(row: Creature, fresh: readonly PlayerPage[]): Fact[] {
  const prefixOf = ({ part }: PlayerPage): string => (part === 'Pokémon' ? '' : `${part}:`);
  const listed = fresh.flatMap((page) =>
    [...(page.fields.traits ?? []), ...page.moves.map(({ name }) => name)].map(
      (name) => prefixOf(page) + wordKey(name),
    ),
  );
  const earlier = row.state.importedNames ?? [];
  // Format 1 names no part, so such a name goes only when both tabs that may hold it are here.
  const isWhole = ['Features', 'Combat'].every((part) => fresh.some((page) => page.part === part));
  const isReplaced = (entry: string): boolean =>
    entry.includes(':') || row.kind !== 'Trainer' ? fresh.some((page) => entry.startsWith(prefixOf(page))) : isWhole;
  const names = [...new Set([...earlier.filter((entry) => !isReplaced(entry)), ...listed])];
  const holds = (entries: readonly string[], name: string): boolean =>
    entries.some((entry) => entry.split(':').pop() === wordKey(name));
  const isDropped = (name: string): boolean => holds(earlier, name) && !holds(names, name);

  if (!row.locked?.traits) {
    const all = [
      ...row.traits.filter((name) => !isDropped(name)),
      ...fresh.flatMap(({ fields }) => fields.traits ?? []),
    ];
    row.traits = all.filter((name, at) => all.findIndex((other) => wordKey(other) === wordKey(name)) === at);
  }
  const facts = row.moves.flatMap(({ name }): Fact[] => (isDropped(name) ? [{ is: 'forgot', move: name }] : []));
  row.moves = row.moves.filter(({ name }) => !isDropped(name));
  for (const move of fresh.flatMap(({ moves }) => moves)) {
    const known = row.moves.find(({ key }) => key === wordKey(move.name));
    const changes = known ? takeMove(known, move) : [];
    if (!known) row.moves.push(newMove(move.name, move));
    if (!known) facts.push({ is: 'learned', move: move.name });
    if (changes.length) facts.push({ is: 'moveChanged', move: move.name, to: changes.join(', ') });
  }
  row.state.importedNames = names.length ? names : undefined;
  return facts;
}

/** Several rows for one item add up. */
export function takeBag(draft: Draft, row: Creature, { pages }: Arrival, vitals: boolean): void {
  const listed = groupBy(
    pages.flatMap(({ supplies }) => supplies),
    ({ item }) => itemKey(draft, item),
  );
  const isWhole = pages.some(({ part }) => part === 'Inventory');
  const earlier = row.state.baseline ?? {};
  const stays = ([key]: [string, unknown]): boolean => !isItemKey(key) || !isWhole;
  const baseline = Object.fromEntries(Object.entries(earlier).filter(stays));
  const cells = Object.fromEntries(
    Object.entries(row.state.sheetCells ?? {}).filter((entry) => stays(entry) || listed.has(entry[0])),
  );
  const count = (stock: Stock, carried: number, rows = 1): void => {
    if (stock.count !== carried) draft.note(row, { is: 'carries', item: stock.item, count: carried, rows });
    stock.count = carried;
  };
  const held = carriedBy(draft.campaign, row);
  for (const [key, rows] of listed) {
    const carried = rows.reduce((sum, own) => sum + own.count, 0);
    const stock = held.find(({ item }) => itemKey(draft, item) === key);
    const isKept = stock && !vitals && stock.count !== carried;
    // A count that is not taken is not handed back either, which would undo the player's shopping.
    baseline[key] = isKept ? (earlier[key] ?? stock.count) : carried;
    if (!isKept) count(stock ?? addStock(draft, row, rows[0]?.item ?? ''), carried, rows.length);
    else if (carried !== earlier[key])
      draft.remark(row, { is: 'countKept', item: stock.item, onTab: carried, kept: stock.count });
  }
  for (const stock of held) {
    const key = itemKey(draft, stock.item);
    if (!(key in earlier) || key in baseline || !stock.count) continue;
    if (vitals) count(stock, 0);
    else {
      baseline[key] = earlier[key] ?? 0;
      draft.remark(row, { is: 'countKept', item: stock.item, onTab: 0, kept: stock.count });
    }
  }
  Object.assign(row.state, { baseline, sheetCells: cells });
}
