import type { VNode } from 'preact';
import { plan } from '../../src/actions/pipeline/plan';
import { lineText, reportLines } from '../../src/actions/pipeline/report';
import type { Reading } from '../../src/actions/typed/commands';
import type { Campaign } from '../../src/rules/campaign';
import { shortened } from '../../src/rules/wording';
import { useDesk } from '../state/desk';

function foresee(reading: Reading, campaign: Campaign): [works: boolean, text: string] {
  if ('hint' in reading) return [false, reading.hint];
  const { command } = reading;
  if (command.action === 'undo' || command.action === 'redo') return [true, command.action];
  const outcome = plan(campaign, command);
  if (!outcome.ok) return [false, outcome.message];
  if (outcome.results.some(({ notes }) => notes.some(({ code }) => code === 'check'))) return [true, 'roll the check'];
  const [only, ...others] = reportLines(outcome.results);
  return [true, only && !others.length ? lineText(only) : outcome.headline];
}

/** One line on what a typed command would do. */
export function Glimpse({ reading }: { reading: Reading }): VNode {
  const [works, text] = foresee(reading, useDesk().campaign);
  return (
    <p class={works ? 'glimpse' : 'glimpse faulty'}>
      <b>{works ? 'On Enter:' : '✗'}</b> {shortened(text, 160)}
    </p>
  );
}
