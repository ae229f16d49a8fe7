import { BAG_COLUMNS, type Column, differences, MOVE_COLUMNS, PARTY_COLUMNS } from '../notation/columns';
import { SETTINGS } from '../notation/settings';
import type { Campaign, Creature, Locks } from '../rules/campaign';
import { Refused } from './draft';

function lockedChange(columns: readonly Column[], before: { locked?: Locks }, after: object): string | undefined {
  const { locked } = before;
  if (!locked) return undefined;
  // A formula for AP is left to do its job.
  const changed = differences(columns, before, after)
    .map(([column]) => column.field)
    .filter((field) => field !== 'ap');
  return changed.length
    ? (changed.map((field) => locked[field]).find(Boolean) ?? locked.id ?? locked.state)
    : undefined;
}

/** The formula that these changes to a creature would write over, if any. */
export function formulaInTheWay(before: Creature, after: Creature | undefined): string | undefined {
  if (!after) return before.locked?.name ?? before.moves.find((move) => move.locked?.name)?.locked?.name;
  const inMoves = before.moves.map((move) => {
    const now = move.locked && after.moves.find(({ key }) => key === move.key);
    return now === undefined ? move.locked?.name : lockedChange(MOVE_COLUMNS, move, now);
  });
  return lockedChange(PARTY_COLUMNS, before, after) ?? inMoves.find(Boolean);
}

export function formulaRefusal(what: string, cell: string): Refused {
  return new Refused(
    'formula',
    `${what} comes from the formula in ${cell}, and formulas are never written over. Type a plain value there, or make the change by hand.`,
  );
}

/** Supplies and settings are costs of an action: it cannot go ahead without changing them. */
export function refuseLockedCosts(before: Campaign, after: Campaign): void {
  for (const stock of before.bag ?? []) {
    const now = stock.locked && after.bag?.find(({ key }) => key === stock.key);
    const cell = now && lockedChange(BAG_COLUMNS, stock, now);
    if (cell) throw formulaRefusal(`The count of ${stock.item}`, cell);
  }
  for (const { field, name } of SETTINGS) {
    const cell = before.lockedSettings[field];
    if (cell && before.settings[field] !== after.settings[field]) throw formulaRefusal(name, cell);
  }
}
