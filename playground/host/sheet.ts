import type { Execution } from './execution';
import { areaOf, type ColourRule, type Look, mapArea, type Size, type Tab } from './grid';
import { Range, refuseProtected, writeCells } from './range';

export class FormatRule {
  constructor(readonly rule: ColourRule) {}

  getBooleanCondition(): { getCriteriaValues(): string[] } | null {
    return this.rule.formula ? { getCriteriaValues: () => [this.rule.formula] } : null;
  }
}

export class Sheet {
  constructor(
    private readonly run: Execution,
    readonly tab: Tab,
  ) {}

  private read(name: string): Tab {
    this.run.read(name, this.tab.name);
    return this.tab;
  }

  private write(name: string, apply: () => void): this {
    this.run.write(name, this.tab.name, () => {
      refuseProtected(this.run, this.tab);
      apply();
    });
    return this;
  }

  private insert(name: string, axis: keyof Size, after: number, count: number): this {
    if (after < 1 || after > this.tab.size()[axis] || count < 1) throw new Error(`Those ${axis} are out of bounds.`);
    this.run.reshape(name, this.tab.name, () => {
      refuseProtected(this.run, this.tab);
      this.tab[axis === 'rows' ? 'insertRows' : 'insertColumns'](after, count);
    });
    return this;
  }

  private dressColumn(name: string, column: number, look: Look): this {
    const { area } = this.getRange(1, column);
    return this.write(name, () => this.tab.dress(area, look));
  }

  getName(): string {
    this.run.ask('getName');
    return this.tab.name;
  }

  getSheetId(): number {
    this.run.ask('getSheetId');
    return this.tab.id;
  }

  getRange(row: number | string, column = 1, rows = 1, columns = 1): Range {
    this.run.ask('getRange');
    if (typeof row === 'string') return new Range(this.run, this, areaOf(row, this.tab.size()));
    return new Range(this.run, this, { row: row - 1, column: column - 1, rows, columns });
  }

  getRangeList(addresses: string[]): { setValue(value: unknown): void } {
    if (!addresses.length) throw new Error('Ranges must have at least one range.');
    const areas = [...addresses].map((address) => this.getRange(address).area);
    return {
      setValue: (value) =>
        this.run.write('setValue', this.tab.name, () => {
          for (const area of areas)
            writeCells(
              this.run,
              this.tab,
              area,
              mapArea(area, () => value),
            );
        }),
    };
  }

  getDataRange(): Range {
    const { rows, columns } = this.read('getDataRange').extent();
    return this.getRange(1, 1, rows || 1, columns || 1);
  }

  getLastRow(): number {
    return this.read('getLastRow').extent().rows;
  }

  getMaxRows(): number {
    return this.read('getMaxRows').size().rows;
  }

  getMaxColumns(): number {
    return this.read('getMaxColumns').size().columns;
  }

  getFrozenRows(): number {
    return this.read('getFrozenRows').frozen().rows;
  }

  getFrozenColumns(): number {
    return this.read('getFrozenColumns').frozen().columns;
  }

  getConditionalFormatRules(): FormatRule[] {
    return this.read('getConditionalFormatRules')
      .colourRules()
      .map((rule) => new FormatRule(rule));
  }

  getFilter(): object | null {
    return this.read('getFilter').rowsHiddenByFilter() ? {} : null;
  }

  isRowHiddenByFilter(row: number): boolean {
    return !!this.read('isRowHiddenByFilter')
      .rowsHiddenByFilter()
      ?.includes(row - 1);
  }

  appendRow(cells: unknown[]): this {
    const line = [...cells];
    return this.write('appendRow', () => {
      const { rows: row } = this.tab.extent();
      if (row === this.tab.size().rows) this.tab.insertRows(row, 1);
      // An appended row ignores a plain-text format.
      writeCells(this.run, this.tab, { row, column: 0, rows: 1, columns: line.length }, [line], false);
    });
  }

  insertRowsAfter(row: number, count: number): this {
    return this.insert('insertRowsAfter', 'rows', row, count);
  }

  insertColumnsAfter(column: number, count: number): this {
    return this.insert('insertColumnsAfter', 'columns', column, count);
  }

  hideSheet(): this {
    return this.write('hideSheet', () => this.tab.hide());
  }

  hideColumns(column: number): void {
    this.dressColumn('hideColumns', column, { columnsHidden: true });
  }

  setColumnWidth(column: number, columnWidth: number): this {
    return this.dressColumn('setColumnWidth', column, { columnWidth });
  }

  setFrozenRows(rows: number): void {
    this.write('setFrozenRows', () => this.tab.freeze({ ...this.tab.frozen(), rows }));
  }

  setFrozenColumns(columns: number): void {
    this.write('setFrozenColumns', () => this.tab.freeze({ ...this.tab.frozen(), columns }));
  }

  /** Replaces every rule on the sheet, as Google does. */
  setConditionalFormatRules(rules: FormatRule[]): void {
    this.write('setConditionalFormatRules', () => this.tab.setColourRules(rules.map(({ rule }) => rule)));
  }

  activate(): this {
    this.run.permit('activate', 'FULL', 'LIMITED');
    this.run.grid.select(this.tab);
    return this;
  }
}
