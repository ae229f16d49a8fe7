import * as z from 'zod/mini';
import { findItem, ITEM_KINDS, ITEMS, type Item } from '../../data/items';
import { nameKey } from '../../data/names';
import { findTrait } from '../../data/traits';
import { apBlock, changeAp } from '../../rules/ap';
import { combatantOf, forfeitNextTurn } from '../../rules/battle/turns';
import type { Creature, Stock } from '../../rules/campaign';
import { keeperName, keeperOf, skillOf, trainerOf, traitsOf, traitWith } from '../../rules/creature';
import { rollCheck } from '../../rules/dice';
import { applyEffects, type Dose } from '../../rules/effects';
import { HALF_HOUR, tick } from '../../rules/figures';
import { mustKnow, payFor } from '../battle/moves';
import { mustBeAbleToAct, spendAction } from '../battle/turn-costs';
import { between, defineAction, lookUp, type Options, word, words } from '../pipeline/define';
import {
  battleOf,
  type Draft,
  findPayer,
  living,
  namedTargets,
  objectTo,
  outsideBattle,
  passes,
  Refused,
  roundOf,
} from '../pipeline/draft';
import { CLINIC_BONUS_HP, hasProperCare, openClinic } from './providers';

const OPTIONS = {
  item: word,
  roll: z.optional(between(0, 1000)),
  clinic: z.optional(word),
  with: z.optional(words),
  choice: z.optional(word),
  taste: z.optional(z.enum(['liked', 'disliked'])),
};

interface Treatment {
  item: Item;
  user: Creature | undefined;
  clinic: Creature | undefined;
  request: Options<typeof OPTIONS>;
}

/** Whether a clinic and the Medic's Features add to it. */
export function isBoostable({ kind, effects }: Item): boolean {
  return (
    !!ITEM_KINDS[kind].takesMedicBonus && effects.some((effect) => effect.kind === 'heal' || effect.kind === 'revive')
  );
}

export function ownOrShared(stocked: readonly Stock[], carrier: string): Stock | undefined {
  const carriedBy = (key: string): Stock | undefined => stocked.find(({ trainer }) => nameKey(trainer) === key);
  return carriedBy(nameKey(carrier)) ?? carriedBy('');
}

/** A user draws on their own bag, then the shared one. With no user, anybody's will do, the patient's Trainer first. */
export function stockFor(
  bag: readonly Stock[],
  item: Item,
  user: Creature | undefined,
  patient: Creature,
): Stock | undefined {
  const stocked = bag.filter((stock) => stock.count > 0 && findItem(stock.item) === item);
  return ownOrShared(stocked, keeperName(user ?? patient)) ?? (user ? undefined : stocked[0]);
}

function shortage(bag: readonly Stock[], item: Item, user: Creature | undefined, patient: Creature): string {
  const elsewhere = stockFor(bag, item, undefined, patient);
  return elsewhere
    ? `${user?.name} has no ${item.name}, but ${elsewhere.trainer} does`
    : `no ${item.name} left in the Bag`;
}

function objectionTo({ item }: Treatment, patient: Creature): string | undefined {
  const rule = ITEM_KINDS[item.kind];
  const heals = item.effects.some(({ kind }) => kind === 'heal' || kind === 'healByTaste');
  const allowance = traitWith(patient, 'twoRefreshments') ? 2 : 1;
  const { refreshments = [] } = patient.state;
  if (rule.pokemonOnly && patient.kind === 'Trainer') return `${item.name} works only on Pokémon`;
  if (rule.healsAtHalfHp && heals && 2 * patient.hp > patient.maxHp)
    return `${item.name} works only at half HP or less`;
  if (rule.oncePerHalfHour && refreshments.length >= allowance) {
    return `${allowance === 1 ? 'one Refreshment' : 'two Refreshments'} a half hour: the next in ${Math.min(...refreshments)} min`;
  }
  return undefined;
}

function doseOf(draft: Draft, { item, user, clinic, request }: Treatment, patient: Creature): Dose {
  const bonuses: [source: string, hp: number][] = [];
  if (isBoostable(item)) {
    if (clinic && item.clinicBonus) bonuses.push(['Field Clinic', CLINIC_BONUS_HP]);
    if (hasProperCare(clinic, user)) bonuses.push(['Proper Care', CLINIC_BONUS_HP]);
    const technique = request.with?.map(findTrait).find((trait) => trait?.knacks?.includes('strongerRestoratives'));
    if (user && technique) bonuses.push([technique.name, tick(patient.maxHp) + skillOf(user, 'Medicine').rank]);
  }
  const check = (skill: string): number => {
    if (request.roll === undefined) draft.need(user ?? patient, 'skills');
    const roll = request.roll ?? rollCheck(draft.die, skillOf(user ?? patient, skill));
    draft.remark(patient, 'check', `${skill} check of ${roll}`);
    return roll;
  };
  return {
    source: item.name + bonuses.map(([source, hp]) => ` with ${source} (+${hp})`).join(''),
    bonusHp: bonuses.reduce((sum, [, hp]) => sum + hp, 0),
    waking: 'later',
    round: roundOf(draft),
    choice: request.choice,
    taste: request.taste,
    check,
  };
}

