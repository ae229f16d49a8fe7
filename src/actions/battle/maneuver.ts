import * as z from 'zod/mini';
import { findManeuver, MANEUVERS, type Maneuver, type Outcome, type Trick } from '../../data/maneuvers';
import { finder } from '../../data/names';
import { endOfNextTurn, oneRound } from '../../rules/battle/turns';
import type { Creature } from '../../rules/campaign';
import { blockedBy, FOR_A_ROUND, setTimer } from '../../rules/conditions';
import { loseTempHp } from '../../rules/health';
import { defineAction, flag, lookUp, word } from '../pipeline/define';
import { battleOf, type Draft, findPayer, objectTo, oneTarget, Refused } from '../pipeline/draft';
import { afflict } from './afflictions';
import { mustBeAbleToAct, spendAction, spendSlot } from './turn-costs';

export function trickKey(trick: Trick, target: Creature): string {
  return `${trick.name}@${target.id}`;
}

/** Such as `AC 6, then opposed Combat or Stealth`. */
export function checksOf(maneuver: Maneuver, trick?: Trick): string {
  const skills = trick?.skills ?? maneuver.skills;
  return maneuver.ac ? `AC ${maneuver.ac}${skills ? `, then opposed ${skills}` : ''}` : (skills ?? '');
}

function spendTrick(draft: Draft, user: Creature, target: Creature, maneuver: Maneuver, name = ''): Trick | undefined {
  if (!maneuver.tricks) return undefined;
  if (!name) {
    throw new Refused(
      'bad-request',
      `The option "trick" must be one of: ${maneuver.tricks.map((trick) => trick.name).join(', ')}.`,
    );
  }
  const trick = lookUp('trick', name, finder(maneuver.tricks)(name), maneuver.tricks);
  const tried = user.state.tricks ?? [];
  if (tried.includes(trickKey(trick, target))) {
    objectTo(draft, 'once-a-scene', `${user.name} has already tried ${trick.name} on ${target.name} this Scene`);
  } else user.state.tricks = [...tried, trickKey(trick, target)];
  return trick;
}

function land(draft: Draft, user: Creature, target: Creature, outcome: Outcome): void {
  const battle = battleOf(draft);
  const timer =
    battle && outcome.lasts && (outcome.lasts === 'round' ? oneRound(battle, user) : endOfNextTurn(battle, user));
  if (outcome.inflicts) {
    const condition = { name: outcome.inflicts, detail: outcome.lasts ? FOR_A_ROUND : '' };
    for (const affected of outcome.mutual ? [target, user] : [target])
      afflict(draft, affected, { ...condition }, timer);
  }
  if (outcome.stripsTempHp) loseTempHp(draft, target, 'terrorized');
  if (outcome.mark && timer) {
    setTimer(target, outcome.mark, timer);
    draft.note(target, 'mark', `${outcome.mark} ${FOR_A_ROUND}`);
  }
  if (outcome.reminder) draft.remark(user, 'reminder', outcome.reminder);
}

export const maneuver = defineAction({
  label: 'Maneuver',
  options: { name: word, trick: z.optional(word), won: flag },
  run(draft, request) {
    const rule = lookUp('maneuver', request.name, findManeuver(request.name), MANEUVERS);
    const user = findPayer(draft, request.by);
    const target = rule.needsTarget || request.targets ? oneTarget(draft, request) : user;
    if (rule.needsTarget && target === user)
      throw new Refused('bad-request', `${rule.name} needs another creature in "targets".`);
    if (rule.needsTarget && request.won === undefined) {
      throw new Refused('bad-request', `Say whether it worked, with the option "won" (${checksOf(rule)}).`);
    }
    if (rule.trainersOnly && user.kind !== 'Trainer') objectTo(draft, 'not-trainer', `Only a Trainer can ${rule.name}`);
    mustBeAbleToAct(draft, user);
    const barring = rule.interrupt && blockedBy(user, rule.interrupt);
    if (barring) objectTo(draft, 'cannot-act', `${user.name} is ${barring}, so no ${rule.name}`);
    if (rule.interrupt === 'opportunity') spendSlot(draft, user, 'opportunity');
    spendAction(draft, user, rule.cost, rule.name, !!rule.interrupt);

    const trick = spendTrick(draft, user, target, rule, request.trick);
    const checks = checksOf(rule, trick);
    const won = request.won ?? true;
    const title = trick ? `${rule.name}: ${trick.name}` : rule.name;
    draft.note(user, 'maneuver', checks ? `${won ? 'succeeds' : 'fails'} (${checks})` : `uses ${title}`);
    if (won) land(draft, user, target, trick ?? rule);
    if (rule.provokes)
      draft.remarks.push(`This provokes an Attack of Opportunity from each other foe next to ${user.name}.`);
    return `${user.name} tries ${title}${target === user ? '' : ` on ${target.name}`}`;
  },
});
