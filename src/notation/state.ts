import type { CreatureState } from '../rules/campaign';
import type { Cell, Codec } from './cells';

/** What a row said when we last wrote to it: how edits by hand are noticed. */
export interface Seen {
  name?: string;
  injuries?: number;
}

type Test = (value: unknown) => boolean;
type Json = Record<string, unknown>;

const isText: Test = (value) => typeof value === 'string';
const isCount: Test = (value) => Number.isInteger(value) && Number(value) >= 0;
const isObject = (value: unknown): value is Json => typeof value === 'object' && !!value && !Array.isArray(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);

// Checked by hand, since cell functions read this column too and must not load zod.
const KNOWN: Record<keyof (CreatureState & Seen), Test> = {
  name: isText,
  injuries: isCount,
  wakeMinutes: isCount,
  tempHpMinutes: isCount,
  poisonTurns: isCount,
  refreshments: listOf(isCount),
  timers: listOf((timer) => isObject(timer) && isText(timer.ends)),
  tricks: listOf(isText),
  sceneUses: listOf(isText),
  dailyUses: listOf(isText),
  movesToday: listOf(isText),
  treatedToday: listOf(isText),
  importedAs: isText,
  importedNames: listOf(isText),
};

/** Whatever is damaged counts as cleared, which is always safe. */
function parse(cell: Cell): CreatureState & Seen {
  if (cell === '') return {};
  try {
    const json: unknown = JSON.parse(String(cell));
    if (!isObject(json)) return {};
    for (const key of Object.keys(json) as (keyof typeof KNOWN)[])
      if (KNOWN[key]?.(json[key]) === false) delete json[key];
    return json;
  } catch {
    return {};
  }
}

export const state: Codec<CreatureState> = {
  read(cell) {
    const { name: _name, injuries: _injuries, ...rest } = parse(cell);
    return rest;
  },
  write: (value) => JSON.stringify(value),
};

export function readSeen(cell: Cell): Seen {
  const { name, injuries } = parse(cell);
  return { name, injuries };
}

export function withSeen(cell: Cell, seen: Seen): string {
  return JSON.stringify({ ...seen, ...state.read(cell) });
}
