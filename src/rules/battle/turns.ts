import type { ConditionRule, SaveOutcome } from '../../data/conditions';
import type { Battle, Combatant, Context, Creature, Timer } from '../campaign';
import { blockedBy, conditionRules, cureOn, expire, hasMark, isDead, isFainted } from '../conditions';
import { hasType, traitWith } from '../creature';
import { loseHp } from '../damage';
import { HEAVILY_INJURED, tick } from '../figures';
import { stagedSpeed } from '../stages';

export interface Fighter {
  combatant: Combatant;
  creature: Creature;
}

/** A battle with its creatures at hand. */
export interface Field {
  battle: Battle;
  creatures: ReadonlyMap<string, Creature>;
}

export function initiative(creature: Creature): number {
  return hasMark(creature, 'Initiative 0') ? 0 : stagedSpeed(creature);
}

/** Worked out anew each time, so that a change of Speed counts at once (p.226-227). */
export function turnOrder({ battle, creatures }: Field): Fighter[] {
  const ranked = battle.combatants.flatMap((combatant) => {
    const creature = combatant.out ? undefined : creatures.get(combatant.id);
    if (!creature) return [];
    const phase = battle.order === 'league' && creature.kind === 'Trainer' ? 0 : 1;
    return { combatant, creature, phase, speed: initiative(creature) };
  });
  return ranked.sort((a, b) => a.phase - b.phase || b.speed - a.speed || b.combatant.rollOff - a.combatant.rollOff);
}

export function combatantOf(battle: Battle | undefined, creature: Creature): Combatant | undefined {
  return battle?.combatants.find((combatant) => combatant.id === creature.id && !combatant.out);
}

/** The timer for "until the end of its next turn". */
export function endOfNextTurn(battle: Battle, creature: Creature): Omit<Timer, 'ends'> {
  const stillToAct = battle.turnOf !== creature.id && combatantOf(battle, creature)?.hadTurn === false;
  return { round: battle.round + (stillToAct ? 0 : 1), turnOf: creature.id, at: 'end' };
}

/** The timer for "one full round": up to the same count in the next one (p.227). */
export function oneRound(battle: Battle, user: Creature): Omit<Timer, 'ends'> {
  return { round: battle.round + 1, turnOf: battle.turnOf ?? user.id, at: 'start' };
}

function expireAt(context: Context, { battle, creatures }: Field, at: 'start' | 'end', whose: Creature): void {
  const isDue = (timer: Timer): boolean =>
    timer.at === at && timer.turnOf === whose.id && (timer.round ?? 0) <= battle.round;
  for (const creature of creatures.values()) expire(context, creature, isDue, at === 'end' && creature === whose);
}

export interface DueSave {
  condition: string;
  at: 'start' | 'end';
  outcomes: SaveOutcome[];
}

export function saveAgainst(creature: Creature, rule: ConditionRule): DueSave | undefined {
  if (!rule.save) return undefined;
  const { at, outcomes, easierFor } = rule.save;
  const easier = easierFor && hasType(creature, easierFor.type);
  const own = outcomes.map((outcome, place) => (easier && !place ? { ...outcome, from: easierFor.from } : outcome));
  return { condition: rule.name, at, outcomes: own };
}

export function savesDue(creature: Creature, combatant?: Combatant): DueSave[] {
  const rules = conditionRules(creature);
  const excused = [...(combatant?.saved ?? []), ...rules.flatMap((rule) => rule.pausesSaves ?? [])];
  return rules.flatMap((rule) => (excused.includes(rule.name) ? [] : (saveAgainst(creature, rule) ?? [])));
}

export function saveText(save: DueSave): string {
  return `${save.condition}, DC ${save.outcomes[0]?.from}`;
}

function remindOfSaves(context: Context, { creature, combatant }: Fighter, at: 'start' | 'end'): void {
  for (const save of savesDue(creature, combatant)) {
    if (save.at === at) context.remark(creature, 'save-due', `save due: ${saveText(save)}`);
  }
}

