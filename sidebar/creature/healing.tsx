import type { VNode } from 'preact';
import { AP_PER_INJURY } from '../../src/actions/care/upkeep';
import type { Creature, Settings } from '../../src/rules/campaign';
import { naturalHealIsDue, restBlock, restBlockText, restRate } from '../../src/rules/care/time';
import { DAY, REST_MINUTES_PER_DAY } from '../../src/rules/figures';
import { hpCap } from '../../src/rules/health';
import { duration } from '../../src/rules/wording';
import { Button } from '../parts/controls';
import { useDesk } from '../state/desk';

function factsOf(settings: Settings, creature: Creature): [string, string | false][] {
  const { injuries, maxHp, minutesSinceInjury, state } = creature;
  const block = restBlock(settings, creature);
  const natural = naturalHealIsDue(creature) ? 'due now' : `in ${duration(DAY - (minutesSinceInjury ?? 0))}`;
  return [
    ['Max HP', hpCap(settings, creature) < maxHp ? `${maxHp}, capped at ${hpCap(settings, creature)}` : `${maxHp}`],
    [
      'HP per half hour of rest',
      block === 'too-injured' ? `none: ${restBlockText(settings, creature, block)}` : `${restRate(creature)}`,
    ],
    ['Rest left today', duration(Math.max(0, REST_MINUTES_PER_DAY - creature.restMinutesToday))],
    ['Injuries healed today', `${creature.injuriesHealedToday} of ${settings.injuriesHealedPerDay}`],
    ['Natural healing', injuries > 0 && natural],
    ['Wakes', !!state.wakeMinutes && `in ${duration(state.wakeMinutes)}`],
  ];
}

export function Healing({ creature }: { creature: Creature }): VNode {
  const { campaign, store } = useDesk();
  const healBy = (method: 'natural' | 'ap') => () =>
    store.act({ action: 'healInjury', method, targets: [creature.id] });
  return (
    <>
      <dl class="facts">
        {factsOf(campaign.settings, creature).map(
          ([term, value]) =>
            value && (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {creature.injuries > 0 && (
        <div class="row">
          <Button onClick={healBy('natural')}>Heal naturally</Button>
          {creature.kind === 'Trainer' && <Button onClick={healBy('ap')}>Drain {AP_PER_INJURY} AP to heal</Button>}
        </div>
      )}
    </>
  );
}
