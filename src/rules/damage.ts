import { DEAD, FAINTED } from '../data/conditions';
import type { Context, Creature, Settings } from './campaign';
import { cureOn, hasCondition, isDead } from './conditions';
import { skillOf, traitWith } from './creature';
import { HEAVILY_INJURED } from './figures';
import { gainTempHp, hpCap } from './health';
import { someOf } from './wording';

export const FATAL_INJURIES = 10;

export interface Blow {
  amount: number;
  kind: 'attack' | 'other' | 'loss';
  /** What to call it in the report. */
  source?: string;
  critical?: boolean;
  /** Friendly matches waive death by HP (p.251). */
  friendly?: boolean;
}

/** Marker 0 is at 50% of the maximum, and each next one is 50% lower (p.250). */
function markersReached(hp: number, maxHp: number): number {
  return Math.max(0, Math.floor((maxHp - 2 * hp) / maxHp) + 1);
}

export function isMassive(loss: number, maxHp: number): boolean {
  return 2 * loss >= maxHp;
}

export function markersCrossed(hp: number, maxHp: number, loss: number): number {
  return markersReached(hp - loss, maxHp) - markersReached(hp, maxHp);
}

function markerText(hp: number, maxHp: number, crossed: number): string {
  const first = markersReached(hp, maxHp);
  const names = Array.from({ length: Math.min(crossed, 6) }, (_, at) => `${50 - 50 * (first + at)}%`);
  return crossed > names.length ? `${crossed} markers` : `${someOf(names)} marker${crossed > 1 ? 's' : ''}`;
}

/** Returns the real HP that is still to be lost. */
function absorb(creature: Creature, amount: number): number {
  const absorbed = Math.min(creature.tempHp, amount);
  creature.tempHp -= absorbed;
  if (!creature.tempHp) creature.state.tempHpMinutes = undefined;
  return amount - absorbed;
}

function injure(context: Context, creature: Creature, injuries: number, reasons: string[]): void {
  if (!injuries || traitWith(creature, 'soulless')) return;
  creature.injuries += injuries;
  creature.minutesSinceInjury = 0;
  context.note(creature, 'injured', reasons.join(', '));
  const cap = hpCap(context.settings, creature);
  if (creature.hp > cap) {
    creature.hp = cap;
    context.note(creature, 'capped', `HP drops to the Injury cap of ${cap}`);
  }
}

export function faint(context: Context, creature: Creature): void {
  creature.state.wakeMinutes = undefined;
  if (hasCondition(creature, FAINTED)) return;
  creature.conditions.push({ name: FAINTED, detail: '' });
  context.note(creature, 'fainted', 'Fainted');
  cureOn(context, creature, 'faint', 'fainting');
}

export function canDie(settings: Settings, creature: Creature): boolean {
  return settings.death && !isDead(creature) && !traitWith(creature, 'soulless');
}

function judgeDeath(context: Context, creature: Creature, friendly: boolean): void {
  if (!canDie(context.settings, creature)) return;
  const fatalHp = Math.min(-50, (traitWith(creature, 'diesLater') ? -2.5 : -2) * creature.maxHp);
  const byInjuries = creature.injuries >= FATAL_INJURIES;
  if (!byInjuries && creature.hp > fatalHp) return;
  if (!byInjuries && friendly) {
    context.note(creature, 'spared', 'lives, since the match is friendly');
    return;
  }
  faint(context, creature);
  creature.conditions.push({ name: DEAD, detail: '' });
  context.note(creature, 'dead', `Dead: ${byInjuries ? `${FATAL_INJURIES} Injuries` : `at or below ${fatalHp} HP`}`);
}

/** p.55 */
export function gainStamina(context: Context, creature: Creature): void {
  const trait = traitWith(creature, 'stamina');
  if (!trait || creature.hp <= 0) return;
  const rank = Math.max(skillOf(creature, 'Athletics').rank, skillOf(creature, 'Combat').rank);
  gainTempHp(context, creature, rank, trait.name);
}

/** Every loss of HP goes through here (p.247-251). */
export function loseHp(context: Context, creature: Creature, blow: Blow): void {
  const { hp, maxHp, tempHp } = creature;
  const isAttack = blow.kind === 'attack';
  context.need(creature, 'tempHp', 'traits');
  const struck = absorb(creature, blow.amount);
  const extra = isAttack && creature.injuries >= HEAVILY_INJURED ? creature.injuries : 0;
  let lost = struck + absorb(creature, extra);
  const endures = isAttack && hp >= maxHp && maxHp > 1 && lost >= hp && traitWith(creature, 'enduresFromFull');
  if (endures) lost = hp - 1;
  creature.hp -= lost;

  const massive = blow.kind !== 'loss' && isMassive(struck, maxHp);
  const shield = massive && traitWith(creature, 'noMassiveDamage');
  const markers = markersCrossed(hp, maxHp, lost);
  const reasons = massive && !shield ? ['Massive Damage'] : [];
  injure(context, creature, reasons.length + markers, markers ? [...reasons, markerText(hp, maxHp, markers)] : reasons);

  const what = blow.source ? `lost ${blow.amount} HP to ${blow.source}` : `took ${blow.amount} damage`;
  const absorbed = tempHp - creature.tempHp;
  context.note(creature, 'hurt', absorbed ? `${what}, ${absorbed} of it from Temporary HP` : what);
  if (extra) context.note(creature, 'heavily-injured', `${extra} more for being Heavily Injured`);
  if (endures) context.note(creature, 'trait', `${endures.name} leaves it at 1 HP`);
  if (shield) context.note(creature, 'trait', `${shield.name}: no Injury from Massive Damage`);
  if (creature.bandageMinutesLeft) {
    creature.bandageMinutesLeft = 0;
    context.note(creature, 'bandage-broken', 'its Bandages are ruined');
  }
  if (creature.hp <= 0) faint(context, creature);
  if (isAttack) cureOn(context, creature, 'attack', 'woken by the attack');
  if (massive || blow.critical) gainStamina(context, creature);
  judgeDeath(context, creature, blow.friendly ?? false);
}
