// Shares out the Bag's healing items among those who are short of HP.
import { findItem, ITEM_KINDS, type Item } from '../data/items';
import type { Creature, Stock } from '../rules/campaign';
import { hpOf } from '../rules/effects';

export interface Need {
  creature: Creature;
  hp: number;
}

export function countsOf(bag: readonly Stock[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const stock of bag) {
    const item = findItem(stock.item);
    if (item && stock.count && !stock.locked?.count) counts.set(item, (counts.get(item) ?? 0) + stock.count);
  }
  return counts;
}

function healingOf(item: Item, creature: Creature): number {
  return item.effects.reduce((sum, effect) => sum + (effect.kind === 'heal' ? hpOf(effect.hp, creature) : 0), 0);
}

/** Lower is better. */
type Taste = (item: Item, heals: number, short: number) => number;
const cheapest: Taste = (item, heals, short) => item.price / Math.min(heals, short);
const leastWaste: Taste = (_, heals, short) => (heals >= short ? heals - short : 1000 - heals);

function share(
  needs: readonly Need[],
  bag: readonly Stock[],
  taste: Taste,
): { doses: [Creature, Item][]; short: number; money: number } {
  const counts = countsOf(bag);
  const doses: [Creature, Item][] = [];
  let unmet = 0;
  for (const { creature, hp } of [...needs].sort((a, b) => b.hp - a.hp)) {
    let short = hp;
    let refreshed = !!creature.state.refreshments;
    while (short > 0) {
      const usable = [...counts].flatMap(([item, left]) => {
        const rule = ITEM_KINDS[item.kind];
        const heals = healingOf(item, creature);
        const barred =
          (rule.oncePerHalfHour && refreshed) ||
          (rule.healsAtHalfHp && 2 * (creature.hp + hp - short) > creature.maxHp);
        return left && heals && !barred ? { item, heals, score: taste(item, heals, short) } : [];
      });
      const [pick] = usable.sort((a, b) => a.score - b.score);
      if (!pick) break;
      counts.set(pick.item, (counts.get(pick.item) ?? 0) - 1);
      doses.push([creature, pick.item]);
      refreshed ||= !!ITEM_KINDS[pick.item.kind].oncePerHalfHour;
      short -= pick.heals;
    }
    unmet += Math.max(0, short);
  }
  return { doses, short: unmet, money: doses.reduce((sum, [, item]) => sum + item.price, 0) };
}

export function topUps(needs: readonly Need[], bag: readonly Stock[]): [Creature, Item][] {
  const [thrifty, exact] = [share(needs, bag, cheapest), share(needs, bag, leastWaste)];
  return (exact.short - thrifty.short || exact.money - thrifty.money) < 0 ? exact.doses : thrifty.doses;
}
