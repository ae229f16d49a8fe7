import { nameKey } from '../data/names';
import { freeAp } from '../rules/ap';
import type { Creature, Settings } from '../rules/campaign';
import { newCreature } from '../rules/creature';
import { unhurtHp } from '../rules/health';

/** Gives the fields that a row left blank their meaning. */
export function completeCreature(fields: Partial<Creature>, settings: Settings): Creature {
  const creature = newCreature(fields);
  creature.hp = fields.hp ?? unhurtHp(settings, creature);
  creature.ap = fields.ap ?? freeAp(creature);
  return creature;
}

/** What a blank Kind stands for: a Trainer if another row names it as its Trainer. */
export function kindGuesser(rows: readonly Pick<Creature, 'name' | 'trainer'>[]): (name: string) => Creature['kind'] {
  const owners = new Set(
    rows.flatMap(({ name, trainer }) => (nameKey(trainer) === nameKey(name) ? [] : nameKey(trainer))),
  );
  return (name) => (owners.has(nameKey(name)) ? 'Trainer' : 'Pokémon');
}
