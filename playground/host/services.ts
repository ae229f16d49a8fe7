// The part of Google's services that the add-on uses.
import type { Execution } from './execution';
import { type ColourRule, tabNamed, type Validation } from './grid';
import { Range } from './range';
import { FormatRule, Sheet } from './sheet';
import { htmlService, ui } from './ui';

function spreadsheet(run: Execution): object {
  const { grid } = run;
  const asking = <Result>(name: string, answer: () => Result): Result => {
    run.ask(name);
    return answer();
  };
  const activeSheet = (): Sheet => new Sheet(run, grid.activeTab());
  return {
    getSheets: () => asking('getSheets', () => grid.tabs().map((tab) => new Sheet(run, tab))),
    getNumSheets: () => asking('getNumSheets', () => grid.tabs().length),
    getActiveSheet: () => asking('getActiveSheet', activeSheet),
    setActiveSheet: (sheet: Sheet) => sheet.activate(),
    getSpreadsheetTimeZone: () => asking('getSpreadsheetTimeZone', () => 'Etc/UTC'),
    getSpreadsheetLocale: () => asking('getSpreadsheetLocale', () => 'en_US'),
    getActiveRangeList: () =>
      asking('getActiveRangeList', () => ({
        getRanges: () => grid.selection().map((area) => new Range(run, activeSheet(), area)),
      })),
    getSheetByName(name: string): Sheet | null {
      const tab = asking('getSheetByName', () => grid.tabs().find((own) => own.name === name));
      return tab ? new Sheet(run, tab) : null;
    },
    insertSheet: (name: string, index: number) =>
      run.reshape('insertSheet', name, () => {
        if (tabNamed(grid, name)) throw new Error(`A sheet with the name "${name}" already exists.`);
        return new Sheet(run, grid.addTab(name, index)).activate();
      }),
    deleteSheet: ({ tab }: Sheet) => run.reshape('deleteSheet', tab.name, () => grid.removeTab(tab)),
    toast(text: string, title: string): void {
      run.permit('toast', 'FULL', 'LIMITED');
      run.dialogs.push({ kind: 'toast', title, text });
    },
  };
}

function validationBuilder(rule: Validation): object {
  return {
    requireValueInList: (choices: string[]) => validationBuilder({ ...rule, choices: [...choices] }),
    setAllowInvalid: (allows: boolean) => validationBuilder({ ...rule, rejects: !allows }),
    build: () => rule,
  };
}

function formatRuleBuilder(rule: ColourRule): object {
  return {
    whenFormulaSatisfied: (formula: string) => formatRuleBuilder({ ...rule, formula }),
    setBackground: (background: string) => formatRuleBuilder({ ...rule, background }),
    setRanges: (ranges: Range[]) => formatRuleBuilder({ ...rule, areas: [...ranges].map(({ area }) => area) }),
    build: () => new FormatRule(rule),
  };
}

function documentLock(run: Execution): object {
  return {
    tryLock(): boolean {
      run.ask('tryLock');
      run.holdsLock ||= !run.obstacles.lockIsBusy;
      return run.holdsLock;
    },
    releaseLock(): void {
      run.ask('releaseLock');
      run.holdsLock = false;
    },
  };
}

export function services(run: Execution, newUuid: () => string): Record<string, object> {
  return {
    SpreadsheetApp: {
      getActiveSpreadsheet(): object {
        run.ask('getActiveSpreadsheet');
        return spreadsheet(run);
      },
      getUi: () => ui(run),
      flush: () => run.flush(),
      newDataValidation: () => validationBuilder({ choices: [], rejects: false }),
      newConditionalFormatRule: () => formatRuleBuilder({ formula: '', background: '', areas: [] }),
    },
    LockService: { getDocumentLock: () => documentLock(run) },
    HtmlService: htmlService(run),
    Utilities: {
      getUuid: newUuid,
      formatDate(date: Date, zone: string, pattern: string): string {
        if (zone !== 'Etc/UTC' || pattern !== 'yyyy-MM-dd HH:mm') throw new Error('The host has one zone and pattern.');
        return date.toISOString().slice(0, 16).replace('T', ' ');
      },
    },
  };
}
