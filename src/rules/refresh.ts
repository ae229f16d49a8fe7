// When the uses of Moves, Features and Abilities come back.

import type { Frequency } from '../data/frequencies';
import type { Creature, Move } from './campaign';
import type { Context } from './context';

/** Zeroes counters, and names the rows that gained from it. */
function refresh(context: Context, creature: Creature, reset: (move: Move, period: Frequency['period']) => void): void {
  const refreshed = creature.moves.filter((move) => {
    const before = move.usedThisScene + move.usedToday;
    if (before) reset(move, move.frequency.period);
    return move.usedThisScene + move.usedToday < before;
  });
  if (refreshed.length) context.note(creature, { is: 'refreshed', moves: refreshed.map((move) => move.name) });
}

export function refreshAfterRest(context: Context, creature: Creature): void {
  refresh(context, creature, (move, period) => {
    if (move.kind !== 'Move' || period === 'once') return;
    if (
      period === 'daily' &&
      !context.settings.dailyMovesReturnSameDay &&
      creature.state.movesToday?.includes(move.key)
    ) {
      context.remark(creature, { is: 'usedToday', move: move.name });
      return;
    }
    move.usedToday = 0;
    if (period === 'daily') move.usedThisScene = 0;
  });
}

export function refreshAtCenter(context: Context, creature: Creature): void {
  refresh(context, creature, (move, period) => {
    if (move.kind !== 'Move' || period === 'once') return;
    move.usedToday = 0;
    move.usedThisScene = 0;
  });
}

export function refreshForScene(context: Context, creature: Creature): void {
  refresh(context, creature, (move) => {
    move.usedThisScene = 0;
  });
  clearLastRounds(creature);
  const { state } = creature;
  if (state.sceneUses || state.tricks) context.note(creature, { is: 'sceneUses' });
  state.sceneUses = undefined;
  state.tricks = undefined;
}

export function clearLastRounds(creature: Creature): void {
  for (const move of creature.moves) move.lastRound = null;
}

/** Features and Abilities whose uses the start of a day would give back. */
export function spentForToday(creature: Creature): Move[] {
  return creature.moves.filter((move) => move.usedToday && move.kind !== 'Move' && move.frequency.period !== 'once');
}
