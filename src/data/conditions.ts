import { finder, type Named } from './names';
import type { Stat } from './stats';

export type Family = 'persistent' | 'volatile' | 'other' | 'death';

export interface SaveOutcome {
  /** The lowest d20 result that gives this outcome. */
  from: number;
  text: string;
  cures?: true;
  losesTurn?: true;
}

export interface ConditionRule extends Named {
  family: Family;
  page: number;
  /** A worse form of another condition: the two count as one, and share their cures. */
  worseThan?: string;
  /** Cannot outlast this other condition. */
  needs?: string;
  immuneTypes?: string[];
  stagePenalty?: { stat: Stat; amount: number };
  /** Lost at the end of a turn with a Standard Action, or (`ifPrevented`) one where that action was denied. */
  turnLoss?: { ticks: number; ifPrevented?: true } | { doublingFrom: number; ifPrevented?: true };
  /** Ticks lost on each save against the condition that this one `needs`. */
  ticksPerSave?: number;
  /** Outcomes run from best to worst. `easierFor` lowers the best one's DC for a type. */
  save?: { at: 'start' | 'end'; outcomes: SaveOutcome[]; easierFor?: { type: string; from: number } };
  /** While it lasts, no save is made against these. */
  pausesSaves?: string[];
  blocks?: ('actions' | 'recall' | 'opportunity' | 'intercept' | 'namedMove' | 'evasion')[];
  lowersFrequencies?: true;
  /** What ends it, beyond whatever ends its family. */
  endsOn?: ('breather' | 'recall' | 'attack' | 'round')[];
  /** A breather ends it only if the GM says that its source is gone. */
  heldBySource?: true;
  /** The book wants a save or an assistant before a breather. */
  hindersBreather?: true;
  /** Replaces its family's bonus to the capture rate. */
  captureBonus?: number;
}

export const FAINTED = 'Fainted';
export const DEAD = 'Dead';
export const TRIPPED = 'Tripped';
export const VULNERABLE = 'Vulnerable';

const stays = (text: string): SaveOutcome => ({ from: 1, text });
const curedOn = (from: number): SaveOutcome => ({ from, text: 'cured', cures: true });

// biome-ignore format: a table reads best with one row to a line
export const CONDITIONS: readonly ConditionRule[] = [
  { name: 'Burned', aliases: ['Burn', 'Burnt', 'BRN'], family: 'persistent', page: 246, immuneTypes: ['Fire'],
    stagePenalty: { stat: 'Def', amount: -2 }, turnLoss: { ticks: 1, ifPrevented: true } },
  { name: 'Poisoned', aliases: ['Poison', 'PSN'], family: 'persistent', page: 246, immuneTypes: ['Poison', 'Steel'],
    stagePenalty: { stat: 'SpDef', amount: -2 }, turnLoss: { ticks: 1, ifPrevented: true } },
  { name: 'Badly Poisoned', aliases: ['Bad Poison', 'Toxic', 'TOX'], family: 'persistent', page: 246,
    worseThan: 'Poisoned', immuneTypes: ['Poison', 'Steel'], stagePenalty: { stat: 'SpDef', amount: -2 },
    turnLoss: { doublingFrom: 5, ifPrevented: true } },
  { name: 'Paralyzed', aliases: ['Paralysis', 'Paralysed', 'Paralyze', 'PAR', 'PRZ'], family: 'persistent', page: 246,
    immuneTypes: ['Electric'], stagePenalty: { stat: 'Spd', amount: -4 }, blocks: ['opportunity', 'intercept'],
    save: { at: 'start', outcomes: [{ from: 5, text: 'acts as usual' }, { from: 1, text: 'cannot act this turn', losesTurn: true }] } },
  { name: 'Frozen', aliases: ['Freeze', 'FRZ'], family: 'persistent', page: 246, immuneTypes: ['Ice'],
    blocks: ['actions', 'opportunity', 'intercept', 'evasion'],
    save: { at: 'end', outcomes: [curedOn(16), stays('still Frozen')], easierFor: { type: 'Fire', from: 11 } } },
  { name: 'Asleep', aliases: ['Sleep', 'Sleeping', 'SLP'], family: 'volatile', page: 247, endsOn: ['attack'],
    blocks: ['actions', 'opportunity', 'intercept', 'evasion'], hindersBreather: true,
    pausesSaves: ['Enraged', 'Infatuated', 'Confused'], save: { at: 'end', outcomes: [curedOn(16), stays('still Asleep')] } },
  { name: 'Bad Sleep', family: 'volatile', page: 247, needs: 'Asleep', ticksPerSave: 2 },
  { name: 'Confused', aliases: ['Confusion', 'CNF'], family: 'volatile', page: 247, blocks: ['intercept'], hindersBreather: true,
    save: { at: 'start', outcomes: [curedOn(16), { from: 9, text: 'acts as usual' },
      { from: 1, text: 'hits itself with a resisted Struggle (enter that damage) and does nothing else', losesTurn: true }] } },
  { name: 'Cursed', aliases: ['Curse'], family: 'volatile', page: 247, turnLoss: { ticks: 2 }, heldBySource: true },
  { name: 'Disabled', aliases: ['Disable'], family: 'volatile', page: 247, blocks: ['namedMove'] },
  { name: 'Enraged', aliases: ['Rage', 'Enraged (Rage)'], family: 'volatile', page: 247, blocks: ['intercept'], hindersBreather: true,
    save: { at: 'end', outcomes: [curedOn(15), stays('still Enraged')] } },
  { name: 'Flinched', aliases: ['Flinch'], family: 'volatile', page: 247, blocks: ['actions', 'opportunity'], endsOn: ['round'] },
  { name: 'Infatuated', aliases: ['Infatuation'], family: 'volatile', page: 247,
    save: { at: 'start', outcomes: [curedOn(19), { from: 11, text: 'acts freely' }, stays('cannot target the source this turn')] } },
  { name: 'Suppressed', aliases: ['Suppression'], family: 'volatile', page: 247, lowersFrequencies: true },
  { name: 'Slowed', aliases: ['Slow'], family: 'other', page: 248, endsOn: ['breather', 'recall'], captureBonus: 5 },
  { name: 'Stuck', family: 'other', page: 248, immuneTypes: ['Ghost'], endsOn: ['breather', 'recall'],
    blocks: ['intercept', 'evasion'], captureBonus: 10 },
  { name: 'Trapped', family: 'other', page: 248, immuneTypes: ['Ghost'], blocks: ['recall'] },
  { name: TRIPPED, family: 'other', page: 248 },
  { name: VULNERABLE, family: 'other', page: 248, blocks: ['evasion'] },
  { name: 'Blinded', aliases: ['Blind', 'Blindness'], family: 'other', page: 248 },
  { name: 'Totally Blinded', aliases: ['Total Blindness'], family: 'other', page: 248 },
  { name: 'Grappled', family: 'other', page: 243, blocks: ['evasion', 'intercept'] },
  { name: FAINTED, aliases: ['Faint', 'Knocked Out', 'KO', 'FNT', 'Unconscious'], family: 'other', page: 248 },
  { name: DEAD, family: 'death', page: 251 },
];

export const findCondition = finder(CONDITIONS);
