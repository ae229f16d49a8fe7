// Starting, filling and keeping the playground's one workbook.
import type { FUniver } from '@univerjs/presets';
import { NEW_TAB, tabNamed } from '../host/grid';
import { parseTyped } from '../host/typing';
import { closeSidebar, showDialog, toast } from './chrome';
import type { Stage } from './stage';
import type { UniverGrid } from './univer-grid';

const STORAGE_KEY = 'ptu-party-workbook';
const SAVE_MILLISECONDS = 500;

// biome-ignore format: laid out as the tab is
const FORMULAS = [
  ['Cell functions are live. Type =PTU_ in any cell.', '', '', '', ''],
  ['', '', '', '', ''],
  ['Minutes until fully fit', '', '', '', 'Center visit'],
  ['=PTU_RECOVERY(Party!A1:AL29,Settings!A1:B22)', '', '', '', ''],
  ['', '', '', '', '=PTU_DURATION(PTU_CENTER_TIME(Party!D2:D29))'],
];

export class Workbooks {
  /** Somebody has changed it since it was started. */
  isUsed = false;
  private timer = 0;
  private hasChanges = false;
  private isStale = false;

  constructor(
    private readonly api: FUniver,
    private readonly grid: UniverGrid,
    private readonly stage: Stage,
  ) {}

  /** Returns whether one had been kept. */
  open(): boolean {
    const kept = localStorage.getItem(STORAGE_KEY);
    this.isUsed = !!kept;
    this.api.createWorkbook(kept ? JSON.parse(kept) : {});
    return this.isUsed;
  }

  /** Only a change is ever stored, so a browser tab that sits idle cannot write over the work of another. */
  keepChanges(): void {
    this.api.addEvent(this.api.Event.SheetValueChanged, ({ payload }) => {
      const isRecalculation = !this.stage.isScripted && !(payload.params as { trigger?: string }).trigger;
      if (isRecalculation) return;
      this.isUsed = true;
      this.hasChanges = true;
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.keep(), SAVE_MILLISECONDS);
    });
    addEventListener('pagehide', () => this.hasChanges && this.keep());
    addEventListener('storage', ({ key }) => key === STORAGE_KEY && void this.giveWay());
  }

  /** The dialog keeps this stale copy from being worked on. */
  private async giveWay(): Promise<void> {
    if (this.isStale) return;
    this.isStale = true;
    closeSidebar();
    await showDialog({
      kind: 'alert',
      title: 'Playground',
      text: 'The workbook has been changed in another browser tab. This one will now load those changes.',
    });
    location.reload();
  }

  private keep(): void {
    if (this.isStale) return;
    this.hasChanges = false;
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.grid.workbook.save()));
    } catch {
      toast('This workbook is too large for the browser to keep, so a reload will lose its latest changes.');
    }
  }

  /** Leaves one tab, which `fill` may replace with others. */
  private start(fill: () => void): void {
    this.stage.scripted(() => {
      const old = this.grid.tabs();
      this.stage.host.properties.clear();
      // A sidebar's unsaved actions belong to the workbook that is going.
      for (const key of Object.keys(localStorage)) if (key.startsWith('ptu-party ')) localStorage.removeItem(key);
      const blank = this.grid.addTab(`New ${Date.now()}`, 0);
      for (const tab of old) this.grid.removeTab(tab);
      fill();
      this.grid.removeTab(blank);
    });
    this.isUsed = false;
    this.keep();
  }

  startEmpty(): void {
    this.start(() => this.grid.addTab('Sheet1', 0));
  }

  startWithExample(): void {
    this.start(() => {
      this.stage.host.call('ptuAddExample');
      this.addTab('Formulas', FORMULAS);
      this.grid.select(tabNamed(this.grid, 'Party') ?? this.grid.activeTab());
    });
  }

  startWithParty(rows: string[][]): void {
    this.start(() => this.addTab('Party', rows));
  }

  addCsv(name: string, rows: string[][]): void {
    this.stage.scripted(() => this.addTab(name, rows));
  }

  /** As File > Import does: each cell as if typed, and a number after a name that is taken. */
  private addTab(wanted: string, rows: string[][]): void {
    let name = wanted;
    for (let copy = 1; tabNamed(this.grid, name); copy++) name = `${wanted} (${copy})`;
    const columns = rows.reduce((most, row) => Math.max(most, row.length), 1);
    const size = { rows: Math.max(NEW_TAB.rows, rows.length), columns: Math.max(NEW_TAB.columns, columns) };
    const tab = this.grid.addTab(name, this.grid.tabs().length, size);
    const typed = (text = ''): ReturnType<typeof parseTyped> => {
      const content = parseTyped(text, false, new Date().getFullYear());
      return typeof content === 'object' && 'formula' in content && !text.startsWith('=') ? text : content;
    };
    if (rows.length)
      tab.write(
        0,
        0,
        rows.map((row) => Array.from({ length: columns }, (_, at) => typed(row[at]))),
      );
    this.grid.select(tab);
  }
}
