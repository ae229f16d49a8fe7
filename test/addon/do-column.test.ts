import { expect, test } from 'vitest';
import { Book, formula, HEADER } from '../support/book';

const party = () =>
  new Book({
    Party: [
      ['Do', ...HEADER],
      ['', 'A', 60, 60],
      ['', 'B', 20, 160],
      ['', 'C', 20, 160],
    ],
  });

test('a command runs on its row, is cleared, leaves its report, and does not come back with undo', () => {
  const book = party();
  book.type('Party!A2', -31);
  expect(book.row('A')).toMatchObject({
    Do: '',
    HP: 29,
    Injuries: 2,
    'Do Result': expect.stringMatching(/Massive Damage/),
  });
  book.type('Party!A3', 'undo');
  expect([book.column('Do'), book.column('HP')]).toEqual([
    ['', '', ''],
    [60, 20, 20],
  ]);
});

test('one edit event handles every filled cell, and a command pasted down is one request', () => {
  const book = party();
  book.tab('Party').write(1, 0, [['burned'], ['rest 1h']]);
  book.type('Party!A4', 'rest 1h');
  expect([book.column('HP'), book.row('A').Conditions, book.setting('Clock')]).toEqual([
    [60, 40, 40],
    'Burned',
    'Day 1 08:00',
  ]);
  expect(book.column('Action', 'Log')).toEqual(['Condition', 'Rest']);
});

test.each([
  [20, /Damage or healing/],
  ['qqqq', /Not understood/],
  ['potion', /would do nothing/],
])('%s stays, marked, and never runs later', (text, hint) => {
  const book = party();
  book.type('Party!A2', text);
  expect(book.row('A')).toMatchObject({ Do: `⚠ ${text}`, 'Do Result': expect.stringMatching(hint) });
  book.type('Party!C2', 5);
  expect(book.row('A').HP).toBe(5);
});

test('a +20 that Sheets made a formula of still heals', () => {
  const book = party();
  book.type('Party!A3', formula('=+20', 20));
  expect(book.row('B')).toMatchObject({ Do: '', HP: 40 });
});

test('set-up makes the column plain text, and gives the party a cell of its own', () => {
  const book = new Book({ Party: [HEADER, ['A', 20, 160]] });
  book.menu('ptuAddDoColumn');
  expect(book.tab('Party').lookAt(1, book.sheets().Party[0].indexOf('Do'), 'numberFormat')).toBe('@');
  const cell = `Settings!B${book.column('Setting', 'Settings').indexOf('Do for the party') + 2}`;
  book.type(cell, 'sleep');
  expect([book.row('A').HP, book.cell(cell), book.setting('Do Result')]).toEqual([
    160,
    '',
    expect.stringMatching(/8 hours/),
  ]);
  book.type(cell, 'undo');
  expect(book.row('A').HP).toBe(20);
});

test('dropped at each call in turn, a command runs exactly once', () => {
  let failAt = 1;
  for (; ; failAt++) {
    const book = party();
    if (!book.play({ cell: 'Party!A2', value: -10, failAt }).dropped) break;
    book.type('Party!A3', 'burned');
    expect([book.row('A').HP, book.row('A').Do]).toEqual([50, '']);
  }
  expect(failAt).toBeGreaterThan(7);
});

test('a rest moves the clock only when it is typed for the whole party, and then once', () => {
  const book = party();
  book.type('Party!A3', 'rest 1h');
  book.type('Party!A2:A4', 'rest 2h');
  expect(book.setting('Clock')).toBe('Day 1 10:00');
});
