import { ACTION_COSTS, type ActionCost, type Frequency } from '../data/frequencies';
import { nameKey, nearMiss, remembering } from '../data/names';
import type { Move } from '../rules/campaign';
import { type Codec, text } from './cells';

const PERIODS: [Frequency['period'], RegExp][] = [
  ['static', /\bstatic\b/],
  ['once', /\bone[ -]?time\b/],
  ['daily', /daily/],
  ['scene', /scene/],
  ['eot', /\beot\b|every other turn/],
  ['atWill', /\bat[ \-–]?will\b/],
];

function costsIn(key: string): { costs?: ActionCost[] } {
  const cost = ACTION_COSTS.find((own) => key.includes(own));
  return cost ? { costs: [cost] } : {};
}

function parse(typed: string): Frequency {
  const key = nameKey(typed).replace(/×/g, 'x');
  const cost = /(?:(bind|drain) ?)?(\d+|\bx) ?ap\b/.exec(key);
  const rest = cost ? key.replace(cost[0], '') : key;
  const period = PERIODS.find(([, pattern]) => pattern.test(rest))?.[0] ?? (cost ? 'atWill' : 'unknown');
  const read = { text: typed, period, uses: Number(/\d+/.exec(rest)?.[0] ?? 1), ...costsIn(key) };
  if (!cost) return read;
  const change = cost[1] === 'bind' || cost[1] === 'drain' ? cost[1] : 'spend';
  return { ...read, ap: { change, amount: cost[2] === 'x' ? null : Number(cost[2]) } };
}

export const readFrequency = remembering(parse);

export const frequency: Codec<Frequency> = {
  read: (cell) => readFrequency(text.read(cell)),
  write: (value) => value.text,
};

export const actions: Codec<Move['action']> = {
  read: (cell) => ({ text: text.read(cell), ...costsIn(nameKey(text.read(cell))) }),
  write: (value) => value.text,
};

/** The frequency that an unknown one was probably meant to be. */
export function frequencyMeantBy({ period, text: typed }: Frequency): string | undefined {
  if (period !== 'unknown') return undefined;
  const word = typed.replace(/\s+[-–]\s.*|\bx\s*\d+|\d+\s*x\b/gi, '');
  return /^(eto|oet)$/i.test(word.trim())
    ? 'EOT'
    : nearMiss(
        word,
        ['At-Will', 'Scene', 'Daily', 'Static'].map((name) => ({ name })),
      )?.name;
}
