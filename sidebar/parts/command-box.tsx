import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readCommand, splitSubject, vocabulary } from '../../src/actions/typed/commands';
import { nameKey } from '../../src/data/names';
import type { Campaign, Creature } from '../../src/rules/campaign';
import { gameOf } from '../../src/rules/context';
import { fullName } from '../../src/rules/creature';
import { useDesk } from '../state/desk';
import { inScope, scopeText } from '../state/scope';
import { Form } from './controls';
import { Glimpse } from './glimpse';

const MOST_COMPLETIONS = 5;

function completions(typed: string, campaign: Campaign, ticked: readonly Creature[]): string[] {
  if (!typed.trim()) return [];
  const { named, rest } = splitSubject(typed, campaign);
  const subject = typed.trim().slice(0, typed.trim().length - rest.length);
  const candidates =
    named.length === 1
      ? vocabulary(gameOf(campaign), named).map((word) => `${subject.trim()} ${word}`)
      : [
          ...named.map(fullName),
          ...campaign.creatures.map(({ name }) => name),
          ...vocabulary(gameOf(campaign), ticked),
        ];
  const key = nameKey(typed);
  const longer = candidates.filter((text) => nameKey(text) !== key);
  const fitting = named.length > 1 ? named.map(fullName) : longer.filter((text) => nameKey(text).startsWith(key));
  return [...new Set(fitting)].slice(0, MOST_COMPLETIONS);
}

export function CommandBox(): VNode {
  const desk = useDesk();
  const { campaign, store } = desk;
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState(-1);
  const [refused, setRefused] = useState('');
  const ticked = desk.narrowed ? inScope(desk) : [];
  const offers = completions(typed, campaign, ticked);
  const reading = typed.trim() ? readCommand(typed, campaign, ticked) : undefined;
  const type = (text: string): void => {
    setTyped(text);
    setChosen(-1);
  };
  const submit = (): void => {
    const offer = offers[chosen] ?? (reading && 'hint' in reading ? offers[0] : undefined);
    if (offer) type(`${offer} `);
    else if (reading && 'command' in reading) {
      if (store.act(reading.command)) type('');
      else setRefused(typed);
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Escape') type('');
    if (!step || !offers.length) return;
    event.preventDefault();
    setChosen(chosen < 0 && step < 0 ? offers.length - 1 : (chosen + step + offers.length) % offers.length);
  };
  return (
    <Form class="command" onSubmit={submit}>
      <div id="completions" role="listbox" aria-label="Completions" hidden={!offers.length}>
        {offers.map((offer, at) => (
          <div
            key={offer}
            id={`completion-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === chosen}
            onMouseDown={(event) => {
              event.preventDefault();
              type(`${offer} `);
            }}
          >
            {offer}
          </div>
        ))}
      </div>
      <div id="command-hint">
        {reading && typed !== refused && !('hint' in reading && offers.length) && <Glimpse reading={reading} />}
      </div>
      <input
        type="text"
        role="combobox"
        autocomplete="off"
        aria-label="Command"
        aria-autocomplete="list"
        aria-controls="completions"
        aria-describedby="command-hint"
        aria-expanded={offers.length > 0}
        aria-activedescendant={offers[chosen] && `completion-${chosen}`}
        placeholder={
          ticked.length
            ? `Command for ${scopeText(desk)}: -12, potion…`
            : `Command: ${campaign.creatures.at(1)?.name ?? 'Cinder'} -12, rest 2h…`
        }
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </Form>
  );
}
