import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { centerRequest, newDayMovesClock, newDayRequest, sleepRequest } from '../../src/actions/care/everyday';
import type { Request } from '../../src/actions/pipeline/registry';
import { readDuration } from '../../src/notation/amounts';
import { EXTENDED_REST_MINUTES } from '../../src/rules/figures';
import { clockText, duration } from '../../src/rules/wording';
import { useProvider } from '../items/provider';
import { Field } from '../parts/controls';
import { Preview } from '../parts/preview';
import { useDesk } from '../state/desk';
import { useReach } from './reach';

const NEEDS_LENGTH = 'Type a length with its unit, like 45 min, 2h or 1 day.';

/** With no `minutes`, a night's sleep. */
export function RestPreview({ minutes: offered }: { minutes?: number }): VNode {
  const { campaign } = useDesk();
  const { targets, moveClock, who, unfinished, ticks } = useReach(campaign.settings.actionsMoveClock);
  const [length, setLength] = useState(duration(offered ?? 0));
  const minutes = readDuration(length);
  const isLong = !offered || (minutes ?? 0) >= EXTENDED_REST_MINUTES;
  const [nurse, nurseTicks] = useProvider('nurse', (name) => `${name} acts as Nurse`);
  const [clinic, clinicTicks] = useProvider('clinic', (name) => `In ${name}'s Field Clinic`);
  const options = { targets, moveClock, ...(isLong && { nurse, clinic }) };
  const timed: Request | string = minutes ? { action: 'rest', minutes, ...options } : NEEDS_LENGTH;
  return (
    <Preview
      title={`${offered ? 'Rest' : 'Sleep'}: ${who}`}
      request={unfinished ?? (offered ? timed : sleepRequest(campaign, options))}
    >
      {offered && <Field label="For how long" value={length} onChange={setLength} />}
      {ticks}
      {isLong && nurseTicks}
      {isLong && clinicTicks}
    </Preview>
  );
}

export function CenterPreview(): VNode {
  const { campaign } = useDesk();
  const { targets, moveClock, who, unfinished, ticks } = useReach(campaign.settings.actionsMoveClock);
  return (
    <Preview title={`Pokémon Center: ${who}`} request={unfinished ?? centerRequest(campaign, { targets, moveClock })}>
      {ticks}
    </Preview>
  );
}

export function NewDayPreview(): VNode {
  const { campaign } = useDesk();
  const { targets, moveClock, who, unfinished, ticks } = useReach(newDayMovesClock(campaign.settings));
  return (
    <Preview title={`New day: ${who}`} request={unfinished ?? newDayRequest(campaign, { targets, moveClock })}>
      {ticks}
    </Preview>
  );
}

export function NaturalHealingPreview(): VNode {
  const { targets, who, unfinished, ticks } = useReach();
  return (
    <Preview
      title={`Natural healing: ${who}`}
      request={unfinished ?? { action: 'healInjury', method: 'natural', targets }}
    >
      {ticks}
    </Preview>
  );
}

export function WaitPreview(): VNode {
  const [length, setLength] = useState('1 hour');
  const minutes = readDuration(length);
  return (
    <Preview title="Travel or wait" startsInField request={minutes ? { action: 'wait', minutes } : NEEDS_LENGTH}>
      <Field label="For how long" value={length} onChange={setLength} />
    </Preview>
  );
}

export function DowntimePreview(): VNode {
  const { targets, who, unfinished, ticks } = useReach();
  const [days, setDays] = useState('3');
  const request: Request | string = /^\s*\d+\s*$/.test(days)
    ? { action: 'downtime', days: Number(days), targets }
    : 'Type a number of days.';
  return (
    <Preview title={`Downtime: ${who}`} startsInField request={unfinished ?? request}>
      <Field label="Days" value={days} onChange={setDays} />
      {ticks}
    </Preview>
  );
}

export function ClockPreview(): VNode {
  const [value, setValue] = useState(clockText(useDesk().campaign.settings.clock));
  return (
    <Preview
      title="Set the clock"
      startsInField
      request={value.trim() ? { action: 'set', setting: 'Clock', value } : 'Type a day and a time.'}
    >
      <Field label="Day and time" value={value} onChange={setValue} />
      <p class="quiet">No timer runs.</p>
    </Preview>
  );
}
