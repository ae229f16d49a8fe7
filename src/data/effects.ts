// The closed set of things that a Move, an item, a trait, a condition or a modifier can do.
// Anything that needs the map or a judgement is a reminder instead.

import type { Family } from './conditions';
import type { Dice } from './damage-bases';
import type { Keyword } from './keywords';
import type { Knack } from './knacks';
import type { Stat } from './stats';
import type { Type } from './types';

export type Share = [parts: number, of: number];

/** A number of HP, a share of the real maximum, some Ticks, or everything. */
export type Amount = number | { share: Share } | { ticks: number } | 'all';

/** What rows add terms to, and rules ask for. */
export type Quantity =
  | 'initiative'
  | 'accuracy'
  | 'evasion'
  | 'damage'
  | 'DR'
  | 'crit range'
  | 'effect range'
  | 'saves'
  | 'max AP'
  | 'capture'
  | 'ball accuracy'
  | 'DB'
  | 'attack stat'
  | 'critical rolls'
  | 'effectiveness'
  | 'damage taken'
  | 'resistance'
  | 'Refreshments'
  | 'death point'
  | `${Stat} stage`;

export const CLASSES = ['Physical', 'Special', 'Status'] as const;
export type MoveClass = (typeof CLASSES)[number];
export const WEATHERS = ['Rain', 'Sun', 'Sandstorm', 'Hail'] as const;
export type Weather = (typeof WEATHERS)[number];

/** When a standing effect holds. All that is given must be so. */
export interface When {
  /** Of the attack in play. For a list, one of them will do. */
  types?: Type[];
  class?: MoveClass;
  keywords?: Keyword[];
  moves?: string[];
  is?: Aspect;
  dbUpTo?: number;
  targetLacks?: string;
  /** Of the save or the loss in play. */
  condition?: string;
  /** Of the holder. */
  injuriesFrom?: number;
  underHp?: Share;
  atFullHp?: true;
  holds?: string[];
  /** It is attacking whoever gave it this. */
  atSource?: true;
  weather?: Weather;
  any?: When[];
  not?: When;
}

/** Struggle is no `Move`. */
export type Aspect = 'Move' | 'damaging' | 'STAB' | 'chancy' | 'critical' | 'super-effective' | 'resisted';

/** Kinds of HP loss that something may ward off. */
export type Loss = 'condition' | 'weather' | 'recoil' | 'acting' | 'other';

/** These hold for as long as their holder has them. */
export type Standing = { when?: When } & (
  | { kind: 'term'; quantity: Quantity; amount: number }
  | { kind: 'scale'; quantity: Quantity; by: number }
  | { kind: 'defaultStage'; stat: Stat; amount: number }
  | { kind: 'eachTurn'; change: 'heal' | 'lose'; hp: Amount; atEnd?: true }
  | { kind: 'damageDice'; dice: Dice }
  | { kind: 'whenHit'; effects: Effect[] }
  /** Stages that cannot be lowered: these whatever the cause, or with none named, all but by a condition. */
  | { kind: 'steady'; stats?: Stat[]; onlyByOthers?: true }
  /** To a type, a keyword or a condition. */
  | { kind: 'immune'; to: string }
  | { kind: 'ward'; losses: Loss[] }
  | { kind: 'knack'; knack: Knack }
);

/** These happen once. */
export type Instant =
  | { kind: 'heal' | 'lose' | 'revive' | 'tempHp'; hp: Amount }
  | { kind: 'healByTaste' }
  | { kind: 'healByCheck'; skill: string }
  | { kind: 'condition'; name: string; rounds?: number }
  | { kind: 'cure'; conditions?: string[]; families?: Family[]; onlyOne?: true }
  | { kind: 'removeInjuries'; count: number; outsideDailyLimit?: true }
  | { kind: 'stage'; stat: Stat; amount: number }
  | { kind: 'raiseBetterAttack' }
  | { kind: 'clearLowStages' }
  | { kind: 'bandage' }
  | { kind: 'refreshSceneMove' };

/** These are part of an attack. */
export type Rider =
  { kind: 'crit'; from: number } | { kind: 'leech'; share: Share } | { kind: 'weather'; weather: Weather };

export type Effect = (Standing | Instant | Rider | { kind: 'reminder'; text: string }) & {
  /** It is the user's, and not the target's. */
  user?: true;
  /** It needs the bare d20 to be this or more, or even. */
  on?: number | 'even';
};

const STANDING_KINDS: Effect['kind'][] = [
  'term',
  'scale',
  'defaultStage',
  'eachTurn',
  'damageDice',
  'whenHit',
  'steady',
  'immune',
  'ward',
  'knack',
];

export function isStanding(effect: Effect): effect is Effect & Standing {
  return STANDING_KINDS.includes(effect.kind);
}

export function remindersIn(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => (effect.kind === 'reminder' ? effect.text : []));
}

export const heals = (hp: Amount): Effect => ({ kind: 'heal', hp });
export const cures = (...conditions: string[]): Effect => ({ kind: 'cure', conditions });
export const curesAll = (...families: Family[]): Effect => ({ kind: 'cure', families });
export const raises = (stat: Stat, amount: number): Effect => ({ kind: 'stage', stat, amount });
export const reminds = (text: string): Effect => ({ kind: 'reminder', text });
export const share = (of: number): Amount => ({ share: [1, of] });
export const adds = (quantity: Quantity, amount: number, when?: When): Standing => ({
  kind: 'term',
  quantity,
  amount,
  ...(when && { when }),
});
export const scales = (quantity: Quantity, by: number): Standing => ({ kind: 'scale', quantity, by });
export const only = (when: When, effect: Standing): Standing => ({ ...effect, when });
export const immuneTo = (to: string): Standing => ({ kind: 'immune', to });
export const wards = (...losses: Loss[]): Standing => ({ kind: 'ward', losses });
export const knack = (name: Knack): Standing => ({ kind: 'knack', knack: name });
export const eachTurn = (change: 'heal' | 'lose', hp: Amount): Standing => ({ kind: 'eachTurn', change, hp });
