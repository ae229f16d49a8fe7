import * as z from 'zod/mini';
import { CONDITIONS, FAINTED, findCondition } from '../../data/conditions';
import { wordKey } from '../../data/names';
import { findStat, STATS } from '../../data/stats';
import { conditions } from '../../notation/lists';
import { combatantOf, endOfNextTurn, oneRound, saveAgainst, sufferCondition } from '../../rules/battle/turns';
import type { Condition, Creature, Timer } from '../../rules/campaign';
import {
  conditionRules,
  conditionText,
  cure,
  FOR_A_ROUND,
  hasCondition,
  hasMark,
  immunityTo,
  inflict,
  UNTIL_NEXT_TURN,
} from '../../rules/conditions';
import { faint } from '../../rules/damage';
import { tick } from '../../rules/figures';
import { changeStage } from '../../rules/stages';
import { signed } from '../../rules/wording';
import { between, defineAction, lookUp, word, words } from '../pipeline/define';
import { battleOf, type Draft, namedTargets, passes, Refused, targetsOrActor } from '../pipeline/draft';

/** Adds a condition unless the target is immune. */
export function afflict(draft: Draft, target: Creature, condition: Condition, timer?: Omit<Timer, 'ends'>): void {
  draft.need(target, 'types', 'traits');
  const immunity = immunityTo(target, condition.name);
  const needed = findCondition(condition.name)?.needs;
  if (!passes(draft, target, 'immune', immunity && `immune to being ${condition.name} (${immunity})`)) return;
  if (
    !passes(
      draft,
      target,
      'needs',
      needed && !hasCondition(target, needed) && `must be ${needed} for ${condition.name}`,
    )
  )
    return;
  if (condition.name === FAINTED && !hasCondition(target, FAINTED)) faint(draft, target);
  else inflict(draft, target, condition, timer);
}

function timerFor(draft: Draft, target: Creature, { detail }: Condition): Omit<Timer, 'ends'> | undefined {
  const battle = battleOf(draft);
  if (battle && detail === FOR_A_ROUND) return oneRound(battle, target);
  return battle && detail === UNTIL_NEXT_TURN ? endOfNextTurn(battle, target) : undefined;
}

function remove(draft: Draft, target: Creature, wanted: Condition): void {
  const matches = ({ name, detail }: Condition): boolean =>
    (wordKey(name) === wordKey(wanted.name) || findCondition(name)?.worseThan === wanted.name) &&
    (!wanted.detail || wordKey(detail) === wordKey(wanted.detail));
  if (wanted.name === FAINTED && target.hp <= 0)
    draft.remark(target, 'no-change', `stays Fainted at ${target.hp} HP: heal it first`);
  else if (!cure(draft, target, matches, 'removed'))
    draft.remark(target, 'no-change', `is not ${conditionText(wanted)}`);
}

export const condition = defineAction({
  label: 'Condition',
  options: { add: z.optional(words), remove: z.optional(words) },
  run(draft, request) {
    const added = (request.add ?? []).flatMap(conditions.read);
    const removed = (request.remove ?? []).flatMap(conditions.read);
    if (!added.length && !removed.length)
      throw new Refused('bad-request', 'Name a condition in the option "add" or "remove".');
    for (const target of namedTargets(draft, request)) {
      for (const each of removed) remove(draft, target, each);
      for (const each of added) afflict(draft, target, each, timerFor(draft, target, each));
    }
    const listed = (verb: string, list: Condition[]): string[] => list.map((each) => `${verb} ${conditionText(each)}`);
    return `Conditions: ${[...listed('remove', removed), ...listed('add', added)].join(', ')}`;
  },
});

export const stage = defineAction({
  label: 'Stage',
  options: { stat: word, amount: between(-12, 12) },
  run(draft, request) {
    const stat = lookUp(
      'stat',
      request.stat,
      findStat(request.stat),
      STATS.map((name) => ({ name })),
    ).name;
    for (const target of namedTargets(draft, request)) {
      const guarded = request.amount < 0 && hasMark(target, 'Guard Spec') && 'Guard Spec keeps its stages from falling';
      if (passes(draft, target, 'guarded', guarded)) changeStage(draft, target, stat, request.amount);
    }
    return `${stat} ${signed(request.amount)}`;
  },
});

export const save = defineAction({
  label: 'Save Check',
  options: { condition: word, roll: z.optional(between(-20, 100)) },
  run(draft, request) {
    const rule = lookUp('condition', request.condition, findCondition(request.condition), CONDITIONS);
    if (!rule.save) throw new Refused('no-save', `There is no Save Check against being ${rule.name}.`);
    const battle = battleOf(draft);
    for (const target of targetsOrActor(draft, request)) {
      const outcomes = saveAgainst(target, rule)?.outcomes ?? [];
      const roll = request.roll ?? draft.die(20);
      const outcome = outcomes.find(({ from }) => Math.max(roll, 1) >= from);
      if (!outcome || !hasCondition(target, rule.name)) {
        draft.remark(target, 'no-change', `is not ${rule.name}`);
        continue;
      }
      draft.note(target, 'save', `rolled ${roll} against DC ${outcomes[0]?.from}: ${outcome.text}`);
      for (const { name, needs, ticksPerSave } of conditionRules(target)) {
        if (needs === rule.name && ticksPerSave)
          sufferCondition(draft, target, name, ticksPerSave * tick(target.maxHp), !!battle?.friendly);
      }
      if (outcome.cures) cure(draft, target, ({ name }) => name === rule.name, 'Save Check');
      const combatant = combatantOf(battle, target);
      if (!combatant) continue;
      combatant.saved = [...(combatant.saved ?? []), rule.name];
      if (outcome.losesTurn) combatant.spent = { standard: 'lost', shift: 'lost', swift: 'lost', ...combatant.spent };
    }
    return `Save Check against being ${rule.name}`;
  },
});
