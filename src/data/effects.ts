import type { Family } from './conditions';
import type { Stat } from './stats';

/** A number of HP, a share of the real maximum, or everything. */
export type Amount = number | { maxHpOver: number } | 'all';

/** All that an item or a trait can do. Anything that needs the map or a judgement is a reminder instead. */
export type Effect =
  | { kind: 'heal'; hp: Amount }
  | { kind: 'healByTaste' }
  | { kind: 'healByCheck'; skill: string }
  | { kind: 'revive'; hp: Amount }
  | { kind: 'tempHp'; hp: Amount }
  | { kind: 'cure'; conditions?: string[]; families?: Family[]; onlyOne?: true }
  | { kind: 'removeInjuries'; count: number; outsideDailyLimit?: true }
  | { kind: 'stage'; stat: Stat; amount: number }
  | { kind: 'clearLowStages' }
  | { kind: 'bandage' }
  | { kind: 'refreshSceneMove' }
  | { kind: 'mark'; mark: Mark; rounds?: number };

/** A battle effect that is no condition. It shows on the creature's card. */
export type Mark = 'Dire Hit' | 'Guard Spec' | 'Initiative 0' | 'At-Will only';

export const heals = (hp: Amount): Effect => ({ kind: 'heal', hp });
export const cures = (...conditions: string[]): Effect => ({ kind: 'cure', conditions });
export const curesAll = (...families: Family[]): Effect => ({ kind: 'cure', families });
