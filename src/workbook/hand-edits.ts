// Google drops edit events, so edits that call for a follow-up are noticed here, by comparing with PTU State.
import { nameKey } from '../data/names';
import { groupByName, type Member } from './identity';
import { patch, rawAt, type Table, textAt } from './table';

/** Restarts timers, marks copied rows for a new id, and returns those who were renamed. */
export function noticeHandEdits(party: Table, members: readonly Member[]): Member[] {
  const renamed: Member[] = [];
  for (const member of members) {
    const { id, row, name, seen } = member;
    const injuries = Number(textAt(party, row, 'injuries'));
    const stored = textAt(party, row, 'id');
    const hasNewName = seen.name !== undefined && nameKey(seen.name) !== nameKey(name);
    const hasNewInjuries = seen.injuries !== undefined && injuries !== seen.injuries && !Number.isNaN(injuries);
    if (hasNewName) renamed.push(member);
    if (hasNewInjuries && injuries > (seen.injuries ?? 0) && rawAt(party, row, 'minutesSinceInjury') !== '') {
      patch(party, row, 'minutesSinceInjury', 0);
    }
    // Any patch has the next save stamp the row afresh.
    if (hasNewName || hasNewInjuries || (stored && stored !== id)) patch(party, row, 'id', id);
  }
  return renamed;
}

/** Where a Trainer column holds a name that has been changed, and that nobody else goes by, it follows. */
export function followTrainers(tables: readonly Table[], members: readonly Member[], renamed: readonly Member[]): void {
  if (!renamed.length) return;
  const current = groupByName(members, ({ name }) => name);
  const former = groupByName(renamed, ({ seen }) => seen.name ?? '');
  for (const table of tables) {
    for (const row of table.rows) {
      const key = nameKey(textAt(table, row, 'trainer'));
      const [trainer, ...others] = former.get(key) ?? [];
      if (trainer && !others.length && !current.has(key)) patch(table, row, 'trainer', trainer.name);
    }
  }
}
