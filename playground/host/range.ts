import type { Execution } from './execution';
import { type Area, type Content, contains, type Look, mapArea, type Tab, type Validation } from './grid';
import type { Sheet } from './sheet';
import { parseTyped } from './typing';

const MAX_CELL_LENGTH = 50000;

export function refuseProtected({ obstacles }: Execution, tab: Tab, row = -1, column = -1): void {
  if (obstacles.protections.some((own) => own.tab === tab.name && (!own.area || contains(own.area, row, column)))) {
    throw new Error('You are trying to edit a protected cell or object. Please contact the spreadsheet owner.');
  }
}

function contentOf(run: Execution, tab: Tab, row: number, column: number, given: unknown, isPlain: boolean): Content {
  refuseProtected(run, tab, row, column);
  if (typeof given === 'string' && given.length > MAX_CELL_LENGTH) {
    throw new Error(`Your input contains more than the maximum of ${MAX_CELL_LENGTH} characters in a single cell.`);
  }
  let content: Content;
  if (typeof given === 'string') content = parseTyped(given, isPlain, run.now().getUTCFullYear());
  else if (typeof given === 'number') content = Number.isFinite(given) ? given : '#NUM!';
  else if (typeof given === 'boolean') content = given;
  else if (given && typeof given === 'object') content = 'getTime' in given ? new Date(Number(given)) : String(given);
  else content = '';
  const rule = tab.lookAt(row, column, 'validation');
  if (rule?.rejects && content !== '' && !rule.choices.includes(String(content))) {
    throw new Error('The data you entered violates the data validation rules set on this cell.');
  }
  return content;
}

/** There is no atomicity: the cells before a refused one stay written. */
export function writeCells(run: Execution, tab: Tab, area: Area, given: unknown[][], heedsFormats = true): void {
  const accepted: Content[][] = [];
  let line: Content[] = [];
  try {
    for (const [down, cells] of given.entries()) {
      for (const [across, cell] of cells.entries()) {
        const [row, column] = [area.row + down, area.column + across];
        const isPlain = heedsFormats && tab.lookAt(row, column, 'numberFormat') === '@';
        line.push(contentOf(run, tab, row, column, cell, isPlain));
      }
      accepted.push(line);
      line = [];
    }
  } finally {
    if (accepted.length) tab.write(area.row, area.column, accepted);
    if (line.length) tab.write(area.row + accepted.length, area.column, [line]);
  }
}

export class Range {
  constructor(
    private readonly run: Execution,
    private readonly sheet: Sheet,
    readonly area: Area,
  ) {
    const { rows, columns } = sheet.tab.size();
    if (!Object.values(area).every(Number.isInteger)) throw new Error("The parameters don't match getRange.");
    if (area.rows < 1) throw new Error('The number of rows in the range must be at least 1.');
    if (area.columns < 1) throw new Error('The number of columns in the range must be at least 1.');
    if (area.row < 0 || area.column < 0 || area.row + area.rows > rows || area.column + area.columns > columns) {
      throw new Error('The coordinates of the range are outside the dimensions of the sheet.');
    }
  }

  private read(name: string): Tab {
    this.run.read(name, this.sheet.tab.name);
    return this.sheet.tab;
  }

  private dress(name: string, look: Look): this {
    const { tab } = this.sheet;
    this.run.write(name, tab.name, () => {
      refuseProtected(this.run, tab, this.area.row, this.area.column);
      tab.dress(this.area, look);
    });
    return this;
  }

  getValues(): unknown[][] {
    return this.read('getValues').values(this.area);
  }

  getFormulas(): string[][] {
    return this.read('getFormulas').formulas(this.area);
  }

  getNote(): string {
    return this.read('getNote').lookAt(this.area.row, this.area.column, 'note') ?? '';
  }

  getDataValidations(): (Validation | null)[][] {
    const tab = this.read('getDataValidations');
    return mapArea(this.area, (row, column) => tab.lookAt(row, column, 'validation') ?? null);
  }

  setValues(cells: unknown[][]): this {
    const { tab } = this.sheet;
    const mismatch = (what: string): Error =>
      new Error(`The number of ${what} in the data does not match the number of ${what} in the range.`);
    if (cells.length !== this.area.rows) throw mismatch('rows');
    if (cells.some((line) => !Array.isArray(line) || line.length !== this.area.columns)) throw mismatch('columns');
    const copy = cells.map((line) => [...line]);
    this.run.write('setValues', tab.name, () => writeCells(this.run, tab, this.area, copy));
    return this;
  }

  setFormula(formula: string): this {
    return this.setValues(mapArea(this.area, () => formula));
  }

  setNote(note: string): this {
    return this.dress('setNote', { note });
  }

  setDataValidation(validation: Validation): this {
    return this.dress('setDataValidation', { validation });
  }

  setNumberFormat(numberFormat: string): this {
    return this.dress('setNumberFormat', { numberFormat });
  }

  setFontWeight(weight: string): this {
    return this.dress('setFontWeight', { bold: weight === 'bold' });
  }

  setBackground(background: string): this {
    return this.dress('setBackground', { background });
  }

  setFontColor(colour: string): this {
    return this.dress('setFontColor', { colour });
  }

  setWrap(wrap: boolean): this {
    return this.dress('setWrap', { wrap });
  }

  activate(): this {
    this.run.permit('activate', 'FULL', 'LIMITED');
    this.run.grid.select(this.sheet.tab, [this.area]);
    return this;
  }

  getRow(): number {
    return this.area.row + 1;
  }

  getColumn(): number {
    return this.area.column + 1;
  }

  getNumRows(): number {
    return this.area.rows;
  }

  getNumColumns(): number {
    return this.area.columns;
  }

  getSheet(): Sheet {
    return this.sheet;
  }
}
