import type { Content } from './grid';

const MONTH_AND_DAY = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* (\d{1,2})$/i;
const MONTHS = 'janfebmaraprmayjunjulaugsepoctnovdec';

function asNumber(text: string): number | undefined {
  const [found, open, sign, digits = '', percent, close] =
    /^(\()?([+-])?\$?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d*)?(?:e[+-]?\d+)?|\.\d+)(%)?(\))?$/i.exec(text) ?? [];
  if (!found || !open !== !close) return undefined;
  return (Number(digits.replace(/,/g, '')) * (open || sign === '-' ? -1 : 1)) / (percent ? 100 : 1);
}

function asDate(text: string, year: number): Date | undefined {
  const [, hour, minute, half] = /^(\d{1,2}):([0-5]\d)(?: ?([ap])m)?$/i.exec(text) ?? [];
  if (hour) return new Date(Date.UTC(1899, 11, 30, Number(hour) + (/p/i.test(half ?? '') ? 12 : 0), Number(minute)));
  if (/^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text))) return new Date(text);
  const named = MONTH_AND_DAY.exec(text);
  const [, month, day, given] = /^(\d{1,2})[/-](\d{1,2})(?:[/-](\d{4}))?$/.exec(text) ?? [];
  const monthAt = named ? MONTHS.indexOf(String(named[1]).toLowerCase()) / 3 : Number(month) - 1;
  const date = new Date(Date.UTC(Number(given ?? year), monthAt, Number(named?.[2] ?? day)));
  return date.getUTCMonth() === monthAt ? date : undefined;
}

/** What Sheets makes of a string, in the en_US locale, whether a person or a script writes it. */
export function parseTyped(typed: string, isPlainText: boolean, year: number): Content {
  if (typed.startsWith("'")) return typed.slice(1);
  if (/^=./.test(typed)) return { formula: typed };
  if (isPlainText) return typed;
  const text = typed.trim();
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return asNumber(text) ?? asDate(text, year) ?? (/^[+-][^-]/.test(text) ? { formula: `=${text}` } : typed);
}
