import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { defaultLineUp } from '../../src/actions/battle/battle';
import { teamsOf } from '../../src/actions/pipeline/recap';
import type { Creature } from '../../src/rules/campaign';
import { isFainted } from '../../src/rules/conditions';
import { travels } from '../../src/rules/creature';
import { count } from '../../src/rules/wording';
import { Button, Tick } from '../parts/controls';
import { useDesk } from '../state/desk';
import { AddFoes } from './add-foes';

/** Before a battle: who is in, and of what kind it is. */
export function LineUp(): VNode {
  const { campaign, store } = useDesk();
  const [overrides, setOverrides] = useState<Record<string, boolean>>({});
  const [friendly, setFriendly] = useState(false);
  const [league, setLeague] = useState(false);
  const usual = new Set(defaultLineUp(campaign.creatures));
  const isIn = (creature: Creature): boolean => overrides[creature.id] ?? (usual.has(creature) && !isFainted(creature));
  const foes = campaign.creatures.filter(({ group }) => group === 'Foe');
  const targets = campaign.creatures.filter(isIn).map(({ id }) => id);
  const ticks = (creatures: readonly Creature[]): VNode => (
    <div key={creatures[0]?.id} class="line-up">
      {creatures.map((creature) => (
        <Tick
          key={creature.id}
          label={`${creature.name}${isFainted(creature) ? ' (KO)' : ''}`}
          value={isIn(creature)}
          onChange={(on) => setOverrides({ ...overrides, [creature.id]: on })}
        />
      ))}
    </div>
  );
  const start = (): void => {
    if (targets.length) store.act({ action: 'startBattle', targets, friendly, order: league ? 'league' : 'speed' });
  };
  return (
    <>
      <div class="scroll padded stack">
        <h2>Foes</h2>
        <AddFoes />
        {foes.length > 0 && ticks(foes)}
        {foes.length > 0 && (
          <Button onClick={() => store.act({ action: 'removeCreatures', targets: foes.map(({ id }) => id) })}>
            Clear away {count(foes.length, 'foe')}
          </Button>
        )}
        <h2>Who is in</h2>
        {teamsOf(campaign.creatures.filter(travels)).map(({ members }) => ticks(members))}
      </div>
      <div class="dock stack">
        <div class="row">
          <Tick label="Friendly match" value={friendly} onChange={setFriendly} />
          <Tick
            label="League order"
            value={league}
            onChange={(on) => {
              setLeague(on);
              setFriendly(on || friendly);
            }}
          />
        </div>
        <button type="button" class="primary" aria-disabled={!targets.length} onClick={start}>
          {targets.length ? `Start the battle with ${targets.length}` : 'Tick who is in first'}
        </button>
      </div>
    </>
  );
}
