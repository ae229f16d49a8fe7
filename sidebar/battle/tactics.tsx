import type { VNode } from 'preact';
import type { Creature } from '../../src/rules/campaign';
import { Button } from '../parts/controls';
import { useDesk } from '../state/desk';
import { BreatherPanel, SwitchPanel } from './breather-and-switch';
import { CapturePanel } from './capture';
import { ManeuverPanel } from './maneuver';

/** What a combatant can do besides its Moves. */
export function Tactics({ creature }: { creature: Creature }): VNode {
  const { openPanel } = useDesk();
  const opens = (label: string, panel: VNode): VNode => (
    <Button kind="link" onClick={() => openPanel(panel)}>
      {label}
    </Button>
  );
  return (
    <div class="row">
      {opens('Breather', <BreatherPanel creature={creature} />)}
      {opens('Maneuver', <ManeuverPanel user={creature} />)}
      {creature.kind === 'Trainer'
        ? opens('Throw a ball', <CapturePanel thrower={creature} />)
        : opens('Switch or recall', <SwitchPanel pokemon={creature} />)}
    </div>
  );
}
