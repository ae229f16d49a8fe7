import { findCondition } from '../data/conditions';
import { wordKey } from '../data/names';
import { findTrait } from '../data/traits';
import type { Context, Creature, Move } from './campaign';
import { conditionRules, hasMark } from './conditions';
import { newMove } from './creature';
import { frequencyBlock, frequencyOf, readFrequency } from './frequency';

export function isSuppressed(creature: Creature): boolean {
  return conditionRules(creature).some((rule) => rule.lowersFrequencies);
}

/** Its row on the Moves sheet, or a stand-in for a listed trait whose uses are counted in its state. */
export function findMove(creature: Creature, name: string): Move | undefined {
  const trait = findTrait(name);
  const matches = (own: string): boolean => wordKey(own) === wordKey(name) || (!!trait && findTrait(own) === trait);
  const row = creature.moves.find((move) => matches(move.name));
  const listed = creature.traits.find(matches);
  if (row || !listed) return row;
  const title = trait?.name ?? listed;
  const uses = (list: string[] = []): number => list.filter((used) => used === title).length;
  return newMove(title, {
    kind: trait?.kind === 'Ability' ? 'Ability' : 'Feature',
    frequency: trait ? (trait.frequency ?? 'Static') : '',
    usedThisScene: uses(creature.state.sceneUses),
    usedToday: uses(creature.state.dailyUses),
  });
}

/** A known trait's row may leave its frequency or its action to the book. */
export function withBookDefaults(move: Move): Move {
  const printed = move.kind === 'Move' ? undefined : findTrait(move.name)?.frequency;
  if (!printed) return move;
  const namesAction = /action/i.test(move.frequency);
  return { ...move, frequency: move.frequency || printed, action: move.action || (namesAction ? '' : printed) };
}

/** Why it cannot be used now, leaving aside actions and AP. */
export function moveBlock(creature: Creature, row: Move, round: number | null): string | undefined {
  const move = withBookDefaults(row);
  const plain = frequencyBlock(move, round, false);
  if (move.kind !== 'Move') {
    return (
      plain ?? (findTrait(move.name)?.oncePerScene && move.usedThisScene ? 'once a Scene, back next Scene' : undefined)
    );
  }
  const barring = creature.conditions.find(
    ({ name, detail }) => findCondition(name)?.blocks?.includes('namedMove') && wordKey(detail) === wordKey(move.name),
  );
  if (barring) return `${barring.name} until cured`;
  if (hasMark(creature, 'At-Will only') && frequencyOf(move, false).period !== 'atWill') {
    return 'terrorized: At-Will Moves only, for a round';
  }
  const lowered = isSuppressed(creature) ? frequencyBlock(move, round, true) : undefined;
  return plain ?? (lowered && `Suppressed: ${lowered}`);
}

export function countUse(context: Context, creature: Creature, move: Move, round: number | null): void {
  const { state } = creature;
  if (!creature.moves.includes(move)) {
    const { period } = readFrequency(move.frequency);
    if (period === 'scene' || period === 'daily') state.sceneUses = [...(state.sceneUses ?? []), move.name];
    if (period === 'daily') state.dailyUses = [...(state.dailyUses ?? []), move.name];
    return;
  }
  move.usedThisScene += 1;
  move.usedToday += 1;
  if (round !== null) move.lastRound = round;
  if (move.kind === 'Move' && !context.settings.dailyMovesReturnSameDay) {
    state.movesToday = [...new Set([...(state.movesToday ?? []), move.key])];
  }
}

/** Zeroes counters, and names the rows that gained from it. */
function refresh(context: Context, creature: Creature, reset: (move: Move, period: string) => void): void {
  const refreshed = creature.moves.filter((move) => {
    const before = move.usedThisScene + move.usedToday;
    if (before) reset(move, readFrequency(move.frequency).period);
    return move.usedThisScene + move.usedToday < before;
  });
  if (refreshed.length) context.note(creature, 'moves', `refreshed ${refreshed.map((move) => move.name).join(', ')}`);
}

export function refreshAfterRest(context: Context, creature: Creature): void {
  refresh(context, creature, (move, period) => {
    if (move.kind !== 'Move' || period === 'once') return;
    if (
      period === 'daily' &&
      !context.settings.dailyMovesReturnSameDay &&
      creature.state.movesToday?.includes(move.key)
    ) {
      context.remark(creature, 'used-today', `${move.name} was used today, so it stays spent`);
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
  if (state.sceneUses || state.tricks) context.note(creature, 'scene-uses', 'once-a-Scene tricks and traits are back');
  state.sceneUses = undefined;
  state.tricks = undefined;
}

export function clearLastRounds(creature: Creature): void {
  for (const move of creature.moves) move.lastRound = null;
}

/** Features and Abilities whose uses the start of a day would give back. */
export function spentForToday(creature: Creature): Move[] {
  return creature.moves.filter(
    (move) => move.usedToday && move.kind !== 'Move' && readFrequency(move.frequency).period !== 'once',
  );
}
