// Brings one creature's tabs into its row.

import { nameKey, wordKey } from '../../data/names';
import { clausesOf } from '../../notation/clauses';
import { MOVE_COLUMNS, PARTY_COLUMNS } from '../../notation/columns';
import type { PlayerPage } from '../../notation/records';
import { differences } from '../../notation/rows';
import { freeAp } from '../../rules/ap';
import { isEstimate } from '../../rules/attack/attack';
import type { Creature, Move, Stock } from '../../rules/campaign';
import { fullName, newMove } from '../../rules/creature';
import { FIGURE_FIELDS } from '../../rules/dex';
import { hash } from '../../rules/dice';
import type { Fact } from '../../rules/facts/facts';
import { groupBy } from '../../rules/groups';
import { unhurtHp } from '../../rules/health';
import { shortened } from '../../rules/wording';
import type { Draft } from '../pipeline/draft';
import { addStock, carriedBy } from '../roster/bags';
import { enlist, nameGiver } from '../roster/roster';
import type { Arrival } from './arrivals';
import { figuresFor, isItemKey, itemKey, TYPED_FIGURES } from './hand-back';
import { trainerRow, wasImportedAs } from './owners';

const VITALS = ['hp', 'injuries', 'ap', 'boundAp', 'drainedAp'];
/** These change here too, so a tab that still says what it said last time does not roll them back. */
const EARNED = ['level', 'maxHp', 'xp', 'money'];
const BAG = 'Bag';

function marksOf({ pages }: Arrival): [part: string, mark: string][] {
  const supplies = pages.flatMap((page) => page.supplies.map(({ item, count: carried }) => [item, carried]));
  const hasBag = supplies.length > 0 || pages.some(({ part }) => part === 'Inventory');
  return [
    ...pages.map(({ part, fields, dr, moves }): [string, string] => [part, hash(JSON.stringify([fields, dr, moves]))]),
    ...(hasBag ? [[BAG, hash(JSON.stringify(supplies))] as [string, string]] : []),
  ];
}

const markKey = (part: string, withVitals: boolean): string => (withVitals ? `${part} vitals` : part);

/** The parts that differ from when they were last taken, with or without their vitals. */
export function changedParts(arrival: Arrival, vitals: boolean): string[] {
  const known = arrival.row?.state.importedMarks ?? {};
  const differs = ([part, mark]: [string, string]): boolean =>
    known[part] !== mark || known[markKey(part, vitals)] !== mark;
  return marksOf(arrival)
    .filter(differs)
    .map(([part]) => part);
}

/** Either of a Trainer's tabs may be the one where the player types Injuries. */
function fieldsOf(pages: readonly PlayerPage[]): Partial<Creature> {
  const given = pages
    .flatMap(({ fields }) => Object.entries(fields))
    .filter(([, value]) => value !== undefined && !(Array.isArray(value) && !value.length));
  const { trainer: _trainer, traits: _traits, name: _name, ...fields }: Partial<Creature> = Object.fromEntries(given);
  return fields.injuries === undefined
    ? fields
    : { ...fields, injuries: Math.max(...pages.map((page) => page.fields.injuries ?? 0)) };
}

const holdsVitals = ({ part, fields }: PlayerPage): boolean =>
  part === 'Pokémon' || part === 'Combat' || fields.hp !== undefined;

