import { STATS, type Stat } from '../data/stats';
import type { Creature } from './campaign';
import { type Cause, type Context, type Game, getsPast } from './context';
import { bonusTo, knackFrom, sourcesOf, standingOf } from './standing';

export const MAX_STAGE = 6;

function clamped(stage: number): number {
  return Math.max(-MAX_STAGE, Math.min(MAX_STAGE, stage));
}

/** Where a stat's stage rests. What is stored counts from there, so it survives whatever resets stages. */
function defaultStage(game: Game, creature: Creature, stat: Stat): number {
  return standingOf(game, creature, 'defaultStage').reduce((sum, own) => sum + (own.stat === stat ? own.amount : 0), 0);
}

/** The stored stage, with its default and what conditions and Abilities add. */
export function stageOf(game: Game, creature: Creature, stat: Stat): number {
  return clamped(
    (creature.stages[stat] ?? 0) + defaultStage(game, creature, stat) + bonusTo(game, creature, `${stat} stage`),
  );
}

export function effectiveStages(game: Game, creature: Creature): Creature['stages'] {
  if (!sourcesOf(game, creature).length) return creature.stages;
  return Object.fromEntries(STATS.map((stat) => [stat, stageOf(game, creature, stat)]));
}

/** p.235 */
export function stagedStat(stat: number, stage: number): number {
  return Math.floor((stat * (10 + stage * (stage > 0 ? 2 : 1))) / 10);
}

export function stagedSpeed(game: Game, creature: Creature): number {
  return stagedStat(creature.speed, stageOf(game, creature, 'Spd'));
}

export function changeStage(
  context: Context,
  creature: Creature,
  stat: Stat,
  amount: number,
  cause: Cause = {},
): boolean {
  const by = amount < 0 && knackFrom(context, creature, 'steadyStages');
  if (!getsPast(context, creature, !!by && { is: 'guarded', by, stat }, cause)) return false;
  const rest = defaultStage(context, creature, stat);
  const from = clamped((creature.stages[stat] ?? 0) + rest);
  const to = clamped(clamped(from + amount) - rest) + rest;
  if (to === from) {
    context.remark(creature, { is: 'stageStays', stat, stage: from });
    return false;
  }
  creature.stages[stat] = to - rest;
  context.note(creature, { is: 'stage', stat, from, to });
  return true;
}

export function clearStages(context: Context, creature: Creature, cause: string): void {
  if (Object.values(creature.stages).some(Boolean))
    context.note(creature, { is: 'stagesReset', stages: creature.stages, cause });
  creature.stages = {};
}
