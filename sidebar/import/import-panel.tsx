import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { refusal } from '../../src/actions/pipeline/plan';
import type { Answer } from '../../src/addon/protocol';
import { count } from '../../src/rules/wording';
import { Fold, Select, Tick } from '../parts/controls';
import { ProblemList } from '../parts/notices';
import { Panel } from '../parts/panel';
import { Telling } from '../parts/telling';
import { useDesk } from '../state/desk';
import type { ImportRequest } from '../state/outlook';
import { explainFailure } from '../state/server';

export function ImportPanel(): VNode {
  const { store, campaign, closePanel } = useDesk();
  const [request, setRequest] = useState<ImportRequest>({ action: 'importTabs', vitals: false, owners: {} });
  const [preview, setPreview] = useState<{ request: ImportRequest; answer: Answer }>();
  useEffect(() => {
    void store
      .previewImport(request)
      .catch((error): Answer => refusal('google-error', explainFailure(error)))
      .then((answer) => setPreview({ request, answer }));
  }, [store, request]);

  const answer = preview?.answer;
  const { characters = [], unread = [] } = answer?.found ?? {};
  const pokemon = characters.filter(({ kind }) => kind !== 'Trainer');
  const trainers = new Set(
    [...characters, ...campaign.creatures].filter(({ kind }) => kind === 'Trainer').map(({ name }) => name),
  );
  const remarks = answer?.remarks.filter((remark) => !unread.some(({ text }) => text === remark)) ?? [];
  const block = preview?.request !== request ? 'Reading the tabs…' : answer?.ok ? undefined : 'Nothing to import.';
  const run = (): void => {
    store.act(request);
    closePanel();
  };
  return (
    <Panel title="Import character tabs" submit={{ text: 'Import', run, block }}>
      {!answer && [1, 2, 3].map((line) => <div key={line} class="placeholder" />)}
      {characters.length > 0 && campaign.creatures.length > 0 && (
        <Tick
          label="Also bring HP, Injuries, AP and Bag counts to rows that are already here"
          value={request.vitals}
          onChange={(vitals) => setRequest({ ...request, vitals })}
        />
      )}
      {unread.length > 0 && (
        <div class="notice">
          <h3>Could not be read</h3>
          <ProblemList problems={unread} />
        </div>
      )}
      {pokemon.length > 0 && (
        <Fold title={`Change who owns the ${count(pokemon.length, 'Pokémon', 'Pokémon')}`}>
          {pokemon.map(({ tab, name, trainer }) => (
            <Select
              key={tab}
              label={name === tab ? name : `${name} (tab ${tab})`}
              value={request.owners[tab] ?? trainer}
              onChange={(owner) => setRequest({ ...request, owners: { ...request.owners, [tab]: owner } })}
              choices={[['', 'Nobody'], ...trainers]}
            />
          ))}
        </Fold>
      )}
      {answer?.ok && !campaign.creatures.length && (
        <p class="quiet">Afterwards, PTU Party &gt; Set up this spreadsheet adds notes, dropdowns and HP colours.</p>
      )}
      {answer && (
        <div class={answer.ok ? 'outcome' : 'outcome refused'}>
          <Telling report={{ ...answer, remarks }} />
        </div>
      )}
    </Panel>
  );
}
