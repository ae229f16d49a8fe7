import * as z from 'zod/mini';
import { nameKey, wordKey } from '../../data/names';
import { PARTY_COLUMNS } from '../../notation/columns';
import type { Character } from '../../notation/records';
import { differences } from '../../notation/rows';
import { freeAp } from '../../rules/ap';
import type { Creature, Problem } from '../../rules/campaign';
import { fullName, newMove } from '../../rules/creature';
import type { Fact } from '../../rules/facts/facts';
import { unhurtHp } from '../../rules/health';
import { count, someOf } from '../../rules/wording';
import { type Action, flag } from '../pipeline/define';
import type { Draft } from '../pipeline/draft';
import { enlist } from './roster';

export const IMPORT_OPTIONS = {
  /** Bring HP, Injuries, AP and Bag counts to rows that exist already. */
  vitals: flag,
  /** By tab: the Trainer that its Pokémon belongs to. */
  owners: z.optional(z.record(z.string(), z.string())),
};

const VITALS = ['hp', 'injuries', 'ap', 'boundAp', 'drainedAp'];

/** The row that an earlier import made for it, or one that the GM typed under its name. */
function existingRow(draft: Draft, { fields }: Character, owner: string, claimed: Set<Creature>): Creature | undefined {
  const free = draft.campaign.creatures.filter((creature) => !claimed.has(creature));
  const namesakes = free.filter(({ name, group }) => nameKey(name) === nameKey(fields.name) && group !== 'Foe');
  return (
    free.find(({ state }) => nameKey(state.importedAs ?? '') === nameKey(fullName(fields))) ??
    namesakes.find(({ trainer }) => nameKey(trainer) === nameKey(owner)) ??
    namesakes.find(({ trainer, kind }) => !trainer && kind === fields.kind)
  );
}

function refreshFields(draft: Draft, creature: Creature, { fields }: Character, vitals: boolean): void {
  const { name: _name, trainer: _trainer, traits: _traits, ...offered } = fields;
  const wanted = Object.entries(offered).filter(([field, value]) => {
    const given = value !== undefined && !(Array.isArray(value) && !value.length);
    return given && (vitals || !VITALS.includes(field));
  });
  const { injuries } = creature;
  // A formula that already supplies a field is left to it.
  Object.assign(creature, Object.fromEntries(wanted.filter(([field]) => !creature.locked?.[field])));
  if (vitals && fields.injuries === undefined && !creature.locked?.injuries) creature.injuries = 0;
  if (vitals && fields.hp === undefined && !creature.locked?.hp) creature.hp = unhurtHp(draft, creature);
  if (vitals && fields.ap === undefined) creature.ap = Math.min(creature.ap, freeAp(draft, creature));
  if (creature.injuries > injuries) creature.minutesSinceInjury = 0;
}

/** What an earlier import brought and the tab has since dropped goes. What the GM added stays, and so do counters. */
function refreshLists(draft: Draft, creature: Creature, { fields, moves }: Character, isNew: boolean): void {
  const traits = fields.traits ?? [];
  const listed = [...new Set([...traits, ...moves.map(({ name }) => name)].map(wordKey))];
  const dropped = (name: string): boolean =>
    !!creature.state.importedNames?.includes(wordKey(name)) && !listed.includes(wordKey(name));
  const tell = (fact: Fact): void => {
    if (!isNew) draft.note(creature, fact);
  };
  if (!creature.locked?.traits) {
    const all = [...creature.traits.filter((name) => !dropped(name)), ...traits];
    creature.traits = all.filter((name, at) => all.findIndex((other) => wordKey(other) === wordKey(name)) === at);
  }
  for (const { name } of creature.moves.filter((move) => dropped(move.name))) tell({ is: 'forgot', move: name });
  creature.moves = creature.moves.filter((move) => !dropped(move.name));
  for (const move of moves) {
    const { name, frequency } = move;
    const known = creature.moves.find(({ key }) => key === wordKey(name));
    if (!known) {
      creature.moves.push(newMove(name, move));
      tell({ is: 'learned', move: name });
    } else if (frequency.text && known.frequency.text !== frequency.text && !known.locked?.frequency) {
      known.frequency = frequency;
      tell({ is: 'moveChanged', move: name, to: frequency.text });
    }
  }
  creature.state.importedNames = listed.length ? listed : undefined;
}

