// Levels, Experience and money change both here and on a player's tab, which may be several lists behind.

import type { Creature } from '../../rules/campaign';

export const EARNED = ['level', 'maxHp', 'xp', 'money'] as const;
type Earned = (typeof EARNED)[number];

const MOST_LISTS = 5;

export function recordSent(creature: Creature): void {
  const { sent = {}, importedMarks = {} } = creature.state;
  for (const field of EARNED) {
    const [now, earlier = []] = [creature[field], sent[field]];
    if (now === null || now === (earlier[earlier.length - 1] ?? importedMarks[field])) continue;
    creature.state.sent = { ...creature.state.sent, [field]: [...earlier, now].slice(-MOST_LISTS) };
  }
}

/** A tab that says what it said last time, or what was handed back since, rolls nothing back. */
export function isOldNews({ state }: Creature, field: string, figure: unknown): boolean {
  const known = [state.importedMarks?.[field], ...(state.sent?.[field] ?? [])];
  return EARNED.includes(field as Earned) && known.includes(figure as number);
}

/** Notes what the tab now says, and drops the lists that it has caught up with. */
export function recordSeen({ state }: Creature, offered: Partial<Creature>): void {
  for (const field of EARNED) {
    const figure = offered[field];
    if (figure === undefined || figure === state.importedMarks?.[field]) continue;
    const { [field]: earlier = [], ...others } = state.sent ?? {};
    const later = earlier.slice(earlier.indexOf(Number(figure)) + 1 || earlier.length);
    const sent = { ...others, ...(later.length && { [field]: later }) };
    state.sent = Object.keys(sent).length ? sent : undefined;
    state.importedMarks = { ...state.importedMarks, [field]: Number(figure) };
  }
}
