import type { FRange, FWorksheet } from '@univerjs/preset-sheets-core';
import type { FUniver, ICellData } from '@univerjs/presets';
import {
  type Area,
  type ColourRule,
  type Content,
  type Look,
  mapArea,
  type Size,
  type Tab,
  type Value,
} from '../host/grid';
import { fromUniver, toUniver } from './univer-cells';

type Rule = ReturnType<FWorksheet['getConditionalFormattingRules']>[number];
/** A rule that the GM made in the grid is handed back as it was. */
const originals = new WeakMap<ColourRule, Rule>();

export function areaOfRange(range: FRange): Area {
  const { startRow: row, startColumn: column, endRow, endColumn } = range.getRange();
  return { row, column, rows: endRow - row + 1, columns: endColumn - column + 1 };
}

export class UniverTab implements Tab {
  constructor(
    private readonly api: FUniver,
    readonly sheet: FWorksheet,
    readonly id: number,
  ) {}

  get name(): string {
    return this.sheet.getSheetName();
  }

  range({ row, column, rows, columns }: Area): FRange {
    return this.sheet.getRange(row, column, rows, columns);
  }

  size(): Size {
    return { rows: this.sheet.getMaxRows(), columns: this.sheet.getMaxColumns() };
  }

  private pattern(cell: ICellData | null | undefined): string {
    return this.sheet.getWorkbook().getStyles().getStyleByCell(cell)?.n?.pattern ?? '';
  }

  private raw(row: number, column: number): ICellData | undefined {
    return this.sheet.getSheet().getCellRaw(row, column) ?? undefined;
  }

  /** A spilled value is not stored in its cell, so a cell with nothing stored is asked what it shows. */
  private valueAt(row: number, column: number, maySpill: boolean): Value {
    const stored = fromUniver(this.raw(row, column), (cell) => this.pattern(cell));
    if (stored !== '' || !maySpill) return stored;
    return fromUniver(this.sheet.getSheet().getCell(row, column) ?? undefined, () => '');
  }

  private survey(): Size & { hasFormulas: boolean } {
    const found = { rows: 0, columns: 0, hasFormulas: false };
    const cells = this.sheet.getSheet().getCellMatrix();
    cells.forValue((row, column, cell) => {
      const isFormula = !!(cell?.f || cell?.si);
      if (!isFormula && !cell?.p && (cell?.v ?? '') === '') return;
      found.rows = Math.max(found.rows, row + 1);
      found.columns = Math.max(found.columns, column + 1);
      found.hasFormulas ||= isFormula;
    });
    return found;
  }

  extent(): Size {
    const { rows, columns } = this.survey();
    return { rows, columns };
  }

  values(area: Area): Value[][] {
    const { hasFormulas } = this.survey();
    return mapArea(area, (row, column) => this.valueAt(row, column, hasFormulas));
  }

  formulas(area: Area): string[][] {
    return mapArea(area, (row, column) => {
      const cell = this.raw(row, column);
      return cell?.f || (cell?.si ? this.sheet.getRange(row, column).getFormula() : '');
    });
  }

  write(row: number, column: number, cells: Content[][]): void {
    const area = { row, column, rows: cells.length, columns: cells[0]?.length ?? 1 };
    this.range(area).setValues(cells.map((line) => line.map(toUniver)));
  }

  insertRows(before: number, count: number): void {
    this.sheet.insertRowsAfter(before - 1, count);
  }

  insertColumns(before: number, count: number): void {
    const selected = this.sheet.getSelection()?.getActiveRange();
    this.sheet.insertColumnsAfter(before - 1, count);
    // Univer selects what it has inserted, and Google does not.
    if (this.sheet.getSheetId() === this.api.getActiveWorkbook()?.getActiveSheet().getSheetId())
      (selected ?? this.sheet.getRange(0, 0)).activate();
  }

  lookAt<Key extends 'note' | 'validation' | 'numberFormat'>(row: number, column: number, key: Key): Look[Key] {
    const look: Look = {};
    if (key === 'numberFormat') look.numberFormat = this.pattern(this.raw(row, column));
    if (key === 'note') look.note = this.sheet.getRange(row, column).getNote()?.note;
    const rule = key === 'validation' && this.sheet.getRange(row, column).getDataValidation();
    if (rule)
      look.validation = { choices: rule.rule.formula1?.match(/[^,"[\]]+/g) ?? [], rejects: !rule.getAllowInvalid() };
    return look[key];
  }

  /** Univer's commands for columns would also move the selection, and measure every row again. */
  private changeColumns(mutation: string, range: FRange, more: object = {}): void {
    const where = { unitId: range.getUnitId(), subUnitId: range.getSheetId(), ranges: [range.getRange()] };
    this.api.syncExecuteCommand(`sheet.mutation.${mutation}`, { ...where, ...more });
  }

  dress(area: Area, look: Look): void {
    const range = this.range(area);
    if (look.note) range.createOrUpdateNote({ note: look.note, width: 240, height: 110 });
    if (look.numberFormat) range.setNumberFormat(look.numberFormat);
    if (look.bold) range.setFontWeight('bold');
    if (look.background) range.setBackground(look.background);
    if (look.colour) range.setFontColor(look.colour);
    if (look.wrap) range.setWrap(true);
    if (look.columnWidth) this.changeColumns('set-worksheet-col-width', range, { colWidth: look.columnWidth });
    if (look.columnsHidden) this.changeColumns('set-col-hidden', range);
    if (!look.validation) return;
    const list = this.api.newDataValidation().requireValueInList(look.validation.choices, false, true);
    // A script can only make the plain style with an arrow.
    const renderMode = this.api.Enum.DataValidationRenderMode.ARROW;
    range.setDataValidation(list.setOptions({ renderMode }).setAllowInvalid(!look.validation.rejects).build());
  }

  frozen(): Size {
    return { rows: Math.max(0, this.sheet.getFrozenRows()), columns: Math.max(0, this.sheet.getFrozenColumns()) };
  }

  freeze({ rows, columns }: Size): void {
    this.sheet.setFreeze({ ySplit: rows, xSplit: columns, startRow: rows || -1, startColumn: columns || -1 });
  }

  colourRules(): ColourRule[] {
    return this.sheet.getConditionalFormattingRules().map((original) => {
      const formula = 'value' in original.rule ? String(original.rule.value) : '';
      const rule = { formula, background: '', areas: [] };
      originals.set(rule, original);
      return rule;
    });
  }

  setColourRules(rules: ColourRule[]): void {
    this.sheet.clearConditionalFormatRules();
    // Univer puts each new rule first.
    for (const rule of [...rules].reverse()) {
      const ranges = rule.areas.map((area) => this.range(area).getRange());
      const made = (): Rule =>
        this.sheet
          .newConditionalFormattingRule()
          .whenFormulaSatisfied(rule.formula)
          .setBackground(rule.background)
          .setRanges(ranges)
          .build();
      this.sheet.addConditionalFormattingRule(originals.get(rule) ?? { ...made(), stopIfTrue: true });
    }
  }

  hide(): void {
    this.sheet.hideSheet();
  }
}
