import type { ConditionRule, SaveOutcome } from '../../data/conditions';
import type { Combatant, Creature } from '../campaign';
import { cure } from '../conditions';
import type { Context, Game } from '../context';
import { hasType } from '../creature';
import { loseHp } from '../damage';
import { applyEffects } from '../effects';
import { tick } from '../figures';
import { conditionRules, termsOf, total } from '../standing';
import { combatantOf } from './order';

export interface DueSave {
  condition: string;
  at: 'start' | 'end';
  dc: number;
  outcomes: SaveOutcome[];
}

export function saveAgainst(creature: Creature, rule: ConditionRule): DueSave | undefined {
  if (!rule.save) return undefined;
  const { at, outcomes, easierFor } = rule.save;
  const easier = easierFor && hasType(creature, easierFor.type);
  const own = outcomes.map((outcome, place) => (easier && !place ? { ...outcome, from: easierFor.from } : outcome));
  return { condition: rule.name, at, dc: own[0]?.from ?? 0, outcomes: own };
}

export function savesDue(game: Game, creature: Creature, combatant?: Combatant): DueSave[] {
  const rules = conditionRules(game, creature);
  const excused = [...(combatant?.saved ?? []), ...rules.flatMap((rule) => rule.pausesSaves ?? [])];
  return rules.flatMap((rule) => (excused.includes(rule.name) ? [] : (saveAgainst(creature, rule) ?? [])));
}

export function makeSave(context: Context, creature: Creature, rule: ConditionRule, roll: number): void {
  const { outcomes = [], dc = 0 } = saveAgainst(creature, rule) ?? {};
  const terms = termsOf(context, creature, 'saves');
  const outcome = outcomes.find(({ from }) => Math.max(roll + total(terms), 1) >= from) as SaveOutcome;
  context.note(creature, { is: 'saved', roll, terms, dc, outcome: outcome.text });
  for (const { name, needs, ticksPerSave } of conditionRules(context, creature)) {
    if (needs === rule.name && ticksPerSave)
      loseHp(context, creature, {
        amount: ticksPerSave * tick(creature.maxHp),
        kind: 'loss',
        loss: 'condition',
        source: `being ${name}`,
      });
  }
  if (outcome.cures) cure(context, creature, ({ name }) => name === rule.name, 'Save Check');
  applyEffects(context, creature, outcome.effects ?? [], { source: rule.name, waking: 'now' });
  const combatant = combatantOf(context.battle, creature);
  if (!combatant) return;
  combatant.saved = [...(combatant.saved ?? []), rule.name];
  if (outcome.halvesTurn) combatant.hasHalfTurn = true;
  if (outcome.losesTurn) combatant.spent = { standard: 'lost', shift: 'lost', swift: 'lost', ...combatant.spent };
}
