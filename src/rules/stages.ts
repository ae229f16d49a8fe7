import { STATS, type Stat } from '../data/stats';
import type { Context, Creature } from './campaign';
import { conditionRules } from './conditions';
import { signed } from './wording';

export const MAX_STAGE = 6;

function clamped(stage: number): number {
  return Math.max(-MAX_STAGE, Math.min(MAX_STAGE, stage));
}

export function stagesText(stages: Creature['stages']): string {
  return STATS.flatMap((stat) => (stages[stat] ? `${stat} ${signed(stages[stat] ?? 0)}` : [])).join(', ');
}

/** The stored stages, with the penalties of Burn, Poison and Paralysis. */
export function effectiveStages(creature: Creature): Creature['stages'] {
  const stages = { ...creature.stages };
  for (const { stagePenalty } of conditionRules(creature)) {
    if (stagePenalty) stages[stagePenalty.stat] = clamped((stages[stagePenalty.stat] ?? 0) + stagePenalty.amount);
  }
  return stages;
}

/** p.235 */
export function stagedStat(stat: number, stage: number): number {
  return Math.floor((stat * (10 + stage * (stage > 0 ? 2 : 1))) / 10);
}

export function stagedSpeed(creature: Creature): number {
  return stagedStat(creature.speed, effectiveStages(creature).Spd ?? 0);
}

export function changeStage(context: Context, creature: Creature, stat: Stat, amount: number): boolean {
  const before = creature.stages[stat] ?? 0;
  const after = clamped(before + amount);
  if (after === before) {
    context.remark(creature, 'no-change', `${stat} stays at ${signed(before)}`);
    return false;
  }
  creature.stages[stat] = after;
  context.note(creature, 'stage', `${stat} ${signed(before)} → ${signed(after)}`);
  return true;
}

export function clearStages(context: Context, creature: Creature, cause: string): void {
  const held = stagesText(creature.stages);
  if (held) context.note(creature, 'stage', `stages reset from ${held} (${cause})`);
  creature.stages = {};
}
