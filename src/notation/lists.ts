import { CONDITIONS, findCondition } from '../data/conditions';
import { nearMiss } from '../data/names';
import { findStat, STATS } from '../data/stats';
import { findType } from '../data/types';
import type { Condition, Creature } from '../rules/campaign';
import { conditionText } from '../rules/conditions';
import { MAX_STAGE, stagesText } from '../rules/stages';
import { type Codec, quoted, Unreadable } from './cells';
import { list, listOf } from './entries';

/** Unknown words are kept as typed, brackets and all. */
export function readCondition(entry: string): Condition {
  const plain = findCondition(entry);
  if (plain) return { name: plain.name, detail: '' };
  const [, name = '', detail = ''] = /^([^([]*)[([](.*)[)\]]$/.exec(entry) ?? [];
  const detailed = findCondition(name);
  return detailed ? { name: detailed.name, detail: detail.trim() } : { name: entry, detail: '' };
}

export const conditions = listOf({
  read: readCondition,
  write: conditionText,
  isKnown: (entry) => !!findCondition(readCondition(entry).name),
});

/** The book's condition that an unknown word was probably meant to be. */
export function conditionMeantBy({ name }: Condition): string | undefined {
  return findCondition(name) ? undefined : nearMiss(name, CONDITIONS)?.name;
}

export const types = listOf({ read: (entry) => entry, write: (entry) => entry, isKnown: (entry) => !!findType(entry) });

export const stages: Codec<Creature['stages']> = {
  read(cell) {
    const read: Creature['stages'] = {};
    for (const entry of list.read(cell === 0 ? '' : cell)) {
      const [number = ''] = /[+\-−–]?\s*\d+/.exec(entry) ?? [];
      const stat = findStat(entry.replace(number, '').replace(/\bCS\b/i, ''));
      const amount = Number(number.replace(/\s/g, '').replace(/[−–]/, '-'));
      if (!stat || !number || Math.abs(amount) > MAX_STAGE) {
        throw new Unreadable(
          `has ${quoted(entry)}`,
          `Type stages from -6 to +6 like "Atk +2, Spd -1", of ${STATS.join(' ')}`,
        );
      }
      read[stat.name] = amount;
    }
    return read;
  },
  write: stagesText,
};
