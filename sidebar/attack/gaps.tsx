import type { VNode } from 'preact';
import { gapColumn } from '../../src/actions/battle/attack';
import { CLASSES } from '../../src/data/effects';
import { TYPES } from '../../src/data/types';
import type { Gap } from '../../src/rules/attack/gaps';
import { SavedField, Select } from '../parts/controls';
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
