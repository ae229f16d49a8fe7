// What is what, in sheets that GMs lay out for themselves.

import { expect, test } from 'vitest';
import { Book, formula, HEADER, NAP } from '../support/book';

const SETTINGS = [
  ['Setting', 'Value'],
  ['Clock', 'Day 31 06:00'],
  ['Death', 'no'],
];
const A = [HEADER, ['A', 10, 160]];
const POTION = { action: 'useItem', item: 'Potion', targets: ['A'] };
const problems = (book) => book.campaign().problems.map(({ cell }) => cell);

test.each([
  ['in another order', ['Name', 'Max HP', 'HP'], ['Pika', 48, 40]],
  ['further across', ['', 'Name', 'HP', 'Max HP'], ['', 'Pika', 40, 48]],
])('a second table with its columns %s is named, and never written to', (_, header, row) => {
  const book = new Book({ Party: [...A, [], header, row] });
  expect(book.play({ action: 'damage', amount: 12, targets: ['Pika'] })).toMatchObject({
    code: 'unreadable-row',
    message: expect.stringMatching(/Party![AB]4/),
  });
  book.do({ action: 'addCreatures', creatures: [1, 2].map(() => ({ Name: 'Bat', HP: 9 })) });
  expect(book.sheets().Party.at(-1).filter(String)).toEqual(row.filter(String));
  expect(book.campaign().creatures.map(({ name }) => name)).toEqual(['A', 'Bat', 'Bat 2']);
});

test.each([true, false])('a damaged Settings header stops everything, if saved before is %s', (wasSaved) => {
  const book = new Book({ Party: A, Settings: SETTINGS });
  if (wasSaved) book.do(NAP);
  book.type('Settings!A1', 'House rule');
  expect([book.play(NAP).code, problems(book)]).toEqual(['bad-header', ['Settings!A1']]);
});

test('renamed tabs are followed', () => {
  const book = new Book({
    Party: A,
    Settings: SETTINGS,
    Bag: [
      ['Item', '#'],
      ['Potion', 2],
    ],
  });
  book.do(POTION);
  for (const [from, to] of [
    ['Party', 'Team'],
    ['Settings', 'Rules'],
    ['Bag', 'Loot'],
  ])
    book.tab(from).name = to;
  for (const request of [POTION, NAP]) book.do(request);
  expect([book.cell('Rules!B2'), book.cell('Loot!B2'), book.cell('Team!B2')]).toEqual(['Day 31 06:30', 0, 60]);
});

test('a deleted Settings tab stops everything until set-up, and a deleted Bag is mentioned', () => {
  const book = new Book({
    Party: A,
    Settings: SETTINGS,
    Bag: [
      ['Item', 'Count'],
      ['Potion', 2],
    ],
  });
  book.do(NAP);
  for (const name of ['Settings', 'Bag']) book.grid.removeTab(book.tab(name));
  expect(book.play(NAP).code).toBe('no-settings');
  book.menu('ptuSetUp');
  expect(book.do(NAP).message).toMatch(/Bag tab is gone/);
});

test('a Bag that lacks a header, or has another name, is pointed out', () => {
  expect(
    problems(
      new Book({
        Party: A,
        Bag: [
          ['Item', 'Left'],
          ['Potion', 2],
        ],
      }),
    ),
  ).toEqual(['Bag!A1']);
  expect(new Book({ Party: A, Loot: [['Item', 'Count']] }).menu('ptuCheck')).toMatch(/Loot has the headers of Bag/);
});

test('split lists are read together, and the surer of two headers wins', () => {
  const book = new Book({
    Party: [
      ['Name', 'Nickname', 'Type 1', 'Type 2', 'HP', 'Current', 'Max HP', 'Injury Count', 'Features', 'Edges'],
      ['Char', 'Zippo', 'Fire', 'Flying', 5, 10, 48, 1, 'Nurse', 'Stamina'],
    ],
  });
  expect(book.campaign().creatures).toMatchObject([
    { name: 'Char', types: ['Fire', 'Flying'], hp: 10, injuries: 1, traits: ['Nurse', 'Stamina'] },
  ]);
  book.do(NAP);
  book.do({ action: 'addCreatures', creatures: [{ Name: 'Bat', HP: 9, Types: 'Poison, Flying' }] });
  expect([book.row('Char'), book.row('Bat')]).toMatchObject([
    { HP: 5, Current: 13 },
    { HP: '', 'Type 1': 'Poison', 'Type 2': 'Flying' },
  ]);
  expect(book.menu('ptuCheck')).toMatch(/"Current" as HP.*Not read: "Nickname", "HP"/);
});

test('a likely miss is flagged until the GM assigns it, and a header that then goes stops actions', () => {
  const book = new Book({
    Party: [
      [...HEADER, 'Wounds'],
      ['A', 10, 50, 5],
    ],
  });
  expect(book.sidebar().snapshot.tables[0].columns[3]).toEqual({
    cell: 'Party!D1',
    header: 'Wounds',
    resembles: 'Injuries',
  });
  book.do({ action: 'set', setting: 'Column Injuries', value: 'wounds' });
  book.do({ action: 'center' });
  expect([book.row('A').Wounds, problems(book)]).toEqual([2, []]);
  book.type('Party!D1', 'Scars');
  expect(book.play(NAP).code).toBe('bad-setting');
});

