import { leavesSomeOut } from '../../src/actions/care/everyday';
import type { Creature } from '../../src/rules/campaign';
import { travels } from '../../src/rules/creature';
import type { Desk } from './desk';

/** Those whom a party action takes. */
export function inScope({ campaign, narrowed }: Pick<Desk, 'campaign' | 'narrowed'>): Creature[] {
  const ticked = new Set(narrowed);
  return campaign.creatures.filter((creature) => (narrowed ? ticked.has(creature.id) : travels(creature)));
}

export function isPartOfParty({ campaign, narrowed }: Pick<Desk, 'campaign' | 'narrowed'>): boolean {
  return leavesSomeOut(campaign, narrowed);
}

/** Such as `all 28`, `3 ticked` or `Cinder`. */
export function scopeText(desk: Pick<Desk, 'campaign' | 'narrowed'>): string {
  const creatures = inScope(desk);
  if (creatures.length < 2) return creatures[0]?.name ?? 'nobody';
  return isPartOfParty(desk) ? `${creatures.length} ticked` : `all ${creatures.length}`;
}

export function toggled<Item>(list: readonly Item[], item: Item, on: boolean): Item[] {
  return [...list.filter((other) => other !== item), ...(on ? [item] : [])];
}
