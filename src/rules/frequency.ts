import type { ActionCost } from '../data/maneuvers';
import { nameKey, nearMiss } from '../data/names';
import type { ApChange } from './ap';
import type { Move } from './campaign';

export interface Frequency {
  period: 'atWill' | 'eot' | 'scene' | 'daily' | 'once' | 'static' | 'unknown';
  uses: number;
  /** `amount` is null for `X AP`. */
  ap?: { change: ApChange; amount: number | null };
}

const PERIODS: [Frequency['period'], RegExp][] = [
  ['static', /\bstatic\b/],
  ['once', /\bone[ -]?time\b/],
  ['daily', /daily/],
  ['scene', /scene/],
  ['eot', /\beot\b|every other turn/],
  ['atWill', /\bat[ \-–]?will\b/],
];

export function readFrequency(typed: string): Frequency {
  const text = nameKey(typed).replace(/×/g, 'x');
  const cost = /(?:(bind|drain) ?)?(\d+|\bx) ?ap\b/.exec(text);
  const rest = cost ? text.replace(cost[0], '') : text;
  const period = PERIODS.find(([, pattern]) => pattern.test(rest))?.[0] ?? (cost ? 'atWill' : 'unknown');
  const uses = Number(/\d+/.exec(rest)?.[0] ?? 1);
  if (!cost) return { period, uses };
  const change = cost[1] === 'bind' || cost[1] === 'drain' ? cost[1] : 'spend';
  return { period, uses, ap: { change, amount: cost[2] === 'x' ? null : Number(cost[2]) } };
}

/** The frequency that an unknown one was probably meant to be. */
export function frequencyMeantBy(typed: string): string | undefined {
  if (readFrequency(typed).period !== 'unknown') return undefined;
  const word = typed.replace(/\s+[-–]\s.*|\bx\s*\d+|\d+\s*x\b/gi, '');
  return /^(eto|oet)$/i.test(word.trim())
    ? 'EOT'
    : nearMiss(
        word,
        ['At-Will', 'Scene', 'Daily', 'Static'].map((name) => ({ name })),
      )?.name;
}

/** The Action column, else the action named after the frequency, else what is usual for its kind. */
export function actionCost(move: Pick<Move, 'action' | 'frequency' | 'kind'>): ActionCost {
  const costs: ActionCost[] = ['standard', 'shift', 'swift', 'full', 'free', 'extended'];
  const named = (text: string): ActionCost | undefined => costs.find((cost) => nameKey(text).includes(cost));
  return named(move.action) ?? named(move.frequency) ?? (move.kind === 'Move' ? 'standard' : 'free');
}

/** A PP Up raises a Move a step (p.299). Suppression cancels that, then lowers it (p.247). */
export function frequencyOf(move: Move, suppressed: boolean): Frequency {
  const frequency = readFrequency(move.frequency);
  const { period, uses } = frequency;
  if (move.kind !== 'Move') return frequency;
  if (suppressed) {
    if (period === 'atWill') return { ...frequency, period: 'eot' };
    return period === 'eot' || period === 'scene' ? { ...frequency, period: 'scene', uses: 1 } : frequency;
  }
  if (!move.ppUp) return frequency;
  return period === 'eot' ? { ...frequency, period: 'atWill' } : { ...frequency, uses: uses + 1 };
}

/** Null when uses are not counted. */
export function usesLeft(move: Move, { period, uses }: Frequency): number | null {
  if (period === 'scene') return Math.max(0, uses - move.usedThisScene);
  return period === 'daily' || period === 'once' ? Math.max(0, uses - move.usedToday) : null;
}

/** Why its frequency bars it now, and when it returns (p.337). `round` is null outside a battle. */
export function frequencyBlock(move: Move, round: number | null, suppressed: boolean): string | undefined {
  const frequency = frequencyOf(move, suppressed);
  const { period } = frequency;
  const isMove = move.kind === 'Move';
  if (period === 'static') return 'Static, so always on and never used';
  if (usesLeft(move, frequency) === 0) {
    if (period === 'once') return 'used up for good';
    if (period === 'scene') return 'no uses left, back next Scene';
    return `no uses left, back ${isMove ? 'after an Extended Rest or a Center' : 'when the day starts'}`;
  }
  if (!isMove) return undefined;
  if (period === 'daily' && move.usedThisScene) return 'a Daily Move works once a Scene, back next Scene';
  const alternates = period === 'eot' || period === 'scene';
  if (alternates && round !== null && move.lastRound !== null && Math.abs(round - move.lastRound) < 2) {
    return `not on consecutive turns, back in round ${move.lastRound + 2}`;
  }
  return undefined;
}
