import * as z from 'zod/mini';
import { combatantOf } from '../../rules/battle/turns';
import type { Creature } from '../../rules/campaign';
import { isFainted } from '../../rules/conditions';
import { traitsOf } from '../../rules/creature';
import { loseHp } from '../../rules/damage';
import * as health from '../../rules/health';
import { findMove, moveBlock } from '../../rules/moves';
import { defineAction, flag, hpAmount } from '../pipeline/define';
import { battleOf, type Draft, living, namedTargets, roundOf } from '../pipeline/draft';

function remindRescuers(draft: Draft, fallen: Creature): void {
  const battle = battleOf(draft);
  for (const ally of draft.campaign.creatures) {
    const near = battle ? combatantOf(battle, ally) : ally.group === fallen.group;
    if (ally === fallen || !near || (ally.group === 'Foe') !== (fallen.group === 'Foe') || isFainted(ally)) continue;
    for (const { name, reminder } of traitsOf(ally)) {
      const use = reminder?.when === 'allyFalls' && findMove(ally, name);
      if (use && !moveBlock(ally, use, roundOf(draft))) draft.remarks.push(`${name} ${ally.name} ${reminder.text}.`);
    }
  }
}

export const damage = defineAction({
  label: 'Damage',
  options: { amount: hpAmount, kind: z.optional(z.enum(['attack', 'other', 'loss'])), critical: flag },
  run(draft, request) {
    const { amount, kind = 'attack', critical } = request;
    let harmed: Creature | undefined;
    for (const target of namedTargets(draft, request)) {
      const { injuries } = target;
      if (amount) loseHp(draft, target, { amount, kind, critical, friendly: battleOf(draft)?.friendly });
      else draft.remark(target, 'no-change', 'takes no damage');
      if (target.injuries > injuries) harmed = target;
    }
    if (harmed && kind === 'attack') remindRescuers(draft, harmed);
    return kind === 'loss' ? `Loss of ${amount} HP` : `${amount} damage`;
  },
});

export const heal = defineAction({
  label: 'Heal',
  options: { amount: hpAmount },
  run(draft, request) {
    for (const target of living(draft, namedTargets(draft, request)))
      health.heal(draft, target, request.amount, 'now', 'healing');
    return `Healing of ${request.amount} HP`;
  },
});

export const tempHp = defineAction({
  label: 'Temporary HP',
  options: { amount: hpAmount },
  run(draft, request) {
    for (const target of living(draft, namedTargets(draft, request)))
      health.gainTempHp(draft, target, request.amount, 'an effect');
    return `${request.amount} Temporary HP`;
  },
});
