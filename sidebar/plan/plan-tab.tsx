import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readDuration } from '../../src/notation/amounts';
import { FULLY_FIT, type Goal, HORIZON_MINUTES, isFit } from '../../src/planner/goal';
import { cannotFollow, type Option, type Question } from '../../src/planner/options';
import type { Creature } from '../../src/rules/campaign';
import { isDead, isFainted } from '../../src/rules/conditions';
import { duration, injuryCount } from '../../src/rules/wording';
import { Field, Fold, Select, Tick } from '../parts/controls';
import { useDesk } from '../state/desk';
import { inScope, scopeText, toggled } from '../state/scope';
import { priceText, RouteDetails } from './route';
import { useOptions } from './use-options';

const TITLES: Record<Option['kind'], string> = { rest: 'Camp', supplies: 'Use supplies', center: 'Center' };

/** The question, or what is wrong with it. */
function readQuestion(ids: string[], goal: Goal, travel: string): Question | string {
  const travelMinutes = /^\s*(none|no)?\s*$/i.test(travel) ? null : travel.trim() === '0' ? 0 : readDuration(travel);
  if (!ids.length) return 'Tick at least one creature.';
  if (!Number.isInteger(goal.maxInjuries) || goal.maxInjuries < 0) return 'Type a whole number of Injuries.';
  if (!(goal.minHpPercent >= 0 && goal.minHpPercent <= 100)) return 'Type a share of HP from 0 to 100.';
  if (travelMinutes === undefined || (travelMinutes ?? 0) > HORIZON_MINUTES) {
    return 'Type the way to the Center like 45 min, 2h or 1 day, up to a year. Leave it blank if there is none.';
  }
  return { ids, goal, travelMinutes };
}

function hurtText(creatures: readonly Creature[]): string {
  const hurt = creatures.filter((creature) => !isDead(creature) && !isFit(FULLY_FIT, creature));
  const down = hurt.filter(isFainted).length;
  const injuries = hurt.reduce((sum, creature) => sum + creature.injuries, 0);
  return [`${hurt.length} hurt`, down && `${down} down`, injuries && injuryCount(injuries)].filter(Boolean).join(', ');
}

function Who(): VNode {
  const desk = useDesk();
  const ids = inScope(desk).map(({ id }) => id);
  return (
    <Fold title={`For ${scopeText(desk)}: ${hurtText(inScope(desk))}`}>
      <div class="line-up">
        {desk.campaign.creatures
          .filter(({ group }) => group !== 'Foe')
          .map(({ id, name }) => (
            <Tick key={id} label={name} value={ids.includes(id)} onChange={(on) => desk.narrow(toggled(ids, id, on))} />
          ))}
      </div>
    </Fold>
  );
}

function Figures({ option }: { option: Option }): VNode {
  if (!('route' in option)) return <b>Not possible</b>;
  const { minutes, cost, slowest } = option.route;
  return (
    <>
      <b>{minutes ? duration(minutes) : 'At once'}</b> <small>{priceText(cost)}</small>{' '}
      {slowest && <small>waits for {slowest.name}</small>}
    </>
  );
}

export function PlanTab(): VNode {
  const desk = useDesk();
  const { campaign, store } = desk;
  const [fitness, setFitness] = useState('fully');
  const [injuries, setInjuries] = useState('2');
  const [percent, setPercent] = useState('50');
  const [travel, setTravel] = useState('2 hours');
  const [chosen, choose] = useState<Option['kind']>();
  const goal =
    fitness === 'fully'
      ? FULLY_FIT
      : { maxInjuries: Number(injuries), minHpPercent: Number(percent.replace('%', '')), awake: true };
  const question = readQuestion(
    inScope(desk).map(({ id }) => id),
    goal,
    travel,
  );
  const { options = [], isStale } = useOptions(campaign, typeof question === 'string' ? undefined : question);
  const minutesOf = (option: Option): number => ('route' in option ? option.route.minutes : Number.MAX_VALUE);
  const [quickest] = [...options].sort((a, b) => minutesOf(a) - minutesOf(b));
  const shown = options.find(({ kind }) => kind === chosen) ?? quickest;
  const request = shown && 'route' in shown ? shown.route.request : undefined;
  const block = cannotFollow(campaign) ?? (isStale ? 'Working it out…' : !request && 'There is no plan to follow');
  return (
    <>
      <div class="scroll padded stack">
        <div class="fields">
          <Select
            label="How fit"
            value={fitness}
            onChange={setFitness}
            choices={[
              ['fully', 'Fully'],
              ['enough', 'Fit enough…'],
            ]}
          />
          <Field label="Travel to a Center" hint="Blank: none" value={travel} onChange={setTravel} />
        </div>
        {fitness !== 'fully' && (
          <div class="fields">
            <Field label="Injuries, at most" value={injuries} onChange={setInjuries} />
            <Field label="% of Max HP, at least" value={percent} onChange={setPercent} />
          </div>
        )}
        <Who />
        {typeof question === 'string' ? (
          <p class="outcome refused">{question}</p>
        ) : (
          <div class="stack" aria-busy={isStale}>
            <div class="options">
              {options.map((option) => (
                <button
                  key={option.kind}
                  type="button"
                  aria-pressed={option === shown}
                  onClick={() => choose(option.kind)}
                >
                  <span>{TITLES[option.kind]}</span> <Figures option={option} />
                </button>
              ))}
            </div>
            {shown &&
              ('route' in shown ? <RouteDetails route={shown.route} /> : <p class="lines">{shown.impossible}</p>)}
          </div>
        )}
      </div>
      {typeof question !== 'string' && (
        <div class="dock stack">
          <button
            type="button"
            class="primary"
            aria-disabled={!!block}
            onClick={() => !block && request && store.act(request)}
          >
            {block || 'Follow this plan'}
          </button>
        </div>
      )}
    </>
  );
}
