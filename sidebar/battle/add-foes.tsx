import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Field, Form, Tick } from '../parts/controls';
import { useDesk } from '../state/desk';

const MOST_AT_ONCE = 50;
const BLANK = { Name: '', Level: '', HP: '', Speed: '', Types: '', Bars: '', 'How many': '' };

export function AddFoes(): VNode {
  const { store } = useDesk();
  const [typed, setTyped] = useState(BLANK);
  const [isTrainer, setIsTrainer] = useState(false);
  const [hint, setHint] = useState('');
  const firstRow = useRef<HTMLDivElement>(null);
  const field = (label: keyof typeof BLANK, example?: string): VNode => (
    <Field
      label={label}
      hint={example}
      value={typed[label]}
      onChange={(text) => setTyped((old) => ({ ...old, [label]: text }))}
    />
  );
  const add = (): void => {
    const { 'How many': howMany, ...cells } = typed;
    const length = Number(howMany || 1);
    const miscounted = !(Number.isInteger(length) && length >= 1 && length <= MOST_AT_ONCE);
    const fault =
      !cells.Name.trim() || !cells.HP.trim()
        ? 'Give a name and HP.'
        : miscounted && `Add from 1 to ${MOST_AT_ONCE} at a time.`;
    setHint(fault || '');
    if (fault) return;
    const creatures = Array.from({ length }, () => ({
      ...cells,
      Group: 'Foe',
      Kind: isTrainer ? 'Trainer' : 'Pokémon',
    }));
    if (!store.act({ action: 'addCreatures', creatures })) return;
    setTyped(BLANK);
    firstRow.current?.querySelector('input')?.focus();
  };
  return (
    <Form class="stack" onSubmit={add}>
      <div class="fields foe" ref={firstRow}>
        {field('Name', 'Rattata')}
        {field('Level')}
        {field('HP')}
        {field('Speed')}
      </div>
      <div class="fields">
        {field('How many', '1')}
        {field('Types', 'Optional')}
        {field('Bars', 'For a boss')}
      </div>
      <div class="row">
        <button type="submit">Add foe</button>
        <Tick label="A Trainer" value={isTrainer} onChange={setIsTrainer} />
      </div>
      <p class="glimpse faulty" role="status">
        {hint}
      </p>
    </Form>
  );
}
