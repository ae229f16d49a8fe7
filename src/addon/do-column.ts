// Commands typed into cells, for phones and tablets, where Sheets has no menus and no sidebar.
import { readCommand } from '../actions/commands';
import { refusal } from '../actions/plan';
import { lineText, reportLines } from '../actions/report';
import { nameKey } from '../data/names';
import { clockText, shortened } from '../rules/wording';
import { addSettingRow } from '../workbook/changes';
import { Edits } from '../workbook/edits';
import { openBook } from '../workbook/gateway';
import { COMMAND_ROWS, readSettings } from '../workbook/read-settings';
import { reread, type Session } from '../workbook/save';
import { formulaAt, lockAt, type Table, textAt } from '../workbook/table';
import { locateTable } from '../workbook/tabs';
import { commit, judge, newRequestId, underLock } from './pipeline';
import type { Answer, Success } from './protocol';
import { refused, type Verdict } from './verdicts';

/** Begins a command that was refused, so that it never runs again. */
const MARK = '⚠';
/** A simple trigger is stopped at 30 seconds. */
const TIME_ALLOWED_MILLISECONDS = 22000;
const LOCK_WAIT_MILLISECONDS = 10000;
const MOST_REPORT_LENGTH = 1500;

interface Order {
  text: string;
  /** The creatures it was typed for. None means the party's own cell. */
  ids: string[];
}

function commandAt(table: Table, row: number | undefined, field: string): string {
  if (row === undefined) return '';
  // Outside a plain-text cell, Sheets makes a formula of "+20".
  const typedSum = /^=([+-][\d\s()*/+.-]+)$/.exec(formulaAt(table, row, field))?.[1];
  const text = typedSum ?? (lockAt(table, row, field) ? '' : textAt(table, row, field));
  return text.startsWith(MARK) ? '' : text;
}

/** The same command in several rows is one order. */
function ordersIn({ workbook: { tables } }: Session): Order[] {
  const orders = new Map<string, Order>();
  for (const [id, row] of [...tables.party.rowOf].sort(([, a], [, b]) => a - b)) {
    const text = commandAt(tables.party, row, 'do');
    if (!text) continue;
    const order = orders.get(nameKey(text)) ?? { text, ids: [] };
    order.ids.push(id);
    orders.set(nameKey(text), order);
  }
  const forParty = commandAt(tables.settings, tables.settings.rowOf.get('do'), 'value');
  return [...orders.values(), ...(forParty ? [{ text: forParty, ids: [] }] : [])];
}

function judgeOrder(session: Session, { text, ids }: Order, id: string): Verdict {
  const { campaign } = session.workbook;
  const creatures = campaign.creatures.filter((creature) => ids.includes(creature.id));
  if (ids.length && !creatures.length) return refused(refusal('unreadable-row', 'This row cannot be read.'));
  const reading = readCommand(text, campaign, creatures);
  return 'hint' in reading ? refused(refusal('bad-command', reading.hint)) : judge(session, { ...reading.command, id });
}

/** The row's own figures lead, since a narrow cell shows only the start. */
function rowReport({ results, message }: Success, id: string, isAlone: boolean): string {
  const [line] = reportLines(results.filter((result) => result.id === id));
  if (!line) return '';
  const rest = message.split('\n').filter((text, at) => (isAlone || !at) && text !== lineText(line));
  return [`${[line.summary, line.text].filter(Boolean).join(': ')}.`, ...rest].join(' ');
}

/** Clears or marks the order's cells, and leaves the report beside them. None of that is undone with the action. */
function answerInCells(
  { workbook: { tables, campaign } }: Session,
  edits: Edits,
  { text, ids }: Order,
  answer: Answer,
): void {
  const said =
    answer.ok || !answer.forceable ? answer.message : `${answer.message} End the command with ! to do it anyway.`;
  const kept = `${MARK} ${text}`;
  for (const id of ids) {
    const name = textAt(tables.party, tables.party.rowOf.get(id) ?? 0, 'name');
    const unreadable = !campaign.creatures.some((creature) => creature.id === id);
    const own = answer.ok ? rowReport(answer, id, ids.length === 1) : '';
    const result = unreadable
      ? (campaign.problems.find((problem) => problem.name === name)?.text ?? said)
      : own || said;
    edits.chore('party', id, 'do', answer.ok && !unreadable ? '' : kept);
    edits.choreIfFree('party', id, 'doResult', shortened(result.replace(/\n/g, ' '), MOST_REPORT_LENGTH));
  }
  if (ids.length) return;
  for (const row of COMMAND_ROWS) addSettingRow(edits, tables.settings, row);
  edits.chore('settings', 'do', 'value', answer.ok ? '' : kept);
  edits.choreIfFree('settings', 'doResult', 'value', shortened(said, MOST_REPORT_LENGTH));
}

function answered(session: Session, order: Order, verdict: Verdict): Verdict {
  const { workbook } = session;
  const edits = verdict.edits ?? new Edits(workbook.tables).addPatches();
  const summary = { entry: 0, label: 'Do', clock: clockText(workbook.campaign.settings.clock), report: '', recap: '' };
  answerInCells(session, edits, order, verdict.answer);
  return { ...verdict, edits, intent: verdict.intent ?? { kind: 'chore', summary } };
}

/** Runs the first order. The cells are read afresh if the save has to plan again. */
function runFirstOrder(session: Session): boolean {
  const id = newRequestId();
  const attempt = (decide: (order: Order) => Verdict, requestId: string): Verdict =>
    commit(session, requestId, () => {
      const [order] = ordersIn(session);
      return order ? answered(session, order, decide(order)) : refused(refusal('no-command', ''));
    });
  const { answer, intent } = attempt((order) => judgeOrder(session, order, id), id);
  if (intent || answer.ok || answer.code === 'no-command') return true;
  // The save itself was refused. Say so beside the command, if those cells can be written.
  reread(session);
  return !!attempt(() => refused(answer), newRequestId()).intent;
}

function hasWaitingCommand(sheetName: string): boolean {
  const isParty = nameKey(sheetName) === 'party';
  if (!isParty && !/^(ptu )?settings$/.test(nameKey(sheetName))) return false;
  const table = locateTable(openBook(), isParty ? 'party' : 'settings');
  if (isParty) return table.rows.some((row) => commandAt(table, row, 'do'));
  readSettings(table, []);
  return !!commandAt(table, table.rowOf.get('do'), 'value');
}

/** Runs what was typed in the Do cells. Google drops edit events that come quickly, so each run handles them all. */
export function onEdit(event: GoogleAppsScript.Events.SheetsOnEdit | undefined): void {
  if (!event || !hasWaitingCommand(event.range.getSheet().getName())) return;
  const started = Date.now();
  const problem = underLock((session) => {
    if (session.workbook.blocked) return { message: session.workbook.blocked.message };
    while (ordersIn(session).length && Date.now() - started < TIME_ALLOWED_MILLISECONDS) {
      if (!runFirstOrder(session)) return { message: 'The Do cells could not be written. Are they protected?' };
      reread(session);
    }
    return { message: session.notices.join(' ') };
  }, LOCK_WAIT_MILLISECONDS);
  if (problem.message) SpreadsheetApp.getActiveSpreadsheet().toast(problem.message, 'PTU Party', 15);
}
