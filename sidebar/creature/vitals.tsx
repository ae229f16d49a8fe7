import type { VNode } from 'preact';
import type { Creature, Settings } from '../../src/rules/campaign';
import { conditionText, isFainted, isTimed, marksOf } from '../../src/rules/conditions';
import { hpCap } from '../../src/rules/health';
import { effectiveStages, stagesText } from '../../src/rules/stages';
import { duration } from '../../src/rules/wording';

function tagsOf(creature: Creature): string[] {
  const { conditions, tempHp, bandageMinutesLeft, hp } = creature;
  const held = conditions.map((condition) => (isTimed(condition) ? condition.name : conditionText(condition)));
  return [
    ...(hp <= 0 && !held.includes('Fainted') ? ['Fainted'] : []),
    ...held,
    ...marksOf(creature),
    tempHp ? `+${tempHp} Temp HP` : '',
    bandageMinutesLeft ? `Bandaged, ${duration(bandageMinutesLeft)} left` : '',
    stagesText(effectiveStages(creature)),
  ].filter(Boolean);
}

interface VitalsProps {
  creature: Creature;
  settings: Settings;
  /** Shown at the end of the first line. */
  aside?: VNode | string;
}

/** Name, conditions and the HP bar, with the part that Injuries have closed off. */
export function Vitals({ creature, settings, aside }: VitalsProps): VNode {
  const { name, hp, maxHp, injuries } = creature;
  const cap = hpCap(settings, creature);
  const percent = (amount: number): string => `${Math.max(0, Math.min(100, (100 * amount) / maxHp))}%`;
  const level = isFainted(creature) ? 'down' : 4 * hp <= maxHp ? 'low' : 2 * hp <= maxHp ? 'half' : 'well';
  return (
    <span class={`vitals ${level}`}>
      <span class="title">
        <span class="name">{name}</span>{' '}
        {tagsOf(creature).map((tag) => (
          <span key={tag} class="tag">
            {tag}{' '}
          </span>
        ))}
        <span class="aside">{aside} </span>
      </span>
      <span class="bar">
        <span class="filled" style={{ width: percent(hp) }} />
        <span class="closed" style={{ width: percent(maxHp - cap) }} />
      </span>
      <span class="hp">
        <b>{hp}</b>/{cap}{' '}
      </span>
      <span class="injuries">{injuries > 0 && `${injuries} inj`}</span>
    </span>
  );
}
