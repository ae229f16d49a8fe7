import type { VNode } from 'preact';
import type { Fighter } from '../../src/rules/battle/order';
import { savesDue } from '../../src/rules/battle/saves';
import type { Battle } from '../../src/rules/campaign';
import { isFainted } from '../../src/rules/conditions';
import { Moves } from '../creature/moves';
import { Button } from '../parts/controls';
import { useDesk } from '../state/desk';
import { Save } from './saves';
import { Tactics } from './tactics';

/** Whose turn it is, what it can do, and the saves that are due. */
export function Turn({ battle, fighters }: { battle: Battle; fighters: readonly Fighter[] }): VNode {
  const { store, game } = useDesk();
  const current = fighters.find(({ creature }) => creature.id === battle.turnOf);
  const next = (passed: boolean) => () => store.act({ action: 'nextTurn', passed, from: current?.creature.id });
  // A save at the end of a turn stays on offer after the GM has moved on.
  const saves = fighters.flatMap(({ creature, combatant }) =>
    savesDue(game, creature, combatant)
      .filter(
        ({ at }) => !isFainted(creature) && (creature === current?.creature || (combatant.hadTurn && at === 'end')),
      )
      .map((save) => <Save key={`${creature.id} ${save.condition}`} creature={creature} save={save} />),
  );
  return (
    <div class="turn stack">
      <div class="whose">
        <h2>
          <small>
            Round {battle.round}
            {battle.friendly && ', friendly'}
          </small>{' '}
          {current?.creature.name ?? 'Nobody stands'}
        </h2>
        <Button name="Pass: end the turn with no Standard Action" onClick={next(true)}>
          Pass
        </Button>
        <Button kind="primary" onClick={next(false)}>
          Next turn
        </Button>
      </div>
      {saves}
      {current && <Moves creature={current.creature} />}
      {current && <Tactics creature={current.creature} />}
    </div>
  );
}