/** p.276 */
function chargeActions(draft: Draft, { item, user }: Treatment, patient: Creature): void {
  const battle = battleOf(draft);
  if (!battle || ITEM_KINDS[item.kind].inBattle !== 'turn') return;
  if (user) spendAction(draft, user, user === patient ? 'full' : 'standard', item.name);
  const giver = user ?? trainerOf(patient, draft.campaign.creatures);
  const training = giver && traitWith(giver, 'noForfeit');
  const combatant = user === patient ? undefined : combatantOf(battle, patient);
  if (combatant && training) draft.remark(patient, 'trait', `keeps its turn, thanks to ${training.name}`);
  else if (combatant) {
    forfeitNextTurn(combatant);
    draft.note(patient, 'forfeit', 'gives up its next Standard and Shift Actions');
  }
  for (const { name, reminder } of user && item.kind === 'restorative' ? traitsOf(user) : []) {
    if (reminder?.when === 'givesRestorative') draft.remarks.push(`${name}: ${user?.name} ${reminder.text}.`);
  }
}

function chargeUser(draft: Draft, { item, request }: Treatment, user: Creature): void {
  for (const name of request.with ?? []) payFor(draft, user, mustKnow(draft, user, name));
  const drain = ITEM_KINDS[item.kind].reusableForAp;
  if (!drain) return;
  const short = apBlock(user, 'drain', drain);
  if (short) objectTo(draft, 'no-ap', `${user.name}: ${short}`);
  changeAp(draft, user, 'drain', drain, `the ${item.name}`);
}

function give(draft: Draft, treatment: Treatment, patient: Creature): void {
  const { item, user, clinic } = treatment;
  const { bag } = draft.campaign;
  const rule = ITEM_KINDS[item.kind];
  const stock = bag ? stockFor(bag, item, user, patient) : undefined;
  const scrap = clinic && !stock ? rule.clinicScrap : undefined;
  if (!passes(draft, patient, 'out-of-stock', bag && !stock && !scrap ? shortage(bag, item, user, patient) : undefined))
    return;
  if (!passes(draft, patient, 'item-rule', objectionTo(treatment, patient))) return;
  if (!applyEffects(draft, patient, item.effects, doseOf(draft, treatment, patient))) {
    draft.remark(patient, 'no-effect', `${item.name} would do nothing, so it is kept`);
    return;
  }
  chargeActions(draft, treatment, patient);
  if (user) chargeUser(draft, treatment, user);
  if (rule.oncePerHalfHour) patient.state.refreshments = [...(patient.state.refreshments ?? []), HALF_HOUR];
  if (item.reminder) draft.remark(patient, 'reminder', item.reminder);
  if (item.repulsive && patient.kind !== 'Trainer')
    draft.remark(patient, 'repulsive', 'Repulsive: repeated use lowers Loyalty');
  if (scrap) draft.remark(patient, 'scrap', `made from $${scrap} of Medical Scrap`);
  if (stock && !rule.reusableForAp) {
    stock.count -= 1;
    draft.remark(patient, 'bag', `${stock.count} left in ${stock.trainer ? `${stock.trainer}'s` : 'the shared'} Bag`);
  }
}

/** A kit or a Feature needs somebody to use it. Unless told, that is the patient's Trainer. */
function userFor(draft: Draft, item: Item, request: Treatment['request'], patient: Creature): Creature | undefined {
  if (request.by !== undefined) return findPayer(draft, request.by);
  if (!ITEM_KINDS[item.kind].reusableForAp && !request.with?.length) return undefined;
  return findPayer(draft, keeperOf(patient, draft.campaign.creatures)?.id);
}

export const useItem = defineAction({
  label: 'Item',
  options: OPTIONS,
  run(draft, request) {
    const item = lookUp('item', request.item, findItem(request.item), ITEMS);
    const rule = ITEM_KINDS[item.kind];
    if (rule.inBattle === 'never') outsideBattle(draft, `Using ${item.name}`);
    if (request.with?.length && !rule.takesMedicBonus) {
      throw new Refused('bad-request', `The option "with" adds Features to a Restorative, which ${item.name} is not.`);
    }
    const clinic = openClinic(draft, request.clinic);
    for (const patient of living(draft, namedTargets(draft, request))) {
      const user = userFor(draft, item, request, patient);
      if (user && rule.inBattle !== 'free') mustBeAbleToAct(draft, user);
      give(draft, { item, user, clinic, request }, patient);
    }
    return request.by === undefined ? item.name : `${findPayer(draft, request.by).name} uses ${item.name}`;
  },
});
