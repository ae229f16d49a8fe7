import type { FWorkbook, FWorksheet } from '@univerjs/preset-sheets-core';
import type { FUniver } from '@univerjs/presets';
import { type Area, type Grid, NEW_TAB, type Size, type Tab } from '../host/grid';
import { areaOfRange, UniverTab } from './univer-tab';

export class UniverGrid implements Grid {
  private readonly ids = new Map<string, number>();

  constructor(private readonly api: FUniver) {}

  get workbook(): FWorkbook {
    return this.api.getActiveWorkbook() as FWorkbook;
  }

  tabOf(sheet: FWorksheet): UniverTab {
    const id = this.ids.get(sheet.getSheetId()) ?? this.ids.size;
    this.ids.set(sheet.getSheetId(), id);
    return new UniverTab(this.api, sheet, id);
  }

  tabs(): Tab[] {
    return this.workbook.getSheets().map((sheet) => this.tabOf(sheet));
  }

  addTab(name: string, index: number, size: Size = NEW_TAB): Tab {
    return this.tabOf(this.workbook.create(name, size.rows, size.columns, { index }));
  }

  removeTab(tab: Tab): void {
    this.workbook.deleteSheet((tab as UniverTab).sheet);
  }

  activeTab(): Tab {
    return this.tabOf(this.workbook.getActiveSheet());
  }

  selection(): Area[] {
    return (this.workbook.getActiveSheet().getSelection()?.getActiveRangeList() ?? []).map(areaOfRange);
  }

  select(tab: Tab, [area]: Area[] = []): void {
    const own = tab as UniverTab;
    own.sheet.activate();
    if (!area) return;
    own.range(area).activate();
    own.sheet.scrollToCell(Math.max(0, area.row - 8), Math.max(0, area.column - 4));
  }
}
