import type { ActionCost } from '../../data/frequencies';
import { combatantOf } from '../../rules/battle/order';
import type { Fight } from '../../rules/battle/turns';
import type { Creature, Slot } from '../../rules/campaign';
import { blockedBy, isFainted } from '../../rules/conditions';
import type { Fact } from '../../rules/facts/facts';
import { type Draft, objectIf, objectTo, outsideBattle, Refused } from '../pipeline/draft';

export function fightOf(draft: Draft): Draft & Fight {
  if (!draft.battle) throw new Refused('no-battle', 'No battle is under way. Start one first.');
  return draft as Draft & Fight;
}

export function mustBeConscious(draft: Draft, actor: Creature): void {
  if (isFainted(actor)) objectTo(draft, 'fainted', `${actor.name} is Fainted, and cannot act`);
}

export function mustBeAbleToAct(draft: Draft, actor: Creature): void {
  mustBeConscious(draft, actor);
  const condition = blockedBy(draft, actor, 'actions');
  if (condition) objectTo(draft, 'cannot-act', `${actor.name} is ${condition}, and cannot act`);
}

export function spendSlot(draft: Draft, actor: Creature, slot: Slot): void {
  const combatant = combatantOf(draft.battle, actor);
  if (!combatant) return;
  const spent = combatant.spent[slot];
  if (spent) {
    const fact: Fact = { is: 'actionSpent', slot, how: spent, isTrainer: actor.kind === 'Trainer' };
    if (draft.settings.enforceActions) objectIf(draft, actor, fact);
    else draft.remark(actor, fact);
  }
  combatant.spent[slot] = 'used';
  if (combatant.hasHalfTurn && (slot === 'standard' || slot === 'shift'))
    combatant.spent = { standard: 'lost', shift: 'lost', ...combatant.spent };
}

/** Charges a combatant for an action. Outside the order, nothing is counted. */
export function spendAction(draft: Draft, actor: Creature, cost: ActionCost, what: string, interrupts = false): void {
  const { battle } = draft;
  if (cost === 'extended') outsideBattle(draft, what);
  if (!battle || cost === 'free' || cost === 'extended') return;
  for (const slot of cost === 'full' ? (['standard', 'shift'] as const) : [cost]) spendSlot(draft, actor, slot);
  if (!combatantOf(battle, actor)) draft.remark(actor, { is: 'actsOutsideOrder' });
  else if (battle.turnOf !== actor.id && !interrupts) draft.remark(actor, { is: 'outOfTurn' });
}
