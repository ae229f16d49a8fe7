// Google shows a formula's error in its cell. Univer shows only #VALUE!, so the messages are listed under the grid.
import type { FUniver } from '@univerjs/presets';
import { element } from './chrome';

const MOST_SHOWN = 4;

export interface Place {
  sheetId: string;
  row: number;
  column: number;
}

export class FormulaErrors {
  private readonly errors = new Map<string, Place & { text: string }>();
  private api: FUniver | undefined;

  /** `text` is undefined once the cell works. */
  note(place: Place, text: string | undefined): void {
    const key = JSON.stringify(place);
    if (text) this.errors.set(key, { ...place, text });
    if (text || this.errors.delete(key)) this.show();
  }

  follow(api: FUniver): void {
    this.api = api;
    for (const event of [api.Event.SheetValueChanged, api.Event.SheetDeleted]) api.addEvent(event, () => this.show());
  }

  private show(): void {
    const lines = [...this.errors].flatMap(([key, { sheetId, row, column, text }]) => {
      const sheet = this.api?.getActiveWorkbook()?.getSheetBySheetId(sheetId);
      const cell = sheet?.getRange(row, column);
      if (cell?.getFormula().toUpperCase().includes('PTU_'))
        return `${sheet?.getSheetName()}!${cell.getA1Notation()}: ${text}`;
      this.errors.delete(key);
      return [];
    });
    const more = lines.length > MOST_SHOWN ? [`…and ${lines.length - MOST_SHOWN} more.`] : [];
    element('formula-errors').textContent = [...lines.slice(0, MOST_SHOWN), ...more].join('\n');
  }
}
