import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Creature } from '../../src/rules/campaign';
import { fullName } from '../../src/rules/creature';

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Tick({ label, value, onChange }: Control<boolean>): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

export function Field({ label, value, onChange, hint }: Control<string> & { hint?: string }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        autocomplete="off"
        value={value}
        placeholder={hint}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export type Choice = string | [value: string, text: string];

export function Select({ label, value, onChange, choices }: Control<string> & { choices: readonly Choice[] }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices
          .map((choice) => (typeof choice === 'string' ? [choice, choice] : choice))
          .map(([own, text]) => (
            <option key={own} value={own}>
              {text}
            </option>
          ))}
      </select>
    </div>
  );
}

export function creatureChoices(creatures: readonly Creature[], nobody?: string): Choice[] {
  const choices = creatures.map((creature): Choice => [creature.id, fullName(creature).replace('/', ' / ')]);
  return nobody ? [['', nobody], ...choices] : choices;
}

/** Undefined when blank. Anything that is no number is passed on, for the request's own check to name. */
export function typedNumber(text: string): number | undefined {
  return text.trim() ? Number(text) : undefined;
}

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  kind?: 'primary' | 'link' | 'icon';
  /** For screen readers and as a tip, where the face alone would not do. */
  name?: string;
}

export function Button({ onClick, children, kind, name }: ButtonProps): VNode {
  return (
    <button type="button" class={kind} aria-label={name} title={name} onClick={onClick}>
      {children}
    </button>
  );
}

export function Fold({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <details class="fold">
      <summary>{title}</summary>
      {children}
    </details>
  );
}

interface FormProps {
  onSubmit(): void;
  children: ComponentChildren;
  class?: string;
}

/** A real submit would blank the sidebar. */
export function Form({ onSubmit, children, class: style }: FormProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class={style} onSubmit={submit}>
      {children}
    </form>
  );
}
