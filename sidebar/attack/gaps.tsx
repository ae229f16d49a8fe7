import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gapColumn } from '../../src/actions/battle/attack';
import { CLASSES } from '../../src/data/effects';
import { TYPES } from '../../src/data/types';
import type { Attack } from '../../src/rules/attack/attack';
import { type Gap, userGaps } from '../../src/rules/attack/gaps';
import type { Creature } from '../../src/rules/campaign';
import { Button, SavedField, Select } from '../parts/controls';
import { ProblemList } from '../parts/notices';
import { useDesk } from '../state/desk';

/** Asks for a missing figure in place, and saves it to its row. */
export function GapField({ gap }: { gap: Gap }): VNode {
  const { store } = useDesk();
  const { creature, move, field, fault } = gap;
  const { name, codec } = gapColumn(gap);
  const label = `${move?.name ?? creature.name}'s ${name}`;
  const choices = { class: CLASSES, type: [...TYPES, 'Typeless'] }[field as string];
  const save = (value: string): void => {
    store.act({ action: 'setFigures', targets: [creature.id], move: move?.name, figures: { [name]: value } });
  };
  if (fault) return <ProblemList problems={[{ cell: (move ?? creature).locked?.[field] ?? '', text: fault }]} />;
  if (choices) return <Select label={label} value="" onChange={save} choices={[['', 'Choose…'], ...choices]} />;
  return <SavedField label={label} codec={codec} onSave={save} />;
}

/** Offers the Dex, where it may know what is missing. */
export function FillOffer({ attack, targets }: { attack: Attack; targets: readonly Creature[] }): VNode | null {
  const { store } = useDesk();
  const { user } = attack;
  const [isAsked, setIsAsked] = useState(false);
  const lacksFigures = userGaps(attack).some(({ move }) => move);
  const untyped = [user, ...targets].filter(({ species, types }) => species && !types.length);
  const fill = (): void => {
    setIsAsked(true);
    store.act({ action: 'fillFromDex', targets: [user, ...untyped].map(({ id }) => id) });
  };
  if (!lacksFigures && !untyped.length) return null;
  if (isAsked) return <p class="quiet">{store.dex ? 'The Dex has no more.' : 'Opening the Dex…'}</p>;
  return <Button onClick={fill}>Fill {lacksFigures ? 'the figures' : 'the Types'} from the Dex</Button>;
}