test('a needed column can be assigned while its lack blocks the workbook', () => {
  const book = new Book({
    Party: [
      ['Name', 'Vim', 'Max HP'],
      ['A', 10, 160],
    ],
  });
  expect(book.play(NAP).code).toBe('bad-header');
  book.do({ action: 'set', setting: 'Column HP', value: 'Vim' });
  book.do(NAP);
  expect(book.row('A').Vim).toBe(20);
});

test("a column of our name can be kept as the GM's own", () => {
  const book = new Book({
    Party: [
      [...HEADER, 'Conditions'],
      ['A', 10, 160, 'Burned toast only'],
    ],
  });
  book.do({ action: 'set', setting: 'Column Conditions', value: 'PTU Conditions' });
  book.do({ action: 'condition', add: ['Asleep'], targets: ['A'] });
  expect(book.row('A')).toMatchObject({ Conditions: 'Burned toast only', 'PTU Conditions': 'Asleep' });
});

test.each([
  ['Speed', '12 (14)', { action: 'startBattle' }],
  ['AP', '3/7', { action: 'ap', change: 'spend', amount: 1, targets: ['T'] }],
  ['Level', '5-ish', { action: 'ap', change: 'drain', amount: 1, targets: ['T'] }],
  ['Temp HP', '5+3', { action: 'damage', amount: 1, targets: ['T'] }],
  ['Stages', 'pumped', { action: 'stage', stat: 'Atk', amount: 1, targets: ['T'] }],
  ['Types', '#REF!', { action: 'condition', add: ['Burned'], targets: ['T'] }],
])('%s of %j stops what needs it, and not a rest', (column, cell, needy) => {
  const book = new Book({
    Party: [
      [...HEADER, column, 'Kind'],
      ['T', 10, 160, cell, 'Trainer'],
    ],
  });
  book.do({ action: 'rest', minutes: 240 });
  expect(book.play(needy)).toMatchObject({ code: 'unreadable-cell', message: expect.stringContaining('Party!D2') });
  expect(book.row('T')).toMatchObject({ HP: 90, [column]: cell });
});

test.each([
  ['=IMPORTRANGE(url,"C5")', 20],
  ['=IMPORTRANGE("key",A2&"!C5")', 20],
  ['=IMPORTRANGE("key","Team!C"&ROW())', 20],
  ['=INDEX(IMPORTRANGE("key","Team!A1:F9"),2,3)', 20],
  ['=QUERY(Team!A1:F9,"select C where A = \'"&A2&"\'",0)', 20],
  ['=XLOOKUP(A2,Team!A:A,Team!B:B)', 20],
  ['=XLOOKUP(A2,Team!A:A,Team!B:C)', 10],
  ['=LET(t,Team!A:C,VLOOKUP(A2,t,2,0))', 20],
  ['=LET(pair,Team!A1:B1,same,pair,same)', 10],
  ['=INDEX(Team!B:C,2)', 10],
  ['=QUERY(Team!A1:F9,"select C, D")', 10],
  ['=IMPORTRANGE("key",B9)', 10],
])('beside %s, HP of 10 is %i after a rest, and the check names any lock', (text, hp) => {
  const book = new Book({
    Party: [
      ['Name', 'Max HP', 'HP'],
      ['A', formula(text, 160), 10],
    ],
  });
  book.do(NAP);
  expect([book.row('A').HP, /Party!B2 may fill Party!C2/.test(book.menu('ptuCheck'))]).toEqual([hp, hp === 10]);
});

test.each([
  ['Burned; owes $1,000; see notes/page 2', 'owes $1,000; see notes/page 2'],
  ['sad /  BRN\nCursed [by the hag; twice]', 'sad /  Cursed [by the hag; twice]'],
  ['Burned and Poisoned', ''],
  ['x; burn & Asleep', 'x; Asleep'],
  ['Badly Poisoned Confused', 'Confused'],
  ['immune to Sleep and Poison', 'immune to Sleep and Poison'],
])('an Extended Rest makes %j into %j', (typed, left) => {
  const book = new Book({
    Party: [
      [...HEADER, 'Conditions'],
      ['A', 10, 160, typed],
    ],
  });
  book.do({ action: 'rest', minutes: 240 });
  expect(book.cell('Party!D2')).toBe(left);
});

test('creatures may be called Sum and Total, and typed totals are still passed over', () => {
  const book = new Book({
    Party: [HEADER, ['Sum', 10, 48], ['Total', 20, 48], ['Farfetch’d', 5, 40], ['Total', 35, 136]],
  });
  book.do({ ...NAP, targets: ['Sum', 'Total', "Farfetch'd"] });
  expect(book.column('HP')).toEqual([13, 23, 7, 35]);
});

test('AP that is Drained or Bound by hand cannot be spent', () => {
  const book = new Book({
    Party: [
      [...HEADER, 'Kind', 'Level', 'AP', 'Drained AP', 'Bound AP'],
      ['T', 9, 9, 'Trainer', 10, 7, 2, 2],
    ],
  });
  const spend = (amount) => book.play({ action: 'ap', change: 'spend', amount, targets: ['T'] });
  expect([spend(4).code, spend(3).ok, book.row('T').AP]).toEqual(['no-ap', true, 0]);
});
