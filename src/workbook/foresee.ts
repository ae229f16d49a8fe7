import type { Campaign, Shared } from '../rules/campaign';
import { copyOf } from '../rules/campaign';
import type { RowChange } from './edits';
import { place } from './placement';
import { readTable, type Table } from './table';
import { interpret, type Tables, type Workbook } from './workbook';

function tableAfter(table: Table, changes: readonly RowChange[]): Table {
  const values = table.grid.values.map((row) => [...row]);
  const formulas = table.grid.formulas.map((row) => [...row]);
  const { insert, blocks } = changes.length ? place(table, copyOf([...changes])) : { insert: undefined, blocks: [] };
  if (insert)
    for (const rows of [values, formulas])
      rows.splice(insert.before, 0, ...Array.from({ length: insert.rows }, () => []));
  for (const { row, column, cells } of blocks) {
    while (values.length < row + cells.length) values.push([]);
    cells.forEach((line, down) => {
      for (const [across, cell] of line.entries()) (values[row + down] ?? [])[column + across] = cell;
    });
  }
  return readTable(table.id, table.tab, { values, formulas }, table.sheet);
}

/** The campaign that these changes would leave, worked out without touching the sheet. */
export function campaignAfter({ tables, campaign }: Workbook, changes: readonly RowChange[], shared: Shared): Campaign {
  const after = Object.values(tables).map((table) => [
    table.id,
    tableAfter(
      table,
      changes.filter((change) => change.table === table.id),
    ),
  ]);
  return { ...interpret(Object.fromEntries(after) as Tables, shared).campaign, realMinute: campaign.realMinute };
}
