// Univer has no booleans or dates among its values, and would parse any string that is not marked as text.
import { CellValueType, type ICellData } from '@univerjs/presets';
import type { Content, Value } from '../host/grid';

const DAY_MILLISECONDS = 86400000;
/** Day 0 of a spreadsheet's dates. */
const EPOCH = Date.UTC(1899, 11, 30);

export function toUniver(content: Content): ICellData {
  const cleared = { v: null, t: null, f: null, si: null, p: null };
  if (content === '') return cleared;
  if (typeof content === 'string') return { ...cleared, v: content, t: CellValueType.FORCE_STRING };
  if (typeof content === 'number') return { ...cleared, v: content, t: CellValueType.NUMBER };
  if (typeof content === 'boolean') return { ...cleared, v: Number(content), t: CellValueType.BOOLEAN };
  if ('formula' in content) return { ...cleared, f: content.formula };
  const v = (Number(content) - EPOCH) / DAY_MILLISECONDS;
  return { ...cleared, v, t: CellValueType.NUMBER, s: { n: { pattern: v < 1 ? 'hh:mm' : 'yyyy-mm-dd' } } };
}

export function fromUniver(cell: ICellData | null | undefined, patternOf: (cell: ICellData) => string): Value {
  if (cell?.p?.body)
    return cell.p.body.dataStream
      .replace(/\r?\n$/, '')
      .replace(/\r$/, '')
      .replace(/\r/g, '\n');
  if (cell?.v === null || cell?.v === undefined) return '';
  if (cell.t === CellValueType.BOOLEAN) return Boolean(Number(cell.v));
  const isDate = typeof cell.v === 'number' && /yy|d|h+:m/i.test(patternOf(cell).replace(/"[^"]*"|\[[^\]]*\]/g, ''));
  return isDate ? new Date(EPOCH + Math.round(Number(cell.v) * DAY_MILLISECONDS)) : cell.v;
}
