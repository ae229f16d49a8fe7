import { findCondition } from '../data/conditions';
import type { Amount, Effect } from '../data/effects';
import { wordKey } from '../data/names';
import { STATS } from '../data/stats';
import type { Condition, Context, Creature } from './campaign';
import { cure, hasMark, inflict, isFainted, setTimer } from './conditions';
import { traitsOf } from './creature';
import { BANDAGE_MINUTES, shareOf } from './figures';
import { frequencyOf } from './frequency';
import { gainTempHp, heal, hpCap, removeInjuries, type Waking, wake } from './health';
import { countUse, findMove, moveBlock } from './moves';
import { changeStage } from './stages';
import { duration } from './wording';

/** The circumstances in which an item or a trait is applied. */
export interface Dose {
  source: string;
  waking: Waking;
  /** The battle's round, or null. */
  round: number | null;
  bonusHp?: number;
  outsideDailyLimit?: boolean;
  /** The total of a check in this skill. */
  check?: (skill: string) => number;
  /** The Move or the condition that the GM picked, where there is a choice. */
  choice?: string;
  taste?: 'liked' | 'disliked';
}

export function hpOf(amount: Amount, creature: Creature): number {
  if (amount === 'all') return Number.POSITIVE_INFINITY;
  return typeof amount === 'number' ? amount : shareOf(creature.maxHp, amount.maxHpOver);
}

function applyCure(
  context: Context,
  patient: Creature,
  effect: Extract<Effect, { kind: 'cure' }>,
  dose: Dose,
): boolean {
  const milder = (name: string): string => findCondition(name)?.worseThan ?? findCondition(name)?.name ?? name;
  const curable = patient.conditions.filter(
    ({ name }) =>
      effect.conditions?.includes(milder(name)) ||
      effect.families?.some((family) => family === findCondition(name)?.family),
  );
  const chosen = milder(dose.choice ?? curable[0]?.name ?? '');
  const picks = (held: Condition): boolean =>
    curable.includes(held) && (!effect.onlyOne || milder(held.name) === chosen);
  return cure(context, patient, picks, dose.source);
}

function revive(context: Context, patient: Creature, hp: number, dose: Dose): boolean {
  if (!isFainted(patient)) {
    context.remark(patient, 'not-fainted', 'is not Fainted');
    return false;
  }
  const revivedHp = Math.min(hp + (dose.bonusHp ?? 0), hpCap(context.settings, patient));
  if (revivedHp > patient.hp) heal(context, patient, revivedHp - patient.hp, 'now', dose.source);
  wake(context, patient, dose.source);
  return true;
}

function refreshSceneMove(context: Context, patient: Creature, dose: Dose): boolean {
  const move = patient.moves.find(
    (own) =>
      own.kind === 'Move' &&
      own.usedThisScene > 0 &&
      frequencyOf(own, false).period === 'scene' &&
      (!dose.choice || wordKey(dose.choice) === wordKey(own.name)),
  );
  if (!move) return false;
  move.usedThisScene -= 1;
  context.note(patient, 'moves', `${dose.source} gives back a use of ${move.name}`);
  return true;
}

function applyEffect(context: Context, patient: Creature, effect: Effect, dose: Dose): boolean {
  const restore = (hp: number): boolean =>
    heal(context, patient, hp + (dose.bonusHp ?? 0), dose.waking, dose.source) > 0;
  switch (effect.kind) {
    case 'heal':
      return restore(hpOf(effect.hp, patient));
    case 'healByCheck':
      return restore(dose.check?.(effect.skill) ?? 0);
    case 'healByTaste': {
      const helped = restore(shareOf(patient.maxHp, dose.taste === 'liked' ? 6 : 8));
      if (helped && dose.taste === 'disliked') inflict(context, patient, { name: 'Confused', detail: '' });
      return helped;
    }
    case 'revive':
      return revive(context, patient, hpOf(effect.hp, patient), dose);
    case 'tempHp':
      return gainTempHp(context, patient, hpOf(effect.hp, patient), dose.source);
    case 'cure':
      return applyCure(context, patient, effect, dose);
    case 'removeInjuries': {
      const limit = effect.outsideDailyLimit || dose.outsideDailyLimit ? 'exempt' : 'counts';
      return removeInjuries(context, patient, effect.count, dose.source, limit) > 0;
    }
    case 'stage':
      return changeStage(context, patient, effect.stat, effect.amount);
    case 'clearLowStages': {
      const lowered = STATS.filter((stat) => (patient.stages[stat] ?? 0) < 0);
      for (const stat of lowered) changeStage(context, patient, stat, -(patient.stages[stat] ?? 0));
      return lowered.length > 0;
    }
    case 'bandage':
      if (patient.bandageMinutesLeft) context.remark(patient, 'bandaged', 'is already bandaged');
      if (patient.bandageMinutesLeft || (!patient.injuries && patient.hp >= patient.maxHp)) return false;
      patient.bandageMinutesLeft = BANDAGE_MINUTES;
      context.note(
        patient,
        'bandaged',
        `${dose.source} on for ${duration(BANDAGE_MINUTES)}: rest heals double, then 1 Injury goes`,
      );
      return true;
    case 'refreshSceneMove':
      return refreshSceneMove(context, patient, dose);
    case 'mark': {
      if (hasMark(patient, effect.mark)) return false;
      const timed = effect.rounds && dose.round !== null;
      setTimer(
        patient,
        effect.mark,
        timed ? { round: (dose.round ?? 0) + (effect.rounds ?? 0), turnOf: patient.id, at: 'start' } : {},
      );
      context.note(
        patient,
        'mark',
        `${effect.mark} ${timed ? `for ${effect.rounds} rounds` : 'until the battle ends'}`,
      );
      return true;
    }
  }
}

/** Returns whether it helped. If not, the patient is untouched and nothing need be spent. */
export function applyEffects(context: Context, patient: Creature, effects: readonly Effect[], dose: Dose): boolean {
  return effects.map((effect) => applyEffect(context, patient, effect, dose)).includes(true);
}

/** Abilities that use themselves at this moment, unless the GM switched them off. */
export function triggerAbilities(
  context: Context,
  creature: Creature,
  moment: 'recall' | 'breather',
  round: number | null,
  without: readonly string[],
): void {
  if (isFainted(creature)) return;
  for (const trait of traitsOf(creature)) {
    const move = trait.usedOn?.includes(moment) && findMove(creature, trait.name);
    if (!move || moveBlock(creature, move, round) || without.some((name) => wordKey(name) === wordKey(trait.name)))
      continue;
    if (applyEffects(context, creature, trait.effects ?? [], { source: trait.name, waking: 'now', round })) {
      countUse(context, creature, move, round);
    }
  }
}
