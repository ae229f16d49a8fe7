// The community's Fancy PTU 1.05 Sheet. Its layout is known from blank exports of version H.0.0.

import { findRank } from '../../data/stats';
import { type Cell, isBlank, natural, text, whole } from '../../notation/cells';
import { readFrequency } from '../../notation/frequency';
import type { Character } from '../../notation/records';
import type { Move, Problem } from '../../rules/campaign';
import { signed } from '../../rules/wording';
import { crossing, PlayerTab, rightOf, type Spot } from './fancy-labels';

const NO_MOVE = /^(struggle\b|(MH|OH|EW) (Adept|Expert|Master)$)/i;
const UNTRAINED = 2;

type Entry = Character['moves'][number];

function readEntries(
  tab: PlayerTab,
  kind: Move['kind'],
  header: Spot | undefined,
  frequency: Spot | undefined,
  ...ends: string[]
): Entry[] {
  return tab.column(header, ...ends).flatMap((spot) => {
    const name = tab.read(kind, spot, text)?.replace(/\s*\[(SM|SS|LA)\]$/i, '');
    if (!name || NO_MOVE.test(name)) return [];
    return {
      name,
      kind,
      frequency: readFrequency(tab.read(`The frequency of ${name}`, crossing(spot, frequency), text) ?? ''),
    };
  });
}

function readSection(tab: PlayerTab, kind: Move['kind'], title: string, ...ends: string[]): Entry[] {
  const header = tab.next('Name', tab.find(title), 'column');
  return readEntries(tab, kind, header, tab.next('Frequency', header, 'row'), ...ends);
}

/** Every Feature and Ability is a trait. Only those with something to count need a row on the Moves sheet. */
function addTraits(character: Character, entries: readonly Entry[]): void {
  character.fields.traits = [...(character.fields.traits ?? []), ...entries.map(({ name }) => name)];
  character.moves.push(...entries.filter(({ frequency }) => frequency.text && frequency.period !== 'static'));
}

function readMaxHp(tab: PlayerTab, name: string): number | undefined {
  const spot = tab.under(tab.find('Max HP'));
  const maxHp = tab.read('Max HP', spot, whole(1));
  if (maxHp === undefined)
    tab.complain(spot, (cell) => `${name} is skipped: the tab ${tab.name} has no readable Max HP in ${cell}.`);
  return maxHp;
}

function readPokemon(tab: PlayerTab, trainer: string): Character | undefined {
  const species = tab.find('Species', 'Nickname');
  const nickname = tab.read('Nickname', rightOf(tab.find('Nickname', 'Species')), text);
  const name =
    nickname ?? tab.read('Species', rightOf(species, 2), text) ?? tab.read('Species', rightOf(species), text);
  const maxHp = name ? readMaxHp(tab, name) : undefined;
  if (!name || maxHp === undefined) return undefined;

  // Stages are tracked here, so a Speed that has been staged on the tab is taken before its stage.
  const speedRow = tab.next('SPD', tab.find('Stat'), 'column');
  const stage = tab.cell(crossing(speedRow, tab.find('Stage', 'Stat')));
  const speedColumn = tab.find(isBlank(stage) || stage === 0 ? 'Adj.' : 'Total', 'Stat');
  const readTypes = (spots: (Spot | undefined)[]): string[] =>
    spots.flatMap((spot) => tab.read('Type', spot, text) ?? []);
  const chartTypes = readTypes(['Type 1', 'Type 2'].map((label) => tab.under(tab.find(label))));
  const character: Character = {
    tab: tab.name,
    fields: {
      name,
      maxHp,
      trainer,
      kind: 'Pokémon',
      level: tab.read('Level', rightOf(tab.find('Level')), natural),
      hp: tab.read('Current HP', tab.under(tab.find('Current HP')), whole()),
      injuries: tab.read('Injuries', tab.under(tab.find('Injuries')), natural),
      speed: tab.read('Speed', crossing(speedRow, speedColumn), natural),
      types: chartTypes.length ? chartTypes : readTypes([1, 2].map((steps) => rightOf(tab.find('Type'), steps))),
    },
    moves: readSection(tab, 'Move', 'Movelist', 'Type Effectiveness', 'Abilities'),
    supplies: [],
  };
  addTraits(character, readSection(tab, 'Ability', 'Abilities', 'Augmenation Shock', 'Augmentation Shock'));
  return character;
}

