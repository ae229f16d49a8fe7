import type { Cell } from '../../notation/cells';
import { arenaOf, turnOrder } from '../../rules/battle/order';
import type { Slot } from '../../rules/battle/state';
import type { Campaign } from '../../rules/campaign';
import { isFainted } from '../../rules/conditions';
import type { Book } from '../gateway';
import { locateTable } from '../read/tabs';
import { Edits } from '../save/edits';
import { placeAll } from '../save/placement';
import { writePlacements } from '../save/writing';

/** What the players may see of a battle, in the order of the Battle sheet's columns. */
export function battleRows(campaign: Campaign): Cell[][] {
  const arena = arenaOf(campaign);
  if (!arena) return [];
  const { battle } = arena;
  return turnOrder(arena).map(({ creature, combatant, isLatest, isNow, isDone }, place) => {
    const turn = isNow ? '▶ Now' : isFainted(creature) ? 'Fainted' : isDone ? 'Done' : '';
    const spent = (['standard', 'shift', 'swift'] as Slot[]).map((slot) => (isLatest && combatant.spent[slot]) || '');
    return [place + 1, creature.name, turn, ...spent, battle.round];
  });
}

/** The sheet only shows the battle, which lives in the journal. Does not flush. */
export function showBattle(book: Book, rows: readonly Cell[][]): void {
  const table = locateTable(book, 'battle');
  const shown = table.rows.filter(
    (row) => typeof table.grid.values[row]?.[table.columnOf.get('place') ?? 0] === 'number',
  );
  const edits = new Edits({ battle: table });
  for (let place = 0; place < Math.max(rows.length, shown.length); place++) {
    const row = shown[place];
    if (row !== undefined) table.rowOf.set(String(place), row);
    table.layout.columns.forEach(({ field }, at) => {
      edits.choreIfFree('battle', String(place), field, rows[place]?.[at] ?? '');
    });
  }
  writePlacements(book, placeAll([table], edits.finish()));
}
