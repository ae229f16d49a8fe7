import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findTrait } from '../../src/data/traits';
import type { Creature, Move } from '../../src/rules/campaign';
import { traitsOf } from '../../src/rules/creature';
import { frequencyOf, readFrequency, usesLeft } from '../../src/rules/frequency';
import { findMove, isSuppressed, moveBlock, withBookDefaults } from '../../src/rules/moves';
import { creatureChoices, Field, Select, typedNumber } from '../parts/controls';
import { Preview } from '../parts/preview';
import { useDesk } from '../state/desk';

/** Its rows on the Moves sheet, and listed traits that are used rather than always on. */
function usablesOf(creature: Creature): Move[] {
  const listed = traitsOf(creature).flatMap(({ name, frequency, knacks }) =>
    frequency && !knacks?.includes('strongerRestoratives') ? (findMove(creature, name) ?? []) : [],
  );
  return [...new Set([...creature.moves, ...listed])].map(withBookDefaults);
}

function questionsFor(move: Move): { target: boolean; ap: boolean; check: boolean } {
  const trait = move.kind === 'Move' ? undefined : findTrait(move.name);
  const check = !!trait?.knacks?.includes('guidesBreather');
  return {
    check,
    target: check || (!!trait?.effects && !trait.selfOnly),
    ap: readFrequency(move.frequency).ap?.amount === null,
  };
}

function UsePanel({ user, move }: { user: Creature; move: Move }): VNode {
  const { campaign } = useDesk();
  const asks = questionsFor(move);
  const [target, setTarget] = useState('');
  const [ap, setAp] = useState('');
  const [roll, setRoll] = useState('');
  const options = { targets: target ? [target] : undefined, ap: typedNumber(ap), roll: typedNumber(roll) };
  return (
    <Preview
      title={`${user.name}: ${move.name}`}
      startsInField
      rollsDice={asks.check && !roll}
      request={
        asks.target && !target
          ? 'Choose whom it is for.'
          : { action: 'useMove', by: user.id, move: move.name, ...options }
      }
    >
      {asks.target && (
        <Select
          label="For"
          value={target}
          onChange={setTarget}
          choices={creatureChoices(campaign.creatures, 'Choose…')}
        />
      )}
      {asks.ap && <Field label="AP to pay" value={ap} onChange={setAp} />}
      {asks.check && (
        <Field label="Medicine check, if it resists" hint="Blank: roll for me" value={roll} onChange={setRoll} />
      )}
    </Preview>
  );
}

export function Moves({ creature }: { creature: Creature }): VNode {
  const { campaign, store, openPanel } = useDesk();
  const use = (move: Move): void => {
    if (Object.values(questionsFor(move)).includes(true)) openPanel(<UsePanel user={creature} move={move} />);
    else store.act({ action: 'useMove', by: creature.id, move: move.name });
  };
  return (
    <div class="moves">
      {usablesOf(creature).map((move) => {
        const block = moveBlock(creature, move, campaign.shared.battle?.round ?? null);
        const left = usesLeft(move, frequencyOf(move, isSuppressed(creature)));
        const frequency = move.frequency.replace(/\s+[-–]\s.*/, '') || 'No frequency';
        return (
          <button key={move.key} type="button" class={block && 'blocked'} onClick={() => use(move)}>
            <b>{move.name}</b> <small>{block ?? (left === null ? frequency : `${frequency}, ${left} left`)}</small>
          </button>
        );
      })}
    </div>
  );
}