function readSkills(tab: PlayerTab): string[] {
  const header = tab.find('Skill', 'Rank');
  return tab.column(header, 'Training Feature').flatMap((spot) => {
    const beside = (label: string): Cell => tab.cell(crossing(spot, tab.next(label, header, 'row')));
    const ranks = [findRank(String(beside('Rank')))?.rank, Number(beside('Value'))].filter(Boolean);
    const rank = ranks.find((given) => given !== UNTRAINED) ?? ranks[0];
    const modifier = Number(beside('Modifier')) || 0;
    if (isBlank(tab.cell(spot)) || !rank || (rank === UNTRAINED && !modifier)) return [];
    return `${String(tab.cell(spot)).replace(/ Ed$/, '')} ${rank}${modifier ? signed(modifier) : ''}`;
  });
}

function readTrainer(tab: PlayerTab): Character | undefined {
  const beneath = (label: string): Spot | undefined => tab.under(tab.find(label));
  const name = tab.read('Name', beneath('Name'), text);
  if (!name)
    tab.complain(beneath('Name'), (cell) => `The tab ${tab.name} is skipped: its Trainer has no name in ${cell}.`);
  const maxHp = name ? readMaxHp(tab, name) : undefined;
  if (!name || maxHp === undefined) return undefined;
  const fields: Character['fields'] = {
    name,
    maxHp,
    kind: 'Trainer',
    trainer: '',
    level: tab.read('Level', beneath('Level'), natural),
    injuries: tab.read('Injuries', beneath('Current Injuries'), natural),
    speed: tab.read('Speed', crossing(tab.next('SPD', tab.find('Stat'), 'column'), tab.find('Total', 'Stat')), natural),
    skills: readSkills(tab),
  };
  return { tab: tab.name, fields, moves: [], supplies: [] };
}

function readSupplies(tab: PlayerTab, trainer: Character, header: Spot | undefined, ...ends: string[]): void {
  for (const spot of tab.column(header, ...ends)) {
    const item = tab.read('Item', spot, text);
    const isHeader = /^(qty|quantity|#)$/i.test(String(tab.cell(rightOf(spot))));
    const count = item && !isHeader ? tab.read(`The count of ${item}`, rightOf(spot), natural) : undefined;
    if (item && count !== undefined)
      trainer.supplies = [...trainer.supplies.filter((own) => own.item !== item), { item, count }];
  }
}

function readCombat(tab: PlayerTab, trainer: Character): void {
  const { fields } = trainer;
  const ap = (label: string): number | undefined => tab.read(label, tab.under(tab.find(label, 'AP Left')), natural);
  const injuries = tab.read('Injuries', rightOf(tab.find('Injuries')), natural);
  fields.hp = tab.read('Current HP', rightOf(tab.find('Current HP')), whole());
  // Either tab may be the one where the player types Injuries.
  if (injuries !== undefined) fields.injuries = Math.max(injuries, fields.injuries ?? 0);
  Object.assign(fields, { ap: ap('AP Left'), boundAp: ap('Bound'), drainedAp: ap('Drained') });
  trainer.moves.push(...readSection(tab, 'Move', 'Movelist', 'Maneuver Reference'));
  addTraits(trainer, readSection(tab, 'Ability', 'Abilities', 'Pokémon Training & Orders'));
  readSupplies(tab, trainer, tab.find('Item', 'Qty'), 'Abilities');
}

/** How to read a tab that adds to a Trainer, if this is one. */
function trainerPart(tab: PlayerTab): ((trainer: Character) => void) | undefined {
  const features = tab.find('Feature Name') ?? tab.find('Edge Name');
  const kit = tab.find('Medical Kit');
  if (tab.find('AP Left', 'Current HP') && tab.find('Movelist')) return (trainer) => readCombat(tab, trainer);
  if (features)
    return (trainer) =>
      addTraits(trainer, readEntries(tab, 'Feature', features, tab.next('Frequency/Action', features, 'row')));
  return kit && ((trainer) => readSupplies(tab, trainer, kit));
}

/** Tabs in their order. A tab belongs to the nearest Trainer tab before it. */
export function readCharacters(tabs: readonly { name: string; values: Cell[][] }[]): {
  characters: Character[];
  unread: Problem[];
} {
  const characters: Character[] = [];
  const unread: Problem[] = [];
  let trainer: Character | undefined;
  for (const { name, values } of tabs) {
    const tab = new PlayerTab(name, values, unread);
    if (tab.find('Nickname', 'Species') && tab.find('Stat')) {
      const pokemon = readPokemon(tab, trainer?.fields.name ?? '');
      if (pokemon) characters.push(pokemon);
    } else if (tab.find('Name', 'Played By')) {
      trainer = readTrainer(tab);
      if (trainer) characters.push(trainer);
    } else if (trainer) trainerPart(tab)?.(trainer);
    else if (trainerPart(tab))
      tab.complain(undefined, () => `The tab ${name} is skipped: no readable Trainer tab comes before it.`);
  }
  return { characters, unread };
}
