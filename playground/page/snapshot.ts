// A workbook is made on the memory grid and handed to Univer whole, which is many times quicker than call by call.

import {
  BooleanNumber,
  type IColumnData,
  type IStyleData,
  type IWorkbookData,
  type IWorksheetData,
  WrapStrategy,
} from '@univerjs/presets';
import { type Area, type Grid, type Look, type Tab, tabNamed } from '../host/grid';
import type { MemoryGrid, MemoryTab } from '../host/memory-grid';
import { toUniver } from './univer-cells';
import { sheetIdOf } from './univer-grid';

/** Univer works out colours and dropdowns for every row, and the script adds rows as it needs them. */
const SPARE_ROWS = 70;
const TWO_LINES = 40;

function styleOf({ bold, background, colour, wrap, numberFormat }: Look): IStyleData {
  return {
    ...(bold && { bl: BooleanNumber.TRUE }),
    ...(background && { bg: { rgb: background } }),
    ...(colour && { cl: { rgb: colour } }),
    ...(wrap && { tb: WrapStrategy.WRAP }),
    ...(numberFormat && { n: { pattern: numberFormat } }),
  };
}

function sheetOf(tab: MemoryTab): Partial<IWorksheetData> {
  const rowCount = tab.extent().rows + SPARE_ROWS;
  const columnData: Record<number, Partial<IColumnData>> = {};
  const cellData = Object.fromEntries(
    Array.from({ length: rowCount }, (_, row) => [
      row,
      Object.fromEntries(
        (tab.cells[row] ?? []).flatMap((cell, column) => (cell === '' ? [] : [[column, toUniver(cell)]])),
      ),
    ]),
  );
  for (const { area, look } of tab.looks) {
    const style = styleOf(look);
    for (let column = area.column; column < area.column + area.columns; column++) {
      if (look.columnWidth) columnData[column] = { ...columnData[column], w: look.columnWidth };
      if (look.columnsHidden) columnData[column] = { ...columnData[column], hd: BooleanNumber.TRUE };
      for (let row = area.row; Object.keys(style).length && row < Math.min(rowCount, area.row + area.rows); row++) {
        const cells = cellData[row] ?? {};
        cells[column] = { ...cells[column], s: { ...(cells[column]?.s as IStyleData), ...style } };
      }
    }
  }
  const { rows, columns } = tab.frozen();
  return {
    id: sheetIdOf(tab.id),
    name: tab.name,
    hidden: Number(tab.hidden),
    rowCount,
    columnCount: tab.size().columns,
    cellData,
    columnData,
    rowData: tab.lookAt(0, 0, 'wrap') ? { 0: { ah: TWO_LINES } } : {},
    freeze: { ySplit: rows, xSplit: columns, startRow: rows || -1, startColumn: columns || -1 },
  };
}

export function snapshotOf(grid: MemoryGrid): Partial<IWorkbookData> {
  const sheets = grid.tabs().map(sheetOf);
  return {
    sheetOrder: sheets.map(({ id = '' }) => id),
    sheets: Object.fromEntries(sheets.map((sheet) => [sheet.id, sheet])),
  };
}

/** Notes, dropdowns and colours belong to Univer's plug-ins, and are no part of a sheet's data. */
export function addTrimmings(from: MemoryGrid, to: Grid): void {
  for (const tab of from.tabs()) {
    const target = tabNamed(to, tab.name) as Tab;
    const within = (area: Area): Area => ({ ...area, rows: Math.min(area.rows, target.size().rows - area.row) });
    for (const {
      area,
      look: { note, validation },
    } of tab.looks)
      if (note || validation) target.dress(within(area), { note, validation });
    if (tab.colourRules().length)
      target.setColourRules(tab.colourRules().map((rule) => ({ ...rule, areas: rule.areas.map(within) })));
  }
}
