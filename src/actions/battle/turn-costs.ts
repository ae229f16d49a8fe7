import type { ActionCost } from '../../data/maneuvers';
import { combatantOf, type Field } from '../../rules/battle/turns';
import type { Creature, Slot } from '../../rules/campaign';
import { blockedBy, isFainted } from '../../rules/conditions';
import { battleOf, type Draft, objectTo, outsideBattle, Refused } from '../pipeline/draft';

export const SLOT_NAMES: Record<Slot, string> = {
  standard: 'Standard Action',
  shift: 'Shift Action',
  swift: 'Swift Action',
  opportunity: 'Attack of Opportunity',
};

export function fieldOf(draft: Draft): Field {
  const battle = battleOf(draft);
  if (!battle) throw new Refused('no-battle', 'No battle is under way. Start one first.');
  return { battle, creatures: draft.byId };
}

export function mustBeConscious(draft: Draft, actor: Creature): void {
  if (isFainted(actor)) objectTo(draft, 'fainted', `${actor.name} is Fainted, and cannot act`);
}

export function mustBeAbleToAct(draft: Draft, actor: Creature): void {
  mustBeConscious(draft, actor);
  const condition = blockedBy(actor, 'actions');
  if (condition) objectTo(draft, 'cannot-act', `${actor.name} is ${condition}, and cannot act`);
}

export function spendSlot(draft: Draft, actor: Creature, slot: Slot): void {
  const combatant = combatantOf(battleOf(draft), actor);
  if (!combatant) return;
  const spent = combatant.spent[slot];
  if (spent) {
    const trade = (slot === 'shift' || slot === 'swift') && !combatant.spent.standard;
    const fact = `has ${spent === 'used' ? 'already used' : 'lost'} ${actor.kind === 'Trainer' ? 'their' : 'its'} ${SLOT_NAMES[slot]} this round`;
    if (!draft.settings.enforceActions) draft.remark(actor, 'action-spent', fact);
    else
      objectTo(
        draft,
        'action-spent',
        `${actor.name} ${fact}${trade ? ', though the Standard Action may be traded for another' : ''}`,
      );
  }
  combatant.spent[slot] = 'used';
}

/** Charges a combatant for an action. Outside the order, nothing is counted. */
export function spendAction(draft: Draft, actor: Creature, cost: ActionCost, what: string, interrupts = false): void {
  const battle = battleOf(draft);
  if (cost === 'extended') outsideBattle(draft, what);
  if (!battle || cost === 'free' || cost === 'extended') return;
  for (const slot of cost === 'full' ? (['standard', 'shift'] as const) : [cost]) spendSlot(draft, actor, slot);
  if (!combatantOf(battle, actor)) draft.remark(actor, 'not-in-battle', 'is not in the turn order');
  else if (battle.turnOf !== actor.id && !interrupts) draft.remark(actor, 'out-of-turn', 'acts out of turn');
}
