import { type ConditionRule, DEAD, FAINTED, findCondition } from '../data/conditions';
import type { Mark } from '../data/effects';
import { wordKey } from '../data/names';
import type { Condition, Context, Creature, Timer } from './campaign';
import { hasType, traitsOf } from './creature';

export const UNTIL_NEXT_TURN = 'until end of next turn';
export const FOR_A_ROUND = 'for a round';

export type CureEvent = 'extended rest' | 'center' | 'breather' | 'recall' | 'battle' | 'faint' | 'attack' | 'round';

export function conditionText({ name, detail }: Condition): string {
  return detail ? `${name} (${detail})` : name;
}

export function hasCondition(creature: Creature, name: string): boolean {
  return creature.conditions.some((condition) => condition.name === name);
}

export function isDead(creature: Creature): boolean {
  return hasCondition(creature, DEAD);
}

export function isFainted(creature: Creature): boolean {
  return creature.hp <= 0 || hasCondition(creature, FAINTED) || isDead(creature);
}

export function isTimed(condition: Condition): boolean {
  return condition.detail === UNTIL_NEXT_TURN || condition.detail === FOR_A_ROUND;
}

/** The rules in force, each once. A worse form stands in for the milder one. */
export function conditionRules(creature: Pick<Creature, 'conditions'>): ConditionRule[] {
  const rules = [...new Set(creature.conditions.flatMap(({ name }) => findCondition(name) ?? []))];
  return rules.filter((rule) => !rules.some((other) => other.worseThan === rule.name));
}

export function blockedBy(creature: Creature, what: NonNullable<ConditionRule['blocks']>[number]): string | undefined {
  return conditionRules(creature).find((rule) => rule.blocks?.includes(what))?.name;
}

export function endsOn(event: CureEvent, condition: Condition): boolean {
  const rule = findCondition(condition.name);
  if (event === 'battle' && isTimed(condition)) return true;
  if (!rule) return false;
  if (rule.endsOn?.some((own) => own === event)) return true;
  switch (event) {
    case 'center':
      return rule.family !== 'death';
    case 'extended rest':
      return rule.family === 'persistent';
    case 'faint':
      return rule.family === 'persistent' || rule.family === 'volatile';
    case 'breather':
      return rule.family === 'volatile' && !rule.heldBySource;
    case 'recall':
    case 'battle':
      return rule.family === 'volatile';
    default:
      return false;
  }
}

/** Removes the conditions picked, and those that depend on them. Returns whether there were any. */
export function cure(
  context: Context,
  creature: Creature,
  picks: (condition: Condition) => boolean,
  cause: string,
): boolean {
  const picked = creature.conditions.filter(picks);
  if (!picked.length) return false;
  const ended = creature.conditions.filter(
    (condition) =>
      picked.includes(condition) || picked.some(({ name }) => name === findCondition(condition.name)?.needs),
  );
  creature.conditions = creature.conditions.filter((condition) => !ended.includes(condition));
  dropTimers(creature, (timer) => ended.some(({ name }) => name === timer.ends));
  if (!conditionRules(creature).some((rule) => rule.worseThan)) creature.state.poisonTurns = undefined;
  if (!hasCondition(creature, FAINTED)) creature.state.wakeMinutes = undefined;
  const names = ended.map((condition) => (isTimed(condition) ? condition.name : conditionText(condition)));
  context.note(creature, 'cured', `no longer ${names.join(', ')} (${cause})`);
  return true;
}

export function cureOn(context: Context, creature: Creature, event: CureEvent, cause: string): boolean {
  return cure(context, creature, (condition) => endsOn(event, condition), cause);
}

/** The type or Ability that makes it immune. */
export function immunityTo(creature: Creature, name: string): string | undefined {
  const type = findCondition(name)?.immuneTypes?.find((immune) => hasType(creature, immune));
  return type ? `${type} type` : traitsOf(creature).find((trait) => trait.immuneTo?.includes(name))?.name;
}

/** A lasting condition replaces a timed one, and never the other way round. Returns whether anything changed. */
export function inflict(
  context: Context,
  creature: Creature,
  condition: Condition,
  timer?: Omit<Timer, 'ends'>,
): boolean {
  const stacks = findCondition(condition.name)?.blocks?.includes('namedMove');
  const held = creature.conditions.find(
    ({ name, detail }) =>
      wordKey(name) === wordKey(condition.name) && (!stacks || wordKey(detail) === wordKey(condition.detail)),
  );
  if (held && !isTimed(held)) {
    context.remark(creature, 'no-change', `already ${conditionText(held)}`);
    return false;
  }
  creature.conditions = [...creature.conditions.filter((other) => other !== held), condition];
  setTimer(creature, condition.name, timer);
  context.note(creature, 'condition', `now ${conditionText(condition)}`);
  return true;
}

export function setTimer(creature: Creature, ends: Timer['ends'], timer?: Omit<Timer, 'ends'>): void {
  dropTimers(creature, (old) => old.ends === ends);
  if (timer) creature.state.timers = [...(creature.state.timers ?? []), { ends, ...timer }];
}

function dropTimers(creature: Creature, picks: (timer: Timer) => boolean): void {
  const kept = creature.state.timers?.filter((timer) => !picks(timer));
  creature.state.timers = kept?.length ? kept : undefined;
}

export function marksOf(creature: Creature): string[] {
  return (creature.state.timers ?? []).map((timer) => timer.ends).filter((name) => !findCondition(name));
}

export function hasMark(creature: Creature, mark: Mark): boolean {
  return marksOf(creature).includes(mark);
}

/** Ends the timers picked. A timed condition with no timer was typed by hand, and is offered as `untimed`. */
export function expire(context: Context, creature: Creature, isDue: (timer: Timer) => boolean, untimed: boolean): void {
  const timers = creature.state.timers ?? [];
  if (!timers.length && !creature.conditions.length) return;
  const due = timers.filter(isDue).map((timer) => timer.ends);
  const hasTimer = (name: string): boolean => timers.some((timer) => timer.ends === name);
  for (const mark of marksOf(creature)) if (due.includes(mark)) context.note(creature, 'expired', `${mark} ends`);
  cure(
    context,
    creature,
    (held) => isTimed(held) && (hasTimer(held.name) ? due.includes(held.name) : untimed),
    'time is up',
  );
  dropTimers(creature, isDue);
}