function stock(draft: Draft, carrier: Creature, { supplies }: Character, vitals: boolean): void {
  for (const { item, count: carried } of supplies) {
    if (!draft.campaign.bag) draft.remarks.push('A Bag sheet is added, so supplies are counted from now on.');
    draft.campaign.bag ??= [];
    const key = `${carrier.id}/${wordKey(item)}`;
    const held = draft.campaign.bag.find((own) => own.key === key);
    if (held && (!vitals || held.count === carried)) continue;
    if (held) held.count = carried;
    else draft.campaign.bag.push({ key, trainer: carrier.name, item, count: carried });
    draft.note(carrier, { is: 'carries', item, count: carried });
  }
}

function refresh(
  draft: Draft,
  creature: Creature,
  character: Character,
  owner: string | undefined,
  vitals: boolean,
): void {
  const before = { ...creature };
  refreshFields(draft, creature, character, vitals);
  refreshLists(draft, creature, character, false);
  if (!creature.locked?.trainer) creature.trainer = owner ?? (creature.trainer || character.fields.trainer);
  for (const [{ name, field }, from, to] of differences(PARTY_COLUMNS, before, creature)) {
    if (field !== 'state')
      draft.note(creature, { is: 'fieldChanged', column: name, from: String(from), to: String(to) });
  }
}

/** A Pokémon with no nickname changes its name when it evolves, which only the GM can tell from a new catch. */
function askAboutRenames(draft: Draft, added: readonly Creature[], claimed: ReadonlySet<Creature>): void {
  const tabless = draft.campaign.creatures.filter((row) => row.state.importedAs && !claimed.has(row));
  for (const { name, kind, trainer } of added) {
    const earlier = tabless.filter((row) => row.kind === kind && nameKey(row.trainer) === nameKey(trainer));
    if (kind === 'Trainer' || !earlier.length) continue;
    const names = someOf(
      earlier.map((row) => row.name),
      6,
      ' or ',
    );
    draft.remarks.push(
      `Is ${name} really ${names}, whose tab is gone? If it evolved or was renamed, rename its Party row to ${name} before importing, to keep its HP and counters.`,
    );
  }
}

/** The action that adds these characters to the campaign, or refreshes the rows that they already have. */
export function mergeCharacters(
  label: string,
  all: readonly Character[],
  unread: readonly Problem[],
): Action<typeof IMPORT_OPTIONS> {
  return {
    label,
    story: 'backstage',
    options: IMPORT_OPTIONS,
    run(draft, { vitals = false, owners = {} }) {
      const chosenOwner = ({ tab }: Character): string | undefined => new Map(Object.entries(owners)).get(tab);
      const ownerOf = (character: Character): string => chosenOwner(character) ?? character.fields.trainer;
      const pathOf = (character: Character): string => nameKey(`${ownerOf(character)}/${character.fields.name}`);
      const rightmost = new Map(all.map((character) => [pathOf(character), character]));
      const claimed = new Set<Creature>();
      const added: Creature[] = [];
      for (const character of all.filter((each) => rightmost.get(pathOf(each)) !== each)) {
        draft.remarks.push(
          `The tab ${character.tab} is passed over: ${rightmost.get(pathOf(character))?.tab} is ${character.fields.name} too. If they are two creatures, give one another nickname.`,
        );
      }
      for (const character of rightmost.values()) {
        const unreadable = draft.campaign.problems.find(({ names }) =>
          names?.some((name) => nameKey(name) === nameKey(character.fields.name)),
        );
        const known = existingRow(draft, character, ownerOf(character), claimed);
        if (known ? draft.leftOut.has(known.id) : unreadable) continue;
        const given = Object.entries(character.fields).filter(([, value]) => value !== undefined);
        const trainer =
          [...claimed].find(({ state }) => state.importedAs === nameKey(ownerOf(character)))?.name ??
          ownerOf(character);
        const creature = known ?? enlist(draft, { ...Object.fromEntries(given), trainer });
        if (known) refresh(draft, creature, character, chosenOwner(character), vitals);
        else {
          added.push(creature);
          refreshLists(draft, creature, character, true);
          draft.note(creature, { is: 'added', trainer, moves: creature.moves.length });
        }
        creature.state.importedAs = nameKey(fullName(character.fields));
        claimed.add(creature);
        stock(draft, creature, character, vitals);
      }
      askAboutRenames(draft, added, claimed);
      draft.remarks.push(...unread.map(({ text }) => text));
      return `${label}: ${count(added.length, 'creature')} added, ${claimed.size - added.length} already here`;
    },
  };
}
