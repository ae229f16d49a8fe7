import { nameKey, wordKey } from '../../data/names';
import type { Problem, Stock } from '../../rules/campaign';
import { groupByName } from '../../rules/groups';
import type { Member } from './identity';
import { faultProblem, keyGiver, rawAt, readRow, type Table, textAt } from './table';

export function readBag(table: Table, members: readonly Member[], problems: Problem[]): Stock[] | null {
  if (table.missing.length) return null;
  const carriers = groupByName(members, ({ name }) => name);
  const giveKey = keyGiver(table);
  return table.rows.flatMap((row) => {
    const [item = '', trainer = ''] = (['item', 'trainer'] as const).map((field) => textAt(table, row, field));
    if (!item) return [];
    const key = giveKey(`${carriers.get(nameKey(trainer))?.[0]?.id ?? nameKey(trainer)}/${wordKey(item)}`, row);
    const { record, faults } = readRow<Stock>(table, row);
    for (const fault of faults) problems.push(faultProblem(table, row, item, fault));
    // An empty cell is one of the thing. A dash or "none" is none of it.
    const count = record.count ?? (rawAt(table, row, 'count') === '' ? 1 : 0);
    return faults.length ? [] : { key, trainer, item, count, ...(record.locked && { locked: record.locked }) };
  });
}
