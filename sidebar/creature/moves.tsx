import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Creature, Move } from '../../src/rules/campaign';
import type { Game } from '../../src/rules/context';
import { moveBlockText } from '../../src/rules/facts/battle';
import { frequencyOf, usesLeft } from '../../src/rules/frequency';
import { findMove, isSuppressed, moveBlock, traitOf, withBookDefaults } from '../../src/rules/moves';
import { givesKnack, traitsOf } from '../../src/rules/standing';
import { creatureChoices, Field, Select, typedNumber } from '../parts/controls';
import { Preview } from '../parts/preview';
import { useDesk } from '../state/desk';

/** Its rows on the Moves sheet, and listed traits that are used rather than always on. */
function usablesOf(game: Game, creature: Creature): Move[] {
  const listed = traitsOf(game, creature).flatMap((trait) =>
    (trait.frequency || trait.effects) && !givesKnack(trait, 'strongerRestoratives')
      ? (findMove(game, creature, trait.name) ?? [])
      : [],
  );
  return [...new Set([...creature.moves, ...listed])].map((move) => withBookDefaults(game, move));
}

function questionsFor(game: Game, move: Move): { target: boolean; ap: boolean; check: boolean } {
  const trait = traitOf(game, move);
  const check = givesKnack(trait, 'guidesBreather');
  return {
    check,
    target: check || (!!trait?.effects && !trait.selfOnly),
    ap: move.frequency.ap?.amount === null,
  };
}

function UsePanel({ user, move }: { user: Creature; move: Move }): VNode {
  const { campaign, game } = useDesk();
  const asks = questionsFor(game, move);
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
  const { game, store, openPanel } = useDesk();
  const use = (move: Move): void => {
    if (Object.values(questionsFor(game, move)).includes(true)) openPanel(<UsePanel user={creature} move={move} />);
    else store.act({ action: 'useMove', by: creature.id, move: move.name });
  };
  return (
    <div class="moves">
      {usablesOf(game, creature).map((move) => {
        const block = moveBlock(game, creature, move);
        const left = usesLeft(move, frequencyOf(move, isSuppressed(game, creature)));
        const frequency = move.frequency.text.replace(/\s+[-–]\s.*/, '') || 'No frequency';
        return (
          <button key={move.key} type="button" class={block && 'blocked'} onClick={() => use(move)}>
            <b>{move.name}</b>{' '}
            <small>{block ? moveBlockText(block) : left === null ? frequency : `${frequency}, ${left} left`}</small>
          </button>
        );
      })}
    </div>
  );
}
