import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from './controls';

export function CopyBox({
  label,
  text,
  rows,
  children,
}: {
  label: string;
  text: string;
  rows: number;
  children?: ComponentChildren;
}): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');
  const copy = (): void => {
    box.current?.select();
    // Google's frame may refuse the clipboard API, and the older command still works there.
    setOutcome(document.execCommand('copy') ? 'Copied.' : 'Selected: press Ctrl+C.');
  };
  return (
    <div class="stack">
      <div class="row">
        <b>{label}</b>
        <Button onClick={copy} name={`Copy: ${label}`}>
          Copy
        </Button>
        {children}
        <span role="status" class="quiet">
          {outcome}
        </span>
      </div>
      <textarea ref={box} aria-label={label} readOnly rows={rows} value={text} />
    </div>
  );
}
