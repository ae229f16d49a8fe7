import type { Context, Creature } from './campaign';
import { sceneAp } from './figures';

export const AP_CHANGES = ['spend', 'bind', 'unbind', 'drain'] as const;
export type ApChange = (typeof AP_CHANGES)[number];

/** What is neither Bound nor Drained. Pokémon have none (p.221). */
export function freeAp(creature: Creature): number {
  return creature.kind === 'Trainer' ? sceneAp(creature.level, creature.drainedAp, creature.boundAp) : 0;
}

/** Why the rules do not allow this, if they do not. */
export function apBlock(creature: Creature, change: ApChange, amount: number): string | undefined {
  if (creature.kind !== 'Trainer') return 'only a Trainer has AP';
  if (creature.unread?.ap) return undefined;
  const [has, what] = {
    spend: [creature.ap, 'left'] as const,
    bind: [creature.ap, 'left'] as const,
    unbind: [creature.boundAp, 'Bound'] as const,
    drain: [freeAp(creature), 'neither Bound nor Drained'] as const,
  }[change];
  return has < amount ? `cannot ${change} ${amount} AP with ${has} ${what}` : undefined;
}

export function changeAp(context: Context, creature: Creature, change: ApChange, amount: number, cause?: string): void {
  context.need(creature, 'ap');
  if (change === 'unbind') {
    const freed = Math.min(amount, creature.boundAp);
    creature.boundAp -= freed;
    creature.ap = Math.max(creature.ap, Math.min(creature.ap + freed, freeAp(creature)));
  } else {
    if (change === 'bind') creature.boundAp += amount;
    if (change === 'drain') creature.drainedAp += amount;
    creature.ap = Math.max(0, creature.ap - amount);
  }
  context.note(creature, 'ap', `${change}s ${amount} AP${cause ? ` for ${cause}` : ''}`);
}

export function returnSpentAp(context: Context, creature: Creature): void {
  if (creature.kind !== 'Trainer' || creature.locked?.ap || creature.ap >= freeAp(creature)) return;
  context.note(creature, 'ap-returned', `${freeAp(creature) - creature.ap} AP back`);
  creature.ap = freeAp(creature);
}

export function returnDrainedAp(context: Context, creature: Creature): void {
  const drained = creature.drainedAp;
  if (!drained) {
    returnSpentAp(context, creature);
    return;
  }
  creature.drainedAp = 0;
  creature.ap = Math.max(creature.ap, freeAp(creature));
  context.note(creature, 'ap-returned', `${drained} Drained AP back`);
}
