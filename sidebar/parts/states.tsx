// The screens for when there is no party to show.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ImportPanel } from '../import/import-panel';
import { ColumnsPanel } from '../settings/columns';
import { useDesk } from '../state/desk';
import type { Store } from '../state/store';
import { Button } from './controls';
import { ProblemList } from './notices';

export function Loading({ store }: { store: Store }): VNode {
  return (
    <main class="blank stack">
      <h1>{store.offline ? 'The party could not be read' : 'Reading the party…'}</h1>
      {store.offline ? (
        <>
          <p role="alert">{store.offline}</p>
          <Button kind="primary" onClick={() => store.poll()}>
            Try again
          </Button>
        </>
      ) : (
        [1, 2, 3, 4].map((line) => <div key={line} class="placeholder" />)
      )}
    </main>
  );
}

export function Blocked(): VNode {
  const { campaign, openPanel } = useDesk();
  return (
    <div class="blank stack scroll">
      <h2>The sheet needs a fix first</h2>
      <ProblemList problems={campaign.problems} />
      <Button onClick={() => openPanel(<ColumnsPanel />)}>Say which column is which</Button>
      <p class="quiet">Nothing has been changed. This page carries on by itself once the sheet is mended.</p>
    </div>
  );
}

export function NoParty(): VNode {
  const { store, openPanel } = useDesk();
  const [working, setWorking] = useState(false);
  const run = (name: 'ptuSetUp' | 'ptuAddExample') => (): void => {
    if (working) return;
    setWorking(true);
    void store.runMenuItem(name).then(() => setWorking(false));
  };
  return (
    <div class="blank stack scroll">
      <h2>Nobody is here yet</h2>
      <p>The party lives in a tab called Party: one row for each Trainer and Pokémon, with a Name, HP and Max HP.</p>
      <Button kind="primary" onClick={() => openPanel(<ImportPanel />)}>
        Import character tabs
      </Button>
      <Button onClick={run('ptuSetUp')}>Set up a sheet to type in</Button>
      <Button onClick={run('ptuAddExample')}>Add an example party</Button>
      <p role="status" class="quiet">
        {working && 'Working in the spreadsheet…'}
      </p>
    </div>
  );
}