function takeFields(
  draft: Draft,
  row: Creature,
  all: readonly PlayerPage[],
  fresh: readonly PlayerPage[],
  vitals: boolean,
): void {
  const said = row.state.importedMarks ?? {};
  const offered = fieldsOf(fresh);
  const { injuries, locked = {} } = row;
  const isTaken = ([field, value]: [string, unknown]): boolean =>
    !locked[field] && !VITALS.includes(field) && !(EARNED.includes(field) && said[field] === value);
  Object.assign(row, Object.fromEntries(Object.entries(offered).filter(isTaken)));
  // With no Combat tab, the Trainer tab's Injuries are all that there is.
  if (!vitals || !(fresh.some(holdsVitals) || (offered.injuries !== undefined && !all.some(holdsVitals)))) return;
  const typed = { injuries: 0, ...fieldsOf(all) };
  Object.assign(
    row,
    Object.fromEntries(Object.entries(typed).filter(([field]) => VITALS.includes(field) && !locked[field])),
  );
  if (typed.hp === undefined && !locked.hp && fresh.some(holdsVitals)) row.hp = unhurtHp(draft, row);
  if (typed.ap === undefined) row.ap = Math.min(row.ap, freeAp(draft, row));
  if (row.injuries > injuries) row.minutesSinceInjury = 0;
}

