import type { VNode } from 'preact';
import { stateText, teamsOf } from '../../src/actions/pipeline/recap';
import type { Creature } from '../../src/rules/campaign';
import { CopyBox } from '../parts/copy-box';
import { Panel } from '../parts/panel';
import { useDesk } from '../state/desk';

function numbersOf(creature: Creature): string {
  const { boundAp, drainedAp } = creature;
  return [stateText(creature), boundAp && `${boundAp} Bound`, drainedAp && `${drainedAp} Drained`]
    .filter(Boolean)
    .join(', ');
}

export function CopyBackPanel(): VNode {
  const teams = teamsOf(useDesk().campaign.creatures.filter(({ group }) => group !== 'Foe'));
  return (
    <Panel title="Numbers to copy back">
      <p class="quiet">Players' tabs are never written to. Send each player their list.</p>
      {teams.map(({ title, members }) => (
        <CopyBox
          key={title}
          label={title || 'With no Trainer'}
          rows={members.length + 2}
          text={members.map(numbersOf).join('\n')}
        />
      ))}
    </Panel>
  );
}
