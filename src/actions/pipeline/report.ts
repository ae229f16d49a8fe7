import type { Cell } from '../../notation/cells';
import { differences, PARTY_COLUMNS } from '../../notation/columns';
import type { Campaign, Creature, Problem } from '../../rules/campaign';
import { count, injuryCount, someOf, thousands } from '../../rules/wording';
import type { Draft, Note } from './draft';

const MOST_LINES = 120;
const MOST_PROBLEMS = 20;
const SHOWN_COLUMNS = PARTY_COLUMNS.filter((column) => column.folded !== 'always');

export interface Result {
  id: string;
  name: string;
  /** Such as `60 → 29 HP, 2 Injuries`. */
  summary: string;
  changes: Record<string, [before: Cell, after: Cell]>;
  notes: Note[];
}

function summarise(before: Creature | undefined, after: Creature | undefined): string {
  if (!after) return '';
  if (!before) return `${after.hp} of ${after.maxHp} HP`;
  const wounds = before.hp !== after.hp || before.injuries !== after.injuries;
  return [
    wounds && `${before.hp === after.hp ? '' : `${before.hp} → `}${after.hp} HP`,
    wounds &&
      (before.injuries || after.injuries) &&
      `${injuryCount(after.injuries)}${after.injuries < before.injuries ? ' left' : ''}`,
    before.ap !== after.ap && `${before.ap} → ${after.ap} AP`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Says a repeated note once, and a countdown only as it stands at the end. */
function condensed(notes: readonly Note[], after: Creature | undefined): Note[] {
  const running: Record<string, unknown> = { waking: after?.state.wakeMinutes, bandaged: after?.bandageMinutesLeft };
  const times = new Map<string, { note: Note; count: number }>();
  const rested = notes.some(({ code }) => code === 'rested');
  for (const note of notes) {
    // Of several rests, one that added nothing is not worth a word.
    if (rested && (note.code === 'at-cap' || note.code === 'rested-out')) continue;
    if (note.code in running && !running[note.code]) continue;
    const key = note.code in running ? note.code : note.text;
    times.set(key, { note, count: (times.get(key)?.count ?? 0) + 1 });
  }
  const adds = ['hurt', 'injured', 'injury-healed', 'healed', 'rested', 'ap'];
  return [...times.values()].map(({ note, count }) =>
    count > 1 && adds.includes(note.code) ? { ...note, text: `${note.text} (×${count})` } : note,
  );
}

export function resultsOf(before: Campaign, draft: Draft): Result[] {
  const earlier = new Map(before.creatures.map((creature) => [creature.id, creature]));
  const removed = before.creatures.filter(({ id }) => !draft.byId.has(id));
  return [...draft.campaign.creatures, ...removed].flatMap(({ id, name }) => {
    const [was, is] = [earlier.get(id), draft.byId.get(id)];
    const changed = was && is ? differences(SHOWN_COLUMNS, was, is) : [];
    const notes = condensed(draft.notes.get(id) ?? [], is);
    if (!notes.length && !changed.length) return [];
    const changes = Object.fromEntries(
      changed.map(([column, from, to]): [string, [Cell, Cell]] => [column.name, [from, to]]),
    );
    return { id, name, summary: summarise(was, is), changes, notes };
  });
}

export interface Line {
  ids: string[];
  names: string;
  summary: string;
  text: string;
}

/** One line a creature. Those with no numbers to show and the same story share a line. */
export function reportLines(results: readonly Result[]): Line[] {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    if (!result.notes.length && !result.summary) continue;
    const key = result.summary ? result.id : result.notes.map((note) => note.text).join();
    const group = groups.get(key);
    if (group) group.push(result);
    else groups.set(key, [result]);
  }
  const rank = ([first]: Result[]): number =>
    first?.notes.some(({ code }) => code === 'formula' || code === 'unreadable-cell') ? 0 : first?.summary ? 1 : 2;
  return [...groups.values()]
    .sort((a, b) => rank(a) - rank(b))
    .map((group) => ({
      ids: group.map(({ id }) => id),
      names: someOf(
        group.map(({ name }) => name),
        12,
      ),
      summary: group[0]?.summary ?? '',
      text: group[0]?.notes.map((note) => note.text).join('; ') ?? '',
    }));
}

export function lineText({ names, summary, text }: Line): string {
  return `${names}${summary && ` ${summary}`}${text && `: ${text}`}`;
}

export function problemLines(all: readonly Problem[]): string[] {
  const problems = all.filter(({ isMinor }) => !isMinor);
  const lines = problems.slice(0, MOST_PROBLEMS).map((problem) => problem.text);
  const more = problems.length - lines.length;
  return more ? [...lines, `${count(more, 'more problem')}: see PTU Party > Check this spreadsheet.`] : lines;
}

export function overruledLines(objections: readonly string[]): string[] {
  return objections.length ? [`Overruled by the GM: ${someOf(objections, 8, '; ')}.`] : [];
}

export function messageOf(headline: string, results: readonly Result[], closing: readonly string[]): string {
  const lines = reportLines(results);
  const more = lines.length > MOST_LINES ? [`…and ${thousands(lines.length - MOST_LINES)} more lines.`] : [];
  return [`${headline}.`, ...lines.slice(0, MOST_LINES).map(lineText), ...more, ...closing].join('\n');
}
