import { expect, test } from 'vitest';
import { Book, crowd, HEADER, NAP } from '../support/book';

const pair = () =>
  new Book({
    Party: [
      [...HEADER, 'Level'],
      ['Zed', 10, 160, 5],
      ['Abe', 50, 64, 5],
    ],
  });
const hp = (book) => ['Zed', 'Abe'].map((name) => book.row(name)?.HP);

test('a request that is sent twice applies once, and two different ones both apply', () => {
  const book = pair();
  for (const id of ['click', 'click', 'other']) book.do({ ...NAP, id });
  expect([hp(book), book.setting('Clock'), book.column('Entry', 'Log')]).toEqual([[30, 58], 'Day 1 09:00', [1, 2]]);
});

test('a sort or an edit in the middle of a save is planned again', () => {
  const book = pair();
  book.do({ ...NAP, meanwhile: { sort: 'Party', column: 1 } });
  expect([book.column('Name'), hp(book)]).toEqual([
    ['Abe', 'Zed'],
    [20, 54],
  ]);
  book.do({ ...NAP, meanwhile: { cell: 'Party!B3', value: 100 } });
  expect(hp(book)).toEqual([110, 58]);
});

test('undo follows rows that were sorted, renamed and pushed along, and spares an edit elsewhere', () => {
  const book = pair();
  book.do(NAP);
  book.play({ sort: 'Party', column: 1 });
  book.type('Party!A3', 'Zeddy');
  book.type('Party!D2', 6);
  book.tab('Party').insertRows(1, 2);
  book.tab('Party').insertColumns(1, 1);
  book.do({ action: 'undo' });
  expect([book.row('Zeddy').HP, book.row('Abe').HP, book.row('Abe').Level, book.setting('Clock')]).toEqual([
    10,
    50,
    6,
    'Day 1 08:00',
  ]);
});

test('undo stops at a cell that was edited since, or a row that was deleted, unless forced', () => {
  const book = pair();
  book.do(NAP);
  book.type('Party!B2', 77);
  book.tab('Party').cells.splice(2, 1);
  expect(book.play({ action: 'undo' })).toMatchObject({
    code: 'edited-since',
    message: expect.stringMatching(/Party!B2 is now "77".*row 3/),
  });
  book.do({ action: 'undo', force: true });
  expect(hp(book)).toEqual([10, undefined]);
});

test('undo and redo go in order, refuse a stale entry, and reach back 200 actions', () => {
  const book = pair();
  // The limit is met by single requests. Those that only lead up to it go as a backlog.
  const repeat = (times, request) => {
    book.play({ backlog: Array(times - 3).fill(request) });
    for (const _ of [1, 2, 3]) book.do(request);
  };
  repeat(201, { action: 'wait', minutes: 1 });
  expect(book.play({ action: 'undo', entry: 200 }).code).toBe('stale-entry');
  repeat(200, { action: 'undo' });
  expect([book.play({ action: 'undo' }).code, book.setting('Clock')]).toEqual(['nothing-to-undo', 'Day 1 08:01']);
  book.do({ action: 'redo' });
  book.do(NAP);
  expect([book.play({ action: 'redo' }).code, book.setting('Clock')]).toEqual(['nothing-to-redo', 'Day 1 08:32']);
});

test.each([
  [
    'a protected range',
    /protected range/,
    (book) => book.host.obstacles.protections.push({ tab: 'Party', area: book.locate('Party!B3')[1] }),
  ],
  [
    'a rule that rejects',
    /Party!B3.*validation/,
    (book) => book.tab('Party').dress(book.locate('Party!B3')[1], { validation: { choices: ['54'], rejects: true } }),
  ],
  ['protected Settings', /Settings!B2/, (book) => book.host.obstacles.protections.push({ tab: 'Settings' })],
  ['a protected journal', /PTU Journal/, (book) => book.host.obstacles.protections.push({ tab: 'PTU Journal' })],
  ['a busy lock', /Somebody else is saving/, (book) => Object.assign(book.host.obstacles, { lockIsBusy: true })],
  ['several accounts', /several Google accounts/, (book) => Object.assign(book.host.obstacles, { wrongAccount: true })],
])('%s gets a clear message, with nothing half done', (_, message, obstruct) => {
  const book = pair();
  book.do(NAP);
  const { 'PTU Journal': _journal, ...before } = book.sheets();
  obstruct(book);
  expect(book.play({ ...NAP, id: 'again' })).toMatchObject({ ok: false, message: expect.stringMatching(message) });
  expect(book.sheets()).toMatchObject(before);
  Object.assign(book.host.obstacles, { protections: [], lockIsBusy: false, wrongAccount: false });
  book.tab('Party').looks.length = 0;
  book.do({ ...NAP, id: 'again' });
  expect(hp(book)).toEqual([30, 58]);
});

