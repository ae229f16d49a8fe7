// The best mix of rest and Center visits: a depth-first search over when each visit starts and who goes in.

import type { Creature } from '../rules/campaign';
import { rest, visitCenter, visitMinutes, wait } from '../rules/care/rest';
import { isFainted } from '../rules/conditions';
import { silently } from '../rules/context';
import { centerMinutes, DAY, HALF_HOUR, minutesToDayStart } from '../rules/figures';
import { hpCap, injuriesLeftToday } from '../rules/health';
import { campLegs, type Leg, slowestRest } from './camp';
import { ailmentOf, HORIZON_MINUTES, isFit, type Quest, type Search, standIn } from './goal';

/** Creatures moved through time before the search settles for the best plan so far. Small parties never get there. */
const EFFORT = 20000;
const MOST_VISITS = 40;
const FEW_PATIENTS = 3;

interface Position {
  clock: number;
  unfit: Creature[];
  legs: Leg[];
}

/** The daily limit alone keeps the party until this minute. */
function earliestFinish({ settings, goal }: Quest, { clock, unfit }: Position): number {
  let days = 0;
  for (const creature of unfit) {
    const beyondToday = creature.injuries - goal.maxInjuries - injuriesLeftToday(settings, creature);
    if (beyondToday > 0) days = Math.max(days, Math.ceil(beyondToday / settings.injuriesHealedPerDay));
  }
  return days ? clock + minutesToDayStart(clock, settings.dayStartHour) + (days - 1) * DAY : clock;
}

/** Now; when a timer shortens somebody's visit; and so that somebody is treated as the day starts. */
function worthwhileDelays({ settings }: Quest, { clock, unfit }: Position): number[] {
  const dayStart = minutesToDayStart(clock, settings.dayStartHour);
  const delays = new Set([0, dayStart]);
  for (const { injuries, minutesSinceInjury, bandageMinutesLeft } of unfit) {
    if (!injuries) continue;
    delays.add(DAY - (minutesSinceInjury ?? 0)).add(bandageMinutesLeft);
    delays.add(dayStart - centerMinutes(injuries)).add(dayStart - centerMinutes(injuries - 1));
  }
  // Whoever stays out of a visit cannot rest during it, so a little rest first can pay.
  if (unfit.length > 1) for (let halfHours = 1; halfHours <= 4; halfHours++) delays.add(halfHours * HALF_HOUR);
  return [...delays].filter((delay) => delay >= 0 && delay <= dayStart).sort((a, b) => a - b);
}

function wouldGain(quest: Quest, creature: Creature, clock: number): boolean {
  const { settings, goal } = quest;
  const freshDay = centerMinutes(creature.injuries) >= minutesToDayStart(clock, settings.dayStartHour);
  const mends =
    creature.injuries > 0 &&
    (injuriesLeftToday(settings, creature) > 0 || (freshDay && settings.injuriesHealedPerDay > 0));
  return (
    mends ||
    !!ailmentOf(goal, creature) ||
    creature.hp < hpCap(quest, creature) ||
    (goal.awake && isFainted(creature) && creature.hp > 0)
  );
}

/** Who might go in: all who would be out by a given time, or any of a very few, so that later visits line up. */
function admissions(gaining: readonly Creature[]): Creature[][] {
  if (gaining.length <= FEW_PATIENTS) {
    const all = 2 ** gaining.length - 1;
    return Array.from({ length: all }, (_, leftOut) => gaining.filter((_, at) => (all - leftOut) & (1 << at)));
  }
  const lengths = [...new Set(gaining.map(({ injuries }) => centerMinutes(injuries)))].sort((a, b) => b - a);
  return lengths.map((minutes) => gaining.filter(({ injuries }) => centerMinutes(injuries) <= minutes));
}

function advanced(quest: Quest, from: Position, leg: Leg): Position {
  const context = silently(quest);
  const moved = from.unfit.map(standIn);
  for (const creature of moved) {
    if (leg.kind === 'rest') rest(context, creature, { start: from.clock, minutes: leg.minutes });
    else if (leg.ids.includes(creature.id)) visitCenter(context, creature, from.clock, leg.minutes);
    else wait(context, creature, from.clock, leg.minutes);
  }
  return {
    clock: from.clock + leg.minutes,
    unfit: moved.filter((creature) => !isFit(quest.goal, creature)),
    legs: [...from.legs, leg],
  };
}

export interface CenterPlan {
  minutes: number;
  /** What one unbroken rest would take, with no visit. It may be Infinity. */
  minutesByRest: number;
  /** Up to the end of the last visit. */
  last: Position;
}

export function* searchVisits(
  quest: Quest,
  creatures: readonly Creature[],
  clock: number,
): Search<CenterPlan | undefined> {
  let last: Position | undefined;
  let minutesByRest = Number.POSITIVE_INFINITY;
  let deadline = clock + HORIZON_MINUTES;
  let effort = 0;

  function* explore(position: Position, visits: number): Search<void> {
    const earliest = earliestFinish(quest, position);
    if (earliest >= deadline) return;
    const resting = slowestRest(quest, position.unfit, position.clock, deadline - position.clock);
    if (!visits) minutesByRest = resting;
    if (position.clock + resting < deadline) [deadline, last] = [position.clock + resting, position];
    for (const delay of visits < MOST_VISITS ? worthwhileDelays(quest, position) : []) {
      if (effort > EFFORT || Math.max(earliest, position.clock + delay + centerMinutes(0)) >= deadline) return;
      const arrival = delay ? advanced(quest, position, { kind: 'rest', minutes: delay }) : position;
      const gaining = arrival.unfit.filter((creature) => wouldGain(quest, creature, arrival.clock));
      effort += position.unfit.length;
      for (const patients of admissions(gaining)) {
        const [minutes, ids] = [visitMinutes(patients), patients.map(({ id }) => id)];
        if (arrival.clock + minutes >= deadline) continue;
        effort += 2 * arrival.unfit.length;
        yield;
        yield* explore(advanced(quest, arrival, { kind: 'center', minutes, ids }), visits + 1);
      }
    }
  }

  yield* explore({ clock, unfit: creatures.filter((creature) => !isFit(quest.goal, creature)), legs: [] }, 0);
  return last && { minutes: deadline - clock, minutesByRest, last };
}

export function* centerLegs(quest: Quest, creatures: readonly Creature[], clock: number): Search<Leg[] | undefined> {
  const last = (yield* searchVisits(quest, creatures, clock))?.last;
  return last && [...last.legs, ...(campLegs(quest, last.unfit, last.clock) ?? [])];
}
