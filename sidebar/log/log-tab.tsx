import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recapText } from '../../src/actions/pipeline/recap';
import type { Summary } from '../../src/notation/records';
import { Button, Select } from '../parts/controls';
import { CopyBox } from '../parts/copy-box';
import { Panel } from '../parts/panel';
import { type Desk, useDesk } from '../state/desk';

/** The actions that stand, oldest first. */
function entriesOf({ outlook, store }: Desk): Summary[] {
  return outlook.undo.flatMap(
    ({ entry }) => outlook.unsaved.find((own) => own.entry === entry) ?? store.summaries.get(entry) ?? [],
  );
}

function RecapPanel({ from }: { from: number }): VNode {
  const desk = useDesk();
  const entries = entriesOf(desk);
  const [since, setSince] = useState(String(from));
  return (
    <Panel title="Recap for the group chat">
      <Select
        label="Starting with"
        value={since}
        onChange={setSince}
        choices={entries.map(({ entry, clock, label }) => [String(entry), `${entry}. ${clock}, ${label}`])}
      />
      <CopyBox
        label="Without foes' numbers"
        rows={20}
        text={recapText(
          desk.campaign,
          entries.filter(({ entry }) => entry >= Number(since)),
        )}
      />
    </Panel>
  );
}

export function LogTab(): VNode {
  const desk = useDesk();
  const entries = entriesOf(desk);
  const recap = (from: number) => () => desk.openPanel(<RecapPanel from={from} />);
  if (!entries.length)
    return (
      <p class="blank quiet scroll">
        Nothing has happened yet. Each action will be listed here, with why each number changed.
      </p>
    );
  return (
    <>
      <ol class="scroll log">
        {[...entries].reverse().map(({ entry, label, clock, report }) => {
          const [headline, ...lines] = report.split('\n');
          return (
            <li key={entry}>
              <details>
                <summary>
                  <b>{label}</b>{' '}
                  <small>{desk.outlook.unsaved.some((own) => own.entry === entry) ? 'unsaved' : clock}</small>{' '}
                  <span>{headline}</span>
                </summary>
                {lines.map((line) => (
                  <p key={line}>{line}</p>
                ))}
                <Button kind="link" onClick={recap(entry)}>
                  Recap from here
                </Button>
              </details>
            </li>
          );
        })}
      </ol>
      <div class="dock stack">
        <Button onClick={recap(entries[0]?.entry ?? 0)}>Write a recap for the players</Button>
      </div>
    </>
  );
}