test('a protected Log does not stop the action, and the GM is told', () => {
  const book = pair();
  book.do(NAP);
  book.host.obstacles.protections.push({ tab: 'Log' });
  expect(book.do(NAP).message).toMatch(/saved, but the Log/);
  expect(hp(book)).toEqual([30, 58]);
});

function nightCalls(size, logLength = 0) {
  const book = new Book(crowd(size));
  book.do({ action: 'wait', minutes: 1 });
  book.tab('Log').write(2, 0, Array(logLength).fill([1, 'Day 1 08:00', 'Rest', 'Old news']));
  const { run } = book.host.call('ptuRun', [JSON.stringify({ action: 'rest', minutes: 480 })]);
  const of = (kind) => run.calls.filter((call) => call.kind === kind);
  return { book, calls: run.calls, reads: of('read').length, writes: of('write').length, flushes: of('flush').length };
}

test("a night's calls do not grow with the party, and none reads after the first write to a data sheet", () => {
  const [small, large] = [nightCalls(28), nightCalls(2800)];
  expect([large.reads, large.flushes]).toEqual([small.reads, small.flushes]);
  expect(large.writes).toBeLessThanOrEqual(24);
  expect(small.reads).toBeLessThanOrEqual(24);
  expect(small.flushes).toBeLessThanOrEqual(3);
  const firstWrite = large.calls.findIndex(({ kind, tab }) => kind === 'write' && tab !== 'PTU Journal');
  expect(large.calls.slice(firstWrite).filter(({ kind }) => kind === 'read')).toEqual([]);
  // Its changes fill several cells of the journal.
  expect(large.book.sheets()['PTU Journal'][2].filter(Boolean).length).toBeGreaterThan(3);
  large.book.do({ action: 'undo' });
  expect(large.book.row('Mon 2799')).toMatchObject({ HP: 16, Conditions: 'Burned' });
});

test('of a Log of 20,000 entries, only the header is read', () => {
  const { calls } = nightCalls(28, 20000);
  expect(calls.filter(({ tab }) => tab === 'Log').map(({ name }) => name)).toEqual(['getValues', 'appendRow']);
});

test('in play by post, real time passes as waiting', () => {
  const Settings = [
    ['Setting', 'Value'],
    ['Clock follows real time', 'yes'],
  ];
  const book = new Book({
    Party: [
      [...HEADER, 'Injuries'],
      ['A', 10, 160, 2],
    ],
    Settings,
  });
  book.do({ ...NAP, now: '2026-05-01T21:15:00Z' });
  book.do({ ...NAP, now: '2026-05-02T21:20:00Z' });
  expect([book.row('A').HP, book.row('A').Injuries, book.setting('Clock')]).toEqual([30, 1, 'Day 2 21:20']);
});

test('a workbook that one replay saved can go on in another', () => {
  const first = pair();
  first.do(NAP);
  const second = new Book(first.sheets());
  second.do(NAP);
  expect(hp(second)).toEqual([30, 58]);
});

test('a second person who clicks during a save is told to wait, and their retry applies once', () => {
  const book = pair();
  const theirs = { ...NAP, id: 'theirs' };
  let told = {};
  const meanwhile = () => {
    told = book.play(theirs);
  };
  book.host.call('ptuRun', [JSON.stringify(NAP)], { meanwhile });
  expect([told.code, hp(book)]).toEqual(['busy', [20, 54]]);
  book.do(theirs);
  expect(hp(book)).toEqual([30, 58]);
});
