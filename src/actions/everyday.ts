import type { Campaign, Settings } from '../rules/campaign';
import { travels } from '../rules/creature';
import { DAY, minutesToDayStart, REST_MINUTES_PER_DAY } from '../rules/figures';
import type { Request } from './registry';

// What the menu, the sidebar and typed commands mean by Sleep, Center and New day.

const LIE_IN_MINUTES = 240;
const OLD_DAY_MINUTES = 360;

export interface Scope {
  targets?: string[];
  moveClock?: boolean;
}

/** For part of the party the clock stays put, so that going through them one by one does not add up. */
export function scopeOf({ creatures }: Campaign, targets: string[] | undefined): Scope {
  const taken = new Set(targets);
  const isPart = targets && creatures.some((creature) => travels(creature) && !taken.has(creature.id));
  return { targets, moveClock: isPart ? false : undefined };
}

/** 8 hours, or until the day starts if that is up to 4 hours later. */
export function sleepMinutes({ clock, dayStartHour }: Settings): number {
  const untilMorning = minutesToDayStart(clock, dayStartHour);
  const liesIn = untilMorning > REST_MINUTES_PER_DAY && untilMorning <= REST_MINUTES_PER_DAY + LIE_IN_MINUTES;
  return liesIn ? untilMorning : REST_MINUTES_PER_DAY;
}

function endingScene(label: string, request: Request): Request {
  return { action: 'batch', label, requests: [request, { action: 'endScene' }] };
}

export function sleepRequest(settings: Settings, scope: Scope & { nurse?: string; clinic?: string }): Request {
  return endingScene('Sleep', { action: 'rest', minutes: sleepMinutes(settings), ...scope });
}

export function centerRequest(scope: Scope): Request {
  return endingScene('Center', { action: 'center', ...scope });
}

/** So that pressing New day after a night's sleep skips nothing. */
export function newDayMovesClock({ clock, dayStartHour, actionsMoveClock }: Settings): boolean {
  return actionsMoveClock && DAY - minutesToDayStart(clock, dayStartHour) >= OLD_DAY_MINUTES;
}

export function newDayRequest(settings: Settings, { targets, moveClock }: Scope): Request {
  return { action: 'newDay', targets, moveClock: moveClock ?? newDayMovesClock(settings) };
}
