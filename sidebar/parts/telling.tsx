import type { VNode } from 'preact';
import { lineText, problemLines, reportLines } from '../../src/actions/pipeline/report';
import { count } from '../../src/rules/wording';
import { useDesk } from '../state/desk';
import type { Told } from '../state/store';

const MOST_LINES = 60;

/** An outcome in words: its headline, a line for each creature, and whatever else there is to say. */
export function Telling({ told }: { told: Told }): VNode {
  const { campaign } = useDesk();
  const [headline, ...others] = told.message.split('\n');
  const lines = reportLines(told.results ?? []);
  const shownElsewhere = new Set([...lines.map(lineText), ...problemLines(campaign.problems)]);
  const remarks = others.filter((text) => !shownElsewhere.has(text) && !text.startsWith('…'));
  return (
    <div class="telling">
      <p class="headline">{headline}</p>
      {lines.slice(0, MOST_LINES).map(({ ids, names, summary, text }) => (
        <p key={ids[0]}>
          <b>{names}</b> <span class="figures">{summary}</span>
          <span class="why">{summary && text ? `: ${text}` : text}</span>
        </p>
      ))}
      {lines.length > MOST_LINES && <p class="why">…and {count(lines.length - MOST_LINES, 'more line')}.</p>}
      {remarks.slice(0, MOST_LINES).map((text) => (
        <p key={text} class="why">
          {text}
        </p>
      ))}
    </div>
  );
}
