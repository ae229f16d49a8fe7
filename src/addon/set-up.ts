// Adds what is missing, and replaces nothing of the GM's. Safe to run again.
import { columnLetters, yesNo } from '../notation/cells';
import type { Column } from '../notation/columns';
import { SETTINGS } from '../notation/settings';
import { addSettingRow } from '../workbook/changes';
import { Edits, type RowChange } from '../workbook/edits';
import type { Book, Range, Sheet } from '../workbook/gateway';
import { locateLog } from '../workbook/log';
import { place } from '../workbook/placement';
import { COMMAND_ROWS } from '../workbook/read-settings';
import type { Session } from '../workbook/save';
import type { Table } from '../workbook/table';
import { writePlacements } from '../workbook/writing';

export interface Extras {
  bag: boolean;
  doColumn: boolean;
}

const HEADER_COLOURS = { background: '#27364b', text: '#ffffff' };
const NUMBER_WIDTH = 72;

/** The first match wins. They use no separator and no decimal, so they parse in every locale. */
const HP_COLOURS: [test: (hp: string, max: string) => string, background: string][] = [
  [(hp) => `${hp}<=0`, '#d9d2d0'],
  [(hp, max) => `${hp}*4<=${max}`, '#f6b8b1'],
  [(hp, max) => `${hp}*2<=${max}`, '#fbd9a6'],
  [(hp, max) => `${hp}<${max}`, '#fdf3c4'],
];

function bodyOf(sheet: Sheet, table: Table, column: number): Range | undefined {
  const rows = sheet.getMaxRows() - table.headerRow - 1;
  return rows > 0 ? sheet.getRange(table.headerRow + 2, column + 1, rows, 1) : undefined;
}

function offerChoices(range: Range | undefined, choices: string[]): void {
  if (!range || range.getDataValidations().some(([rule]) => rule)) return;
  range.setDataValidation(
    SpreadsheetApp.newDataValidation().requireValueInList(choices, true).setAllowInvalid(true).build(),
  );
}

function dressColumn(sheet: Sheet, table: Table, column: Column, at: number, isNew: boolean): void {
  const header = sheet.getRange(table.headerRow + 1, at + 1);
  if (column.note && !header.getNote()) header.setNote(column.note);
  if (column.choices) offerChoices(bodyOf(sheet, table, at), column.choices);
  // Otherwise Sheets would make a number or a formula of "+20".
  if (column.field === 'do') bodyOf(sheet, table, at)?.setNumberFormat('@');
  if (!isNew) return;
  header.setFontWeight('bold').setBackground(HEADER_COLOURS.background).setFontColor(HEADER_COLOURS.text).setWrap(true);
  sheet.setColumnWidth(at + 1, column.width ?? NUMBER_WIDTH);
  if (column.folded) sheet.hideColumns(at + 1);
  if (column.field === 'report') bodyOf(sheet, table, at)?.setWrap(true);
}

function colourHp(sheet: Sheet, party: Table): void {
  const [hp = 0, maxHp = 0] = ['hp', 'maxHp'].map((field) => party.columnOf.get(field));
  const [hpCell = '', maxCell = ''] = [hp, maxHp].map((at) => `$${columnLetters(at)}${party.headerRow + 2}`);
  const range = bodyOf(sheet, party, hp);
  const rules = sheet.getConditionalFormatRules();
  const present = rules.map((rule) => rule.getBooleanCondition()?.getCriteriaValues()[0]);
  if (!range) return;
  const added = HP_COLOURS.flatMap(([test, background]) => {
    const formula = `=ISNUMBER(${hpCell})*(${test(hpCell, maxCell)})>0`;
    if (present.includes(formula)) return [];
    return SpreadsheetApp.newConditionalFormatRule()
      .whenFormulaSatisfied(formula)
      .setBackground(background)
      .setRanges([range])
      .build();
  });
  if (added.length) sheet.setConditionalFormatRules([...rules, ...added]);
}

function dressSettings(sheet: Sheet, table: Table, changes: readonly RowChange[]): void {
  const value = (table.columnOf.get('value') ?? 0) + 1;
  for (const [key, row = 0] of [...table.rowOf, ...changes.map(({ key, row }) => [key, row] as const)]) {
    const cell = sheet.getRange(row + 1, value);
    if (SETTINGS.find(({ field }) => field === key)?.codec === yesNo) offerChoices(cell, ['yes', 'no']);
    if (key === 'do') cell.setNumberFormat('@');
    if (key === 'doResult') cell.setWrap(true);
  }
}

/** Returns the table with its columns where they now are. */
function setUpTable(book: Book, table: Table, wanted: readonly Column[], changes: RowChange[] = []): Table {
  const placement = place(table, changes, wanted);
  writePlacements(book, [placement]);
  const { sheet } = table;
  const laidOut = { ...table, headerRow: Math.max(0, table.headerRow), columnOf: placement.columnOf };
  if (!sheet) return laidOut;
  for (const column of table.layout.columns) {
    const at = laidOut.columnOf.get(column.field);
    if (at !== undefined) dressColumn(sheet, laidOut, column, at, placement.addedColumns.has(column));
  }
  // Freezing far down or far across would leave no room to scroll.
  const names = (laidOut.columnOf.get(table.id === 'moves' ? 'user' : 'name') ?? 9) + 1;
  if (!sheet.getFrozenRows() && laidOut.headerRow < 5) sheet.setFrozenRows(laidOut.headerRow + 1);
  if (!sheet.getFrozenColumns() && names <= 3 && laidOut.headerRow === 0) sheet.setFrozenColumns(names);
  return laidOut;
}

export function setUp({ journal: { book }, workbook: { tables } }: Session, extras: Extras): void {
  const hasDo = extras.doColumn || tables.party.columnOf.has('do');
  const party = setUpTable(
    book,
    tables.party,
    tables.party.layout.columns.filter(({ field }) => hasDo || !field.startsWith('do')),
  );
  if (party.sheet) colourHp(party.sheet, party);
  for (const table of extras.bag ? [tables.moves, tables.bag] : [tables.moves])
    setUpTable(book, table, table.layout.columns);

  const rows = new Edits({ settings: tables.settings });
  for (const row of hasDo ? [...SETTINGS, ...COMMAND_ROWS] : SETTINGS) addSettingRow(rows, tables.settings, row);
  const changes = rows.finish();
  const settings = setUpTable(book, tables.settings, [], changes);
  if (settings.sheet) dressSettings(settings.sheet, settings, changes);

  setUpTable(book, locateLog(book), []);
  party.sheet?.activate();
  book.flush();
}
