import { FAINTED } from '../data/conditions';
import type { Context, Creature, Settings } from './campaign';
import { cure, hasCondition, isDead } from './conditions';
import { traitWith } from './creature';
import { injuredMaxHp, removableInjuries, WAKING_MINUTES } from './figures';
import { injuryCount } from './wording';

export function hpCap(settings: Settings, creature: Pick<Creature, 'maxHp' | 'injuries'>): number {
  return settings.injuriesLowerMaxHp ? injuredMaxHp(creature.maxHp, creature.injuries) : creature.maxHp;
}

/** What a blank HP cell stands for. */
export function unhurtHp(settings: Settings, creature: Pick<Creature, 'maxHp' | 'injuries'>): number {
  return Math.max(1, hpCap(settings, creature));
}

export function fullHpText(settings: Settings, creature: Creature): string {
  const cap = hpCap(settings, creature);
  return cap < creature.maxHp ? `at the Injury cap of ${cap} HP` : 'at full HP';
}

/** When the Fainted wake once healing lifts them above 0 (p.248). */
export type Waking = 'now' | 'later' | 'never';

/** Returns the HP gained. With no `source` it leaves the telling to its caller. */
export function heal(context: Context, creature: Creature, amount: number, waking: Waking, source?: string): number {
  if (isDead(creature)) return 0;
  const wasDown = creature.hp <= 0;
  const gained = Math.max(0, Math.min(amount, hpCap(context.settings, creature) - creature.hp));
  creature.hp += gained;
  if (source && !gained) context.remark(creature, 'at-cap', `already ${fullHpText(context.settings, creature)}`);
  if (source && gained) {
    const wasted = Number.isFinite(amount) && amount > gained ? `, ${amount - gained} wasted` : '';
    const capped = amount > gained ? `, ${fullHpText(context.settings, creature)}` : '';
    context.note(creature, 'healed', `+${gained} HP from ${source}${wasted}${capped}`);
  }
  if (gained && creature.hp > 0) {
    if (wasDown && !hasCondition(creature, FAINTED)) creature.conditions.push({ name: FAINTED, detail: '' });
    if (waking === 'now') wake(context, creature, source ?? 'healed');
    if (waking === 'later' && startWaking(creature) && source) {
      context.note(creature, 'waking', `wakes in ${WAKING_MINUTES} min`);
    }
  }
  return gained;
}

export function startWaking(creature: Creature): boolean {
  if (creature.hp <= 0 || creature.state.wakeMinutes !== undefined || !hasCondition(creature, FAINTED)) return false;
  creature.state.wakeMinutes = WAKING_MINUTES;
  return true;
}

export function wake(context: Context, creature: Creature, cause: string): void {
  creature.state.wakeMinutes = undefined;
  if (creature.hp > 0) cure(context, creature, ({ name }) => name === FAINTED, cause);
}

/** Temporary HP does not stack: the higher figure stays (p.247). */
export function gainTempHp(context: Context, creature: Creature, amount: number, source: string): boolean {
  if (traitWith(creature, 'soulless')) context.remark(creature, 'soulless', 'the Soulless get no Temporary HP');
  else if (amount <= creature.tempHp) {
    context.remark(creature, 'no-change', `keeps its ${creature.tempHp} Temporary HP, which does not stack`);
  } else {
    creature.tempHp = amount;
    creature.state.tempHpMinutes = undefined;
    context.note(creature, 'temp-hp', `${amount} Temporary HP from ${source}`);
    return true;
  }
  return false;
}

export function loseTempHp(context: Context, creature: Creature, cause: string): void {
  if (creature.tempHp) context.note(creature, 'temp-hp', `loses ${creature.tempHp} Temporary HP (${cause})`);
  creature.tempHp = 0;
  creature.state.tempHpMinutes = undefined;
}

export function injuriesLeftToday(settings: Settings, creature: Creature): number {
  return removableInjuries(creature.injuries, creature.injuriesHealedToday, settings.injuriesHealedPerDay);
}

export function dailyLimitText(settings: Settings): string {
  return `at the limit of ${injuryCount(settings.injuriesHealedPerDay)} healed a day`;
}

/** `exempt` is outside the daily limit. `overruled` passes it, and still counts toward it. */
export function removeInjuries(
  context: Context,
  creature: Creature,
  wanted: number,
  source: string,
  limit: 'counts' | 'exempt' | 'overruled' = 'counts',
): number {
  const asked = Math.min(wanted, creature.injuries);
  const removed = limit === 'counts' ? Math.min(asked, injuriesLeftToday(context.settings, creature)) : asked;
  if (removed) {
    creature.injuries -= removed;
    if (limit !== 'exempt') creature.injuriesHealedToday += removed;
    if (!creature.injuries) creature.minutesSinceInjury = null;
    const exempt = limit === 'exempt' ? ', outside the daily limit' : '';
    context.note(creature, 'injury-healed', `${injuryCount(removed)} healed by ${source}${exempt}`);
  }
  if (removed < asked) {
    const lead = removed ? `${injuryCount(creature.injuries)} left` : `no Injury healed by ${source}`;
    context.remark(creature, 'daily-limit', `${lead}: ${dailyLimitText(context.settings)}`);
  }
  return removed;
}