/** HP that a condition takes, unless an Ability wards it off. */
export function sufferCondition(
  context: Context,
  creature: Creature,
  source: string,
  amount: number,
  friendly: boolean,
): void {
  const ward = traitWith(creature, 'noConditionLoss');
  if (ward) context.remark(creature, 'trait', `${ward.name}: no HP lost to ${source}`);
  else loseHp(context, creature, { amount, kind: 'loss', source, friendly });
}

function sufferTurnLosses(context: Context, { creature, combatant }: Fighter, acted: boolean, friendly: boolean): void {
  const prevented = combatant.spent.standard === 'lost' || !!blockedBy(creature, 'actions');
  const poisonTurns = creature.state.poisonTurns ?? 0;
  creature.state.poisonTurns = undefined;
  for (const { name, turnLoss } of conditionRules(creature)) {
    if (!turnLoss || isFainted(creature) || !(acted || (prevented && turnLoss.ifPrevented))) continue;
    const doubles = 'doublingFrom' in turnLoss;
    if (doubles && !traitWith(creature, 'noConditionLoss')) creature.state.poisonTurns = poisonTurns + 1;
    const amount = doubles ? turnLoss.doublingFrom * 2 ** poisonTurns : turnLoss.ticks * tick(creature.maxHp);
    sufferCondition(context, creature, `being ${name}`, amount, friendly);
  }
  if (acted && creature.injuries >= HEAVILY_INJURED && !isDead(creature)) {
    loseHp(context, creature, {
      amount: creature.injuries,
      kind: 'loss',
      source: 'acting while Heavily Injured',
      friendly,
    });
  }
}

export function endTurn(context: Context, field: Field, fighter: Fighter, passed: boolean): void {
  const { creature, combatant } = fighter;
  if (!passed) combatant.spent.standard ??= 'used';
  if (!isFainted(creature))
    sufferTurnLosses(context, fighter, combatant.spent.standard === 'used', field.battle.friendly);
  remindOfSaves(context, fighter, 'end');
  expireAt(context, field, 'end', creature);
  combatant.hadTurn = true;
}

function startRound(context: Context, { battle, creatures }: Field): void {
  for (const creature of creatures.values()) {
    // Catches timers that hang on the turn of someone who fell or left.
    expire(context, creature, (timer) => timer.round !== undefined && timer.round <= battle.round, false);
    cureOn(context, creature, 'round', 'the round ended');
  }
  battle.round += 1;
  battle.combatants = battle.combatants
    .filter((combatant) => !combatant.out)
    .map(({ id, rollOff, forfeitsNextRound }) => {
      return { id, rollOff, hadTurn: false, spent: forfeitsNextRound ? { standard: 'lost', shift: 'lost' } : {} };
    });
}

/** Hands the turn to the fastest who has not had one, in a new round if need be. */
export function startNextTurn(context: Context, field: Field): Creature | undefined {
  const standing = (): Fighter[] => turnOrder(field).filter(({ creature }) => !isFainted(creature));
  if (standing().length && standing().every(({ combatant }) => combatant.hadTurn)) startRound(context, field);
  const next = standing().find(({ combatant }) => !combatant.hadTurn);
  field.battle.turnOf = next?.creature.id ?? null;
  if (!next) return undefined;
  expireAt(context, field, 'start', next.creature);
  remindOfSaves(context, next, 'start');
  if (next.combatant.spent.standard === 'lost') {
    context.remark(next.creature, 'forfeit', 'has no Standard or Shift Action this turn');
  }
  return next.creature;
}

/** Gives up the next Standard and Shift Actions, as the patient of an item does (p.276). */
export function forfeitNextTurn(combatant: Combatant): void {
  if (combatant.hadTurn || combatant.spent.standard) combatant.forfeitsNextRound = true;
  else Object.assign(combatant.spent, { standard: 'lost', shift: 'lost' });
}
