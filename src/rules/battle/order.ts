import type { Battle, Campaign, Combatant, Creature } from '../campaign';
import { type Game, gameOf } from '../context';
import { stagedSpeed } from '../stages';
import { scaled, type Term, termsOf, total } from '../standing';

export interface Fighter {
  combatant: Combatant;
  creature: Creature;
}

/** A game with a battle on, and its creatures at hand. */
export type Arena = Game & { battle: Battle; byId: ReadonlyMap<string, Creature> };

export function arenaOf(campaign: Campaign): Arena | undefined {
  const { battle } = campaign.shared;
  return (
    battle && {
      ...gameOf(campaign),
      battle,
      byId: new Map(campaign.creatures.map((creature) => [creature.id, creature])),
    }
  );
}

export function initiativeTerms(game: Game, creature: Creature): Term[] {
  return scaled(game, creature, 'initiative', [
    ['Speed', stagedSpeed(game, creature)],
    ...termsOf(game, creature, 'initiative'),
  ]);
}

export function initiative(game: Game, creature: Creature): number {
  return total(initiativeTerms(game, creature));
}

/** Worked out anew each time, so that a change of Speed counts at once (p.226-227). */
export function turnOrder(arena: Arena): Fighter[] {
  const { battle, byId } = arena;
  const ranked = battle.combatants.flatMap((combatant) => {
    const creature = combatant.out ? undefined : byId.get(combatant.id);
    if (!creature) return [];
    const phase = battle.order === 'league' && creature.kind === 'Trainer' ? 0 : 1;
    return { combatant, creature, phase, speed: initiative(arena, creature) };
  });
  return ranked.sort((a, b) => a.phase - b.phase || b.speed - a.speed || b.combatant.rollOff - a.combatant.rollOff);
}

export function combatantOf(battle: Battle | undefined, creature: Creature): Combatant | undefined {
  return battle?.combatants.find((combatant) => combatant.id === creature.id && !combatant.out);
}
