// What a turn gives and costs a creature.

import type { Creature } from '../campaign';
import { isDead, isFainted } from '../conditions';
import type { Context } from '../context';
import { loseHp } from '../damage';
import { HEAVILY_INJURED, hpOf, tick } from '../figures';
import { heal } from '../health';
import { conditionRules, standingOf } from '../standing';

/** Leftovers, Leech Seed and the like. */
export function applyRecurring(context: Context, creature: Creature): void {
  for (const { change, hp, source } of standingOf(context, creature, 'eachTurn')) {
    if (isFainted(creature)) return;
    const amount = hpOf(hp, creature);
    const fed = context.byId.get(source.held?.source ?? '');
    if (change === 'heal') heal(context, creature, amount, 'now', source.name);
    else if (
      loseHp(context, creature, {
        amount,
        kind: 'loss',
        loss: source.held ? 'condition' : 'other',
        source: source.name,
      }) &&
      fed &&
      !isFainted(fed)
    )
      heal(context, fed, amount, 'now', `${creature.name} being ${source.name}`);
  }
}

/** `standard` is what became of its Standard Action. */
export function sufferConditions(context: Context, creature: Creature, standard: 'used' | 'lost' | undefined): void {
  for (const { name, turnLoss } of conditionRules(context, creature)) {
    const held = creature.conditions.find((own) => own.name === name);
    if (!turnLoss || !held || isFainted(creature)) continue;
    const doses = held.count ?? 0;
    const doubles = 'doublingFrom' in turnLoss;
    const amount = doubles ? turnLoss.doublingFrom * 2 ** doses : turnLoss.ticks * tick(creature.maxHp);
    const isDue = standard === 'used' || (standard === 'lost' && turnLoss.ifPrevented);
    const lost =
      isDue && loseHp(context, creature, { amount, kind: 'loss', loss: 'condition', source: `being ${name}` });
    if (doubles) held.count = lost ? doses + 1 : undefined;
  }
}

/** p.250 */
export function payForActing(context: Context, creature: Creature): void {
  if (creature.injuries < HEAVILY_INJURED || isDead(creature)) return;
  loseHp(context, creature, {
    amount: creature.injuries,
    kind: 'loss',
    loss: 'acting',
    source: 'acting while Heavily Injured',
  });
}
