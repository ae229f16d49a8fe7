import * as z from 'zod/mini';
import { AP_CHANGES, apBlock, changeAp, returnDrainedAp } from '../../rules/ap';
import type { Creature } from '../../rules/campaign';
import * as care from '../../rules/care/rest';
import { hasDailyUse, healNaturally, naturalHealIsDue, startDay } from '../../rules/care/time';
import { DAY, minutesToDayStart } from '../../rules/figures';
import { dailyLimitText, injuriesLeftToday, removeInjuries } from '../../rules/health';
import { spentForToday } from '../../rules/moves';
import { count, duration, injuryCount } from '../../rules/wording';
import { between, defineAction, flag } from '../pipeline/define';
import { type Draft, everyone, living, namedTargets, outsideBattle, partyTargets, passes } from '../pipeline/draft';
import { advanceClock, movesClock } from './clock';

/** p.252 */
export const AP_PER_INJURY = 2;

function healOneInjury(draft: Draft, creature: Creature, method: 'natural' | 'ap'): void {
  if (!creature.injuries) {
    draft.remark(creature, 'no-change', 'no Injuries to heal');
    return;
  }
  const early =
    !naturalHealIsDue(creature) && `natural healing is due in ${duration(DAY - (creature.minutesSinceInjury ?? 0))}`;
  const objection = method === 'ap' ? apBlock(creature, 'drain', AP_PER_INJURY) : early;
  if (!passes(draft, creature, method === 'ap' ? 'no-ap' : 'too-soon', objection)) return;
  if (
    !passes(
      draft,
      creature,
      'daily-limit',
      !injuriesLeftToday(draft.settings, creature) && dailyLimitText(draft.settings),
    )
  )
    return;
  if (method === 'natural') healNaturally(draft, creature, 'overruled');
  else {
    removeInjuries(draft, creature, 1, 'draining AP', 'overruled');
    changeAp(draft, creature, 'drain', AP_PER_INJURY);
  }
}

export const healInjury = defineAction({
  label: 'Heal an Injury',
  options: { method: z.enum(['natural', 'ap']) },
  run(draft, request) {
    const byAp = request.method === 'ap';
    outsideBattle(draft, 'Healing an Injury');
    const targets = byAp ? namedTargets(draft, request) : partyTargets(draft, request);
    for (const creature of living(draft, targets)) healOneInjury(draft, creature, request.method);
    return byAp ? `Draining ${AP_PER_INJURY} AP for an Injury` : 'Natural healing';
  },
});

function noteDailyReset(draft: Draft, creature: Creature): void {
  const { restMinutesToday, injuriesHealedToday } = creature;
  const used = [
    restMinutesToday && `${duration(restMinutesToday)} of rest`,
    injuriesHealedToday && `${injuryCount(injuriesHealedToday)} healed`,
    ...spentForToday(creature).map((move) => move.name),
    ...new Set(creature.state.dailyUses),
  ].filter(Boolean);
  draft.note(creature, 'day-reset', `daily limits reset${used.length ? ` (${used.join(', ')})` : ''}`);
}

export const newDay = defineAction({
  label: 'New day',
  options: { moveClock: flag },
  mayIdle: true,
  run(draft, request) {
    const { settings } = draft;
    const targets = partyTargets(draft, request);
    const moves = movesClock(settings, request.moveClock ?? false);
    if (moves) outsideBattle(draft, 'Waiting for the day to start');
    for (const creature of targets.filter(hasDailyUse)) noteDailyReset(draft, creature);
    const until = moves ? advanceClock(draft, minutesToDayStart(settings.clock, settings.dayStartHour)) : '';
    for (const creature of targets) {
      // A day that has just started by the clock has done this, and may already have healed an Injury.
      if (!moves) startDay(creature);
      if (settings.newDayReturnsDrainedAp) returnDrainedAp(draft, creature);
      if (!draft.notes.has(creature.id)) draft.remark(creature, 'no-change', 'nothing to reset');
    }
    return `New day for ${count(targets.length, 'creature')}${until && `, after waiting${until.slice(1)}`}`;
  },
});

export const endScene = defineAction({
  label: 'End scene',
  options: {},
  mayIdle: true,
  run(draft) {
    for (const creature of everyone(draft)) care.endScene(draft, creature);
    return 'End of the Scene';
  },
});

export const ap = defineAction({
  label: 'AP',
  options: { change: z.enum(AP_CHANGES), amount: between(1, 1000) },
  run(draft, request) {
    const { change, amount } = request;
    for (const creature of namedTargets(draft, request)) {
      const formula = change === 'spend' && !creature.unread?.ap && creature.locked?.ap;
      if (formula) draft.remark(creature, 'formula', `its AP comes from the formula in ${formula}`);
      else if (passes(draft, creature, 'no-ap', apBlock(creature, change, amount)))
        changeAp(draft, creature, change, amount);
    }
    return `AP: ${change} ${amount}`;
  },
});
