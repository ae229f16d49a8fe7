import type { Combatant, Creature, Moment } from '../campaign';
import { blockedBy, cureOn, expire, isFainted } from '../conditions';
import type { Context } from '../context';
import { type Arena, type Fighter, turnOrder } from './order';
import { savesDue } from './saves';
import { applyRecurring, sufferTurnLosses } from './turn-losses';

export type Fight = Context & Arena;

function expireAt(fight: Fight, at: Moment['at'], whose: Creature): void {
  const { round } = fight.battle;
  for (const held of at === 'end' ? whose.conditions : []) {
    // One that was typed by hand counts its holder's own turns.
    if (held.lasts && !held.ends)
      held.ends = { round: round + (held.lasts === 'turn' ? 0 : held.lasts - 1), turnOf: whose.id, at };
  }
  for (const creature of fight.byId.values())
    expire(fight, creature, ({ ends }) => ends?.at === at && ends.turnOf === whose.id && ends.round <= round);
}

function remindOfSaves(fight: Fight, { creature, combatant }: Fighter, at: Moment['at']): void {
  for (const { at: own, condition, dc } of savesDue(fight, creature, combatant))
    if (own === at) fight.remark(creature, { is: 'saveDue', condition, dc });
}

export function endTurn(fight: Fight, fighter: Fighter, passed: boolean): void {
  const { creature, combatant } = fighter;
  if (!passed) combatant.spent.standard ??= 'used';
  const prevented = combatant.spent.standard === 'lost' || !!blockedBy(fight, creature, 'actions');
  if (!isFainted(creature)) sufferTurnLosses(fight, creature, combatant.spent.standard === 'used', prevented);
  remindOfSaves(fight, fighter, 'end');
  expireAt(fight, 'end', creature);
  combatant.hadTurn = true;
}

function startRound(fight: Fight): void {
  const { battle } = fight;
  for (const creature of fight.byId.values()) {
    // Catches timers that hang on the turn of someone who fell or left.
    expire(fight, creature, ({ ends }) => !!ends && ends.round <= battle.round);
    cureOn(fight, creature, 'round', 'the round ended');
  }
  battle.round += 1;
  battle.combatants = battle.combatants
    .filter((combatant) => !combatant.out)
    .map(({ id, rollOff, forfeitsNextRound }) => ({
      id,
      rollOff,
      hadTurn: false,
      spent: forfeitsNextRound ? { standard: 'lost', shift: 'lost' } : {},
    }));
}

/** Hands the turn to the fastest who has not had one, in a new round if need be. */
export function startNextTurn(fight: Fight): Creature | undefined {
  const standing = (): Fighter[] => turnOrder(fight).filter(({ creature }) => !isFainted(creature));
  if (standing().length && standing().every(({ combatant }) => combatant.hadTurn)) startRound(fight);
  const next = standing().find(({ combatant }) => !combatant.hadTurn);
  fight.battle.turnOf = next?.creature.id ?? null;
  if (!next) return undefined;
  expireAt(fight, 'start', next.creature);
  applyRecurring(fight, next.creature);
  if (isFainted(next.creature)) return startNextTurn(fight);
  remindOfSaves(fight, next, 'start');
  if (next.combatant.spent.standard === 'lost') fight.remark(next.creature, { is: 'forfeited' });
  return next.creature;
}

/** Gives up the next Standard and Shift Actions, as the patient of an item does (p.276). */
export function forfeitNextTurn(combatant: Combatant): void {
  if (combatant.hadTurn || combatant.spent.standard) combatant.forfeitsNextRound = true;
  else Object.assign(combatant.spent, { standard: 'lost', shift: 'lost' });
}
