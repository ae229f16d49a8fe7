import { type Context, type Creature, silently } from '../campaign';
import { conditionText } from '../conditions';
import { DAY, minutesToDayStart, REST_MINUTES_PER_DAY } from '../figures';
import { injuryCount } from '../wording';
import { endScene, rest, wait } from './rest';
import { restBlock, restBlockText } from './time';

export function downtimeMinutes(clock: number, dayStartHour: number, days: number): number {
  return minutesToDayStart(clock, dayStartHour) + (days - 1) * DAY;
}

function fingerprint(creature: Creature): string {
  return JSON.stringify({ ...creature, minutesSinceInjury: 0 });
}

/** Plays out every day and night, and tells of them in a few words. */
export function spendDowntime(context: Context, creature: Creature, start: number, minutes: number): void {
  const { settings } = context;
  const { hp, injuries, conditions } = creature;
  const nightly: Context = {
    ...silently(settings),
    note: (who, code, text) => (code === 'moves' || code === 'ap-returned') && context.note(who, code, text),
  };
  const end = start + minutes;
  let clock = start;
  let state = fingerprint(creature);
  while (clock < end) {
    const length = minutesToDayStart(clock, settings.dayStartHour);
    const night = Math.min(length, REST_MINUTES_PER_DAY);
    wait(nightly, creature, clock, length - night);
    rest(nightly, creature, { start: clock + length - night, minutes: night });
    endScene(nightly, creature);
    clock += length;
    // After a whole day that changed nothing, only the 24-hour timer has anything left to do.
    const before = state;
    state = fingerprint(creature);
    if (length === DAY && state === before) break;
  }
  wait(nightly, creature, clock, end - clock);

  const cured = conditions.filter((held) => !creature.conditions.includes(held)).map(conditionText);
  const block = restBlock(settings, creature);
  if (creature.hp > hp) context.note(creature, 'rested', `+${creature.hp - hp} HP from sleep`);
  if (creature.injuries < injuries)
    context.note(creature, 'injury-healed', `${injuryCount(injuries - creature.injuries)} healed`);
  if (cured.length) context.note(creature, 'cured', `no longer ${cured.join(', ')}`);
  if (block && (block !== 'at-cap' || creature.injuries || creature.hp === hp)) {
    context.remark(creature, creature.hp > hp ? 'stopped' : block, restBlockText(settings, creature, block));
  }
}
