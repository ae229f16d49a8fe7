// A grid in plain memory. It calculates nothing: a formula keeps the value that it was given.
import {
  type Area,
  areaOf,
  type ColourRule,
  type Content,
  contains,
  type Grid,
  type Look,
  mapArea,
  NEW_TAB,
  type Size,
  type Tab,
  type Value,
} from './grid';

export interface Formula {
  formula: string;
  value: Value;
}
export type Stored = Value | Formula;

const SPILLS = /^=(\{|(ARRAYFORMULA|IMPORTRANGE|QUERY|FILTER|SORT|PTU_\w+)\()/i;

function isFormula(cell: Stored | Content | undefined): cell is Formula {
  return typeof cell === 'object' && 'formula' in cell;
}

function rank(value: Value): [kind: number, key: number | string] {
  if (typeof value === 'string') return [value === '' ? 3 : 1, value.toLowerCase()];
  return [typeof value === 'boolean' ? 2 : 0, Number(value)];
}

export class MemoryTab implements Tab {
  hidden = false;

  readonly looks: { area: Area; look: Look }[] = [];
  private readonly room: Size;
  private pinned: Size = { rows: 0, columns: 0 };
  private mayHoldFormulas: boolean;
  private rules: ColourRule[] = [];

  constructor(
    readonly id: number,
    public name: string,
    readonly cells: Stored[][] = [],
  ) {
    this.mayHoldFormulas = cells.some((line) => line.some(isFormula));
    const { rows, columns } = this.extent();
    this.room = { rows: Math.max(NEW_TAB.rows, rows), columns: Math.max(NEW_TAB.columns, columns) };
  }

  size(): Size {
    return { ...this.room };
  }

  extent(): Size {
    const extent = { rows: 0, columns: 0 };
    this.cells.forEach((line, row) => {
      const filled = line.findLastIndex((cell) => cell !== '' && cell !== undefined) + 1;
      if (filled) extent.rows = row + 1;
      extent.columns = Math.max(extent.columns, filled);
    });
    return extent;
  }

  private valueAt(row: number, column: number): Value {
    const cell = this.cells[row]?.[column] ?? '';
    return isFormula(cell) ? cell.value : cell;
  }

  values(area: Area): Value[][] {
    return mapArea(area, (row, column) => this.valueAt(row, column));
  }

  formulas(area: Area): string[][] {
    return mapArea(area, (row, column) => {
      const cell = this.cells[row]?.[column];
      return isFormula(cell) ? cell.formula : '';
    });
  }

  /** A spill is taken to be as large as the first range that its formula names, or the columns that it selects. */
  private spills(): [Formula, Area][] {
    const found: [Formula, Area][] = [];
    this.cells.forEach((line, row) => {
      line.forEach((cell, column) => {
        if (!isFormula(cell) || cell.value === '#REF!' || !SPILLS.test(cell.formula)) return;
        const source = /\b[A-Z]+\d*:[A-Z]+\d*/.exec(cell.formula.replace(/\$/g, ''))?.[0];
        const columns = /"select ([A-Z, ]+)/.exec(cell.formula)?.[1]?.split(',').length;
        if (source) found.push([cell, { ...areaOf(source, this.room), row, column, ...(columns && { columns }) }]);
      });
    });
    return found;
  }

  private breakSpill(anchor: Formula, area: Area): void {
    anchor.value = '#REF!';
    for (const line of this.cells.slice(area.row, area.row + area.rows)) {
      for (let column = area.column; column < Math.min(line.length, area.column + area.columns); column++) {
        if (!isFormula(line[column])) line[column] = '';
      }
    }
  }

  write(row: number, column: number, cells: Content[][]): void {
    this.mayHoldFormulas ||= cells.some((line) => line.some(isFormula));
    for (const [anchor, area] of this.mayHoldFormulas ? this.spills() : []) {
      const hit = cells.some((line, down) => line.some((_, across) => contains(area, row + down, column + across)));
      if (hit) this.breakSpill(anchor, area);
    }
    while (this.cells.length < row + cells.length) this.cells.push([]);
    cells.forEach((contents, down) => {
      const line = this.cells[row + down] ?? [];
      while (line.length < column) line.push('');
      for (const [across, cell] of contents.entries()) {
        line[column + across] = typeof cell === 'object' && 'formula' in cell ? { value: '', ...cell } : cell;
      }
    });
  }

  private shiftLooks(start: 'row' | 'column', length: keyof Size, before: number, count: number): void {
    this.room[length] += count;
    for (const { area } of this.looks) {
      if (area[start] >= before) area[start] += count;
      else if (area[start] + area[length] > before) area[length] += count;
    }
  }

  insertRows(before: number, count: number): void {
    if (before < this.cells.length) this.cells.splice(before, 0, ...Array.from({ length: count }, () => []));
    this.shiftLooks('row', 'rows', before, count);
  }

  insertColumns(before: number, count: number): void {
    for (const line of this.cells) if (before < line.length) line.splice(before, 0, ...Array(count).fill(''));
    this.shiftLooks('column', 'columns', before, count);
  }

  /** Sorts the rows under the first, A to Z, with blanks last. */
  sort(column: number): void {
    const keyed = this.cells.slice(1).map((line, at) => ({ line, key: rank(this.valueAt(at + 1, column)) }));
    keyed.sort(({ key: a }, { key: b }) => a[0] - b[0] || Number(a[1] > b[1]) - Number(a[1] < b[1]));
    for (const [at, { line }] of keyed.entries()) this.cells[at + 1] = line;
  }

  lookAt<Key extends keyof Look>(row: number, column: number, key: Key): Look[Key] {
    return this.looks.findLast(({ area, look }) => key in look && contains(area, row, column))?.look[key];
  }

  dress(area: Area, look: Look): void {
    this.looks.push({ area: { ...area }, look });
  }

  frozen(): Size {
    return this.pinned;
  }

  freeze(size: Size): void {
    this.pinned = size;
  }

  colourRules(): ColourRule[] {
    return this.rules;
  }

  setColourRules(rules: ColourRule[]): void {
    this.rules = rules;
  }

  hide(): void {
    this.hidden = true;
  }
}

const CORNER: Area = { row: 0, column: 0, rows: 1, columns: 1 };

export class MemoryGrid implements Grid {
  private readonly all: MemoryTab[];
  private readonly selections = new Map<Tab, Area[]>();
  private active: Tab | undefined;
  private lastId = 0;

  constructor(sheets: Record<string, Stored[][]>) {
    const named = Object.keys(sheets).length ? sheets : { Sheet1: [] };
    this.all = Object.entries(named).map(([name, cells]) => new MemoryTab(this.lastId++, name, cells));
  }

  tabs(): MemoryTab[] {
    return [...this.all];
  }

  addTab(name: string, index: number): Tab {
    const tab = new MemoryTab(this.lastId++, name);
    this.all.splice(index, 0, tab);
    return tab;
  }

  removeTab(tab: Tab): void {
    this.all.splice(this.all.indexOf(tab as MemoryTab), 1);
    if (this.active === tab) this.active = undefined;
  }

  activeTab(): Tab {
    return this.active ?? (this.all[0] as Tab);
  }

  selection(): Area[] {
    return this.selections.get(this.activeTab()) ?? [CORNER];
  }

  select(tab: Tab, areas?: Area[]): void {
    this.active = tab;
    if (areas) this.selections.set(tab, areas);
  }
}
