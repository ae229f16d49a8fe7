import * as z from 'zod/mini';
import type { Amount } from '../../data/effects';
import { amountText } from '../../notation/amounts';
import { combatantOf } from '../../rules/battle/state';
import type { Creature } from '../../rules/campaign';
import { isFainted } from '../../rules/conditions';
import { loseHp } from '../../rules/damage';
import { hpOf } from '../../rules/figures';
import * as health from '../../rules/health';
import { findMove, moveBlock } from '../../rules/moves';
import { traitsOf } from '../../rules/standing';
import { count } from '../../rules/wording';
import { defineAction, flag, hpAmount } from '../pipeline/define';
import { type Draft, living, namedTargets } from '../pipeline/draft';

function remindRescuers(draft: Draft, fallen: Creature): void {
  const { battle } = draft;
  for (const ally of draft.campaign.creatures) {
    const near = battle ? combatantOf(battle, ally) : ally.group === fallen.group;
    if (ally === fallen || !near || (ally.group === 'Foe') !== (fallen.group === 'Foe') || isFainted(ally)) continue;
    for (const { name, reminder } of traitsOf(draft, ally)) {
      const use = reminder?.when === 'allyFalls' && findMove(draft, ally, name);
      if (use && !moveBlock(draft, ally, use)) draft.remarks.push(`${name} ${ally.name} ${reminder.text}.`);
    }
  }
}

function hpText(amount: Amount): string {
  if (typeof amount !== 'object') return `${amount} HP`;
  return 'ticks' in amount ? count(amount.ticks, 'Tick') : `${amountText(amount)} of Max HP`;
}

export const damage = defineAction({
  label: 'Damage',
  story: 'effects',
  options: { amount: hpAmount, kind: z.optional(z.enum(['attack', 'other', 'loss'])), critical: flag },
  run(draft, request) {
    const { amount, kind = 'attack', critical } = request;
    let harmed: Creature | undefined;
    for (const target of namedTargets(draft, request)) {
      const { injuries } = target;
      if (hpOf(amount, target)) loseHp(draft, target, { amount: hpOf(amount, target), kind, critical });
      else draft.remark(target, { is: 'unhurt' });
      if (target.injuries > injuries) harmed = target;
    }
    if (harmed && kind === 'attack') remindRescuers(draft, harmed);
    return kind === 'loss'
      ? `Loss of ${hpText(amount)}`
      : typeof amount === 'number'
        ? `${amount} damage`
        : `Damage of ${hpText(amount)}`;
  },
});

export const heal = defineAction({
  label: 'Heal',
  story: 'effects',
  options: { amount: hpAmount },
  run(draft, request) {
    for (const target of living(draft, namedTargets(draft, request)))
      health.heal(draft, target, hpOf(request.amount, target), 'now', 'healing');
    return `Healing of ${hpText(request.amount)}`;
  },
});

export const tempHp = defineAction({
  label: 'Temporary HP',
  story: 'effects',
  options: { amount: hpAmount },
  run(draft, request) {
    for (const target of living(draft, namedTargets(draft, request)))
      health.gainTempHp(draft, target, hpOf(request.amount, target), 'an effect');
    return `Temporary HP: ${hpText(request.amount)}`;
  },
});