/** Only the clause that the last import wrote is replaced. */
function takeDr({ rules }: Draft, row: Creature, { dr = 0 }: PlayerPage): void {
  const earlier = Number(row.state.importedMarks?.dr ?? 0);
  if (dr === earlier || row.locked?.modifiers) return;
  const others = row.modifiers.text
    .replace(new RegExp(`(^|[,;]\\s*)DR \\+${earlier}(?=$|[,;])`), '')
    .replace(/^[,;]\s*/, '');
  row.modifiers = clausesOf('holder').read([others, dr && `DR +${dr}`].filter(Boolean).join('; '), rules);
  row.state.importedMarks = { ...row.state.importedMarks, dr };
}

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
function takeLists(row: Creature, fresh: readonly PlayerPage[]): Fact[] {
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
function takeBag(draft: Draft, row: Creature, { pages }: Arrival, vitals: boolean): void {
  const listed = groupBy(
    pages.flatMap(({ supplies }) => supplies),
    ({ item }) => itemKey(draft, item),
  );
  const isWhole = pages.some(({ part }) => part === 'Inventory');
  const earlier = row.state.baseline ?? {};
  const stays = ([key]: [string, unknown]): boolean => !isItemKey(key) || !isWhole;
  const baseline = Object.fromEntries(Object.entries(earlier).filter(stays));
  const cells = Object.fromEntries(Object.entries(row.state.sheetCells ?? {}).filter(stays));
  const count = (stock: Stock, carried: number, rows = 1): void => {
    if (stock.count !== carried) draft.note(row, { is: 'carries', item: stock.item, count: carried, rows });
    stock.count = carried;
  };
  const held = carriedBy(draft.campaign, row);
  for (const [key, rows] of listed) {
    const carried = rows.reduce((sum, own) => sum + own.count, 0);
    const stock = held.find(({ item }) => itemKey(draft, item) === key);
    baseline[key] = carried;
    if (rows[0]?.cell) cells[key] = rows.map(({ cell }) => cell).join(' and ');
    if (!stock || vitals) count(stock ?? addStock(draft, row, rows[0]?.item ?? ''), carried, rows.length);
  }
  for (const stock of vitals ? held : []) {
    const key = itemKey(draft, stock.item);
    if (key in earlier && !(key in baseline)) count(stock, 0);
  }
  Object.assign(row.state, { baseline, sheetCells: cells });
}

function remember(draft: Draft, row: Creature, arrival: Arrival, parts: readonly string[], vitals: boolean): void {
  const { state } = row;
  const fresh = arrival.pages.filter(({ part }) => parts.includes(part));
  const marks = marksOf(arrival).filter(([part]) => parts.includes(part));
  const offered = fieldsOf(fresh);
  const typed =
    fresh.some(holdsVitals) || !state.baseline
      ? { injuries: 0, boundAp: 0, drainedAp: 0, ...fieldsOf(arrival.pages) }
      : undefined;
  const theirs = { ...row, ...offered, ...typed };
  if (typed) Object.assign(theirs, { hp: typed.hp ?? unhurtHp(draft, theirs), ap: typed.ap ?? freeAp(draft, theirs) });
  const isTheirs = ([key]: [string, unknown]): boolean =>
    !state.baseline || key in offered || (!!typed && TYPED_FIGURES.includes(key));

  state.baseline = {
    ...state.baseline,
    ...Object.fromEntries(Object.entries(figuresFor(draft, theirs)).filter(isTheirs)),
  };
  state.importedAs = nameKey(fullName({ name: arrival.name, trainer: row.kind === 'Trainer' ? '' : arrival.owner }));
  state.importedTabs = {
    ...state.importedTabs,
    ...Object.fromEntries(arrival.pages.map(({ part, tab }) => [part, tab])),
  };
  state.importedMarks = {
    ...state.importedMarks,
    ...Object.fromEntries(
      marks.flatMap(([part, mark]) => [
        [part, mark],
        [markKey(part, vitals), mark],
      ]),
    ),
    ...Object.fromEntries(
      Object.entries(offered).flatMap(([field, value]) => (EARNED.includes(field) ? [[field, Number(value)]] : [])),
    ),
  };
  state.sheetCells = Object.assign(
    {},
    state.sheetCells,
    ...[...arrival.pages].sort((a, b) => Number(holdsVitals(a)) - Number(holdsVitals(b))).map(({ cells }) => cells),
  );
  for (const page of fresh) draft.remarks.push(...(page.remarks ?? []));
}

function teamMates(draft: Draft, trainer: string, row?: Creature): Creature[] {
  return draft.campaign.creatures.filter((other) => other !== row && nameKey(other.trainer) === nameKey(trainer));
}

export function addRow(draft: Draft, arrival: Arrival, side: 'Foe' | undefined): Creature {
  const { name, kind, owner, pages } = arrival;
  const trainer = kind === 'Trainer' ? '' : owner;
  const keeper = trainer ? trainerRow(draft.campaign.creatures, trainer) : undefined;
  const group = (keeper?.group ?? side) === 'Foe' ? 'Foe' : '';
  const row = enlist(draft, {
    group,
    encounter: keeper?.encounter ?? '',
    ...fieldsOf(pages),
    kind,
    trainer,
    name: trainer || kind !== 'Trainer' ? nameGiver(teamMates(draft, trainer))(name) : name,
  });
  takeLists(row, pages);
  for (const page of pages.filter(holdsVitals)) takeDr(draft, row, page);
  draft.note(row, { is: 'added', trainer, moves: row.moves.length });
  remember(draft, row, arrival, allParts(arrival), true);
  takeBag(draft, row, arrival, true);
  return row;
}

export function allParts(arrival: Arrival): string[] {
  return marksOf(arrival).map(([part]) => part);
}

export function refreshRow(
  draft: Draft,
  row: Creature,
  arrival: Arrival,
  { vitals, parts, trainer }: { vitals: boolean; parts: readonly string[]; trainer: string },
): void {
  const before = { ...row };
  const fresh = arrival.pages.filter(({ part }) => parts.includes(part));
  takeFields(draft, row, arrival.pages, fresh, vitals);
  for (const page of fresh.filter(holdsVitals)) takeDr(draft, row, page);
  for (const fact of takeLists(row, fresh)) draft.note(row, fact);
  if (row.kind !== 'Trainer') {
    if (!row.locked?.trainer) row.trainer = trainer;
    // A name that the GM gave it stays until its tab's name changes.
    if (!row.locked?.name && !wasImportedAs(row, arrival.name))
      row.name = nameGiver(teamMates(draft, row.trainer, row))(arrival.name);
  }
  for (const [{ name, field }, from, to] of differences(PARTY_COLUMNS, before, row))
    if (field !== 'state') draft.note(row, { is: 'fieldChanged', column: name, from: String(from), to: String(to) });
  remember(draft, row, arrival, parts, vitals);
  if (parts.includes(BAG)) takeBag(draft, row, arrival, vitals);
}
