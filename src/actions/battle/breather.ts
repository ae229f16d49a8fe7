import * as z from 'zod/mini';
import { findCondition, TRIPPED, VULNERABLE } from '../../data/conditions';
import { endOfNextTurn } from '../../rules/battle/turns';
import type { Creature } from '../../rules/campaign';
import { conditionRules, cure, endsOn, inflict, UNTIL_NEXT_TURN } from '../../rules/conditions';
import { skillOf } from '../../rules/creature';
import { gainStamina } from '../../rules/damage';
import { rollCheck } from '../../rules/dice';
import { triggerAbilities } from '../../rules/effects';
import { loseTempHp } from '../../rules/health';
import { clearStages } from '../../rules/stages';
import { between, defineAction, flag, word, words } from '../pipeline/define';
import { battleOf, type Draft, findPayer, objectTo, oneTarget, roundOf, targetsOrActor } from '../pipeline/draft';
import { mustBeAbleToAct, mustBeConscious, spendAction } from './turn-costs';

/** p.245 */
export const BREATHER_DC = 12;

export const BREATHER_OPTIONS = { curseLifted: flag, without: z.optional(words), roll: z.optional(between(-20, 1000)) };

interface Choices {
  curseLifted?: boolean;
  without?: string[];
}

function leaveOpen(draft: Draft, creature: Creature, names: string[]): void {
  const battle = battleOf(draft);
  if (!battle) return;
  for (const name of names)
    inflict(draft, creature, { name, detail: UNTIL_NEXT_TURN }, endOfNextTurn(battle, creature));
}

/** With the Combat Medic's Primer it `holdsGround`: no fleeing and no Trip. */
export function catchBreath(draft: Draft, creature: Creature, choices: Choices, holdsGround = false): void {
  const heldBySource = (name: string): boolean => !!findCondition(name)?.heldBySource;
  clearStages(draft, creature, 'breather');
  loseTempHp(draft, creature, 'breather');
  cure(
    draft,
    creature,
    (held) => endsOn('breather', held) || (!!choices.curseLifted && heldBySource(held.name)),
    'breather',
  );
  for (const { name } of creature.conditions.filter((held) => heldBySource(held.name))) {
    draft.remark(
      creature,
      'curse-stays',
      `still ${name}: the Curse lifts only if its source is knocked out or over 12 m away`,
    );
  }
  triggerAbilities(draft, creature, 'breather', roundOf(draft), choices.without ?? []);
  gainStamina(draft, creature);
  leaveOpen(draft, creature, holdsGround ? [VULNERABLE] : [TRIPPED, VULNERABLE]);
  if (battleOf(draft) && !holdsGround) {
    draft.note(creature, 'flee', 'move it as far from all enemies as its best movement allows');
  }
}

export function passesCheck(draft: Draft, helper: Creature, skill: string, typed: number | undefined): boolean {
  if (typed === undefined) draft.need(helper, 'skills');
  const roll = typed ?? rollCheck(draft.die, skillOf(helper, skill));
  const passed = roll >= BREATHER_DC;
  draft.note(
    helper,
    'check',
    `${skill} check of ${roll} against DC ${BREATHER_DC}: ${passed ? 'success' : 'it fails, with no effect'}`,
  );
  return passed;
}

export const breather = defineAction({
  label: 'Breather',
  options: { ...BREATHER_OPTIONS, assistant: z.optional(word) },
  run(draft, request) {
    if (request.assistant === undefined) {
      for (const creature of targetsOrActor(draft, request)) {
        mustBeConscious(draft, creature);
        spendAction(draft, creature, 'full', 'A breather');
        for (const rule of conditionRules(creature).filter(({ hindersBreather }) => hindersBreather)) {
          draft.remark(creature, 'needs-help', `being ${rule.name}, the book wants a save or an assistant first`);
        }
        catchBreath(draft, creature, request);
      }
      return 'Take a Breather';
    }
    const target = oneTarget(draft, request);
    const assistant = findPayer(draft, request.assistant);
    if (assistant.kind !== 'Trainer') objectTo(draft, 'not-trainer', 'Only a Trainer can assist a breather');
    mustBeAbleToAct(draft, assistant);
    mustBeConscious(draft, target);
    spendAction(draft, assistant, 'full', 'Assisting');
    spendAction(draft, target, 'full', 'A breather', true);
    if (passesCheck(draft, assistant, 'Command', request.roll)) {
      catchBreath(draft, target, request);
      leaveOpen(draft, assistant, [TRIPPED, VULNERABLE]);
      draft.remark(assistant, 'flee', `flees with ${target.name}, at the slower one's speed`);
    }
    return `${assistant.name} helps ${target.name} take a breather`;
  },
});
