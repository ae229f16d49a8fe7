import { nameKey } from '../data/names';
import { freeAp } from '../rules/ap';
import type { Creature, Settings } from '../rules/campaign';
import { newCreature } from '../rules/creature';
import { unhurtHp } from '../rules/health';

/** A Trainer's AP counts as at most what is neither Bound nor Drained. */
export function usableAp(creature: Creature, typed: number | undefined): number {
  if (typed === undefined) return freeAp(creature);
  return creature.kind === 'Trainer' && !creature.unread?.ap ? Math.min(typed, freeAp(creature)) : typed;
}

/** Gives the fields that a row left blank their meaning. */
export function completeCreature(fields: Partial<Creature>, settings: Settings): Creature {
  const creature = newCreature(fields);
  creature.hp = fields.hp ?? unhurtHp(settings, creature);
  creature.ap = usableAp(creature, fields.ap);
  return creature;
}

/** What a blank Kind stands for: a Trainer if another row names it as its Trainer. */
export function kindGuesser(rows: readonly Pick<Creature, 'name' | 'trainer'>[]): (name: string) => Creature['kind'] {
  const owners = new Set(
    rows.flatMap(({ name, trainer }) => (nameKey(trainer) === nameKey(name) ? [] : nameKey(trainer))),
  );
  return (name) => (owners.has(nameKey(name)) ? 'Trainer' : 'Pokémon');
}
