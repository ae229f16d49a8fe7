// An execution that dies at any write or flush must leave all of its action or none.
import { expect, test } from 'vitest';
import { Book, formula, HEADER, meaning, NAP } from '../support/book';
import { twoPlayers } from '../support/fancy';

const sheets = () => ({
  Party: [
    [...HEADER, 'Injuries', 'Conditions', 'Notes'],
    ['A', 10, 160, 2, 'Burned', 'mine'],
    ['Well', 40, 40, 0, '', ''],
    ['B', 20, 160, 0, '', ''],
    ['Total', formula('=SUM(B2:B4)', 70)],
  ],
  Moves: [
    ['User', 'Move', 'Frequency', 'Used Today'],
    ['B', 'Nova', 'Daily', 1],
  ],
  Bag: [
    ['Item', 'Count'],
    ['Potion', 2],
  ],
  ...twoPlayers(),
});
const NIGHT = { action: 'rest', minutes: 480 };
const ADD = {
  action: 'addCreatures',
  creatures: [
    { Name: 'Bat', HP: 9, Group: 'Foe' },
    { Name: 'Bat', HP: 9 },
  ],
};
const REMOVE = { action: 'removeCreatures', targets: ['A', 'B'] };
const [UNDO, REDO] = [{ action: 'undo' }, { action: 'redo' }];

function after(steps) {
  const book = new Book(sheets());
  for (const step of steps) book.do(step);
  return book;
}

/** Reading settles a save that was cut short. */
function expectAllOrNone(book, none, all) {
  expect([none, all]).toContainEqual(meaning(book.campaign()));
}

function expectRetryLeavesAll(book, request, all) {
  book.do(request);
  const campaign = book.campaign();
  expect([meaning(campaign), campaign.problems]).toEqual([all, []]);
  expect(book.column('Notes').filter(Boolean)).toEqual(['mine']);
}

/** Many drops leave the same workbook, and more still once they are rolled back. One look at it will do. */
function firstSights() {
  const seen = new Set();
  return (book) => seen.size < seen.add(JSON.stringify([book.sheets(), [...book.host.properties]])).size;
}

test.each([
  ['a first rest', [], NIGHT],
  ['an item', [NAP], { action: 'useItem', item: 'Potion', targets: ['A'] }],
  ['a battle', [], { action: 'startBattle' }],
  ['new rows', [], ADD],
  ['cleared rows', [], REMOVE],
  ['an import', [], { action: 'importTabs' }],
  ['an undo', [NIGHT], UNDO],
  ['a redo', [NIGHT, UNDO], REDO],
  ['an undo of new rows', [ADD], UNDO],
  ['an undo of cleared rows', [REMOVE], UNDO],
])('%s, dropped at each call in turn', (_, earlier, wanted) => {
  const request = { ...wanted, id: 'this' };
  const [none, all] = [earlier, [...earlier, request]].map((steps) => meaning(after(steps).campaign()));
  expect(all).not.toEqual(none);
  const [start, isNew, isNewSettled] = [after(earlier), firstSights(), firstSights()];
  let failAt = 1;
  for (; ; failAt++) {
    const book = start.fork();
    if (!book.play({ ...request, failAt }).dropped) break;
    if (!isNew(book)) continue;
    expectAllOrNone(book, none, all);
    if (!isNewSettled(book)) continue;
    expectRetryLeavesAll(book, request, all);
    book.do(wanted === UNDO ? REDO : UNDO);
    expect(meaning(book.campaign())).toEqual(none);
  }
  expect(failAt).toBeGreaterThan(7);
});

test.each([
  ['a rest', NIGHT],
  ['cleared rows', REMOVE],
])('the rollback of %s, itself dropped at each call in turn', (_, wanted) => {
  const request = { ...wanted, id: 'this' };
  const [none, all] = [[NAP], [NAP, request]].map((steps) => meaning(after(steps).campaign()));
  const [start, isNewDrop, isNew, isNewSettled] = [after([NAP]), firstSights(), firstSights(), firstSights()];
  let drops = 0;
  for (let first = 1; ; first++) {
    const halfSaved = start.fork();
    if (!halfSaved.play({ ...request, failAt: first }).dropped) break;
    if (!isNewDrop(halfSaved)) continue;
    for (let second = 1; ; second++) {
      const book = halfSaved.fork();
      if (!book.host.call('ptuSidebar', ['{}'], { failAt: second }).run.stopped) break;
      drops += 1;
      if (!isNew(book)) continue;
      expectAllOrNone(book, none, all);
      if (isNewSettled(book)) expectRetryLeavesAll(book, request, all);
    }
  }
  expect(drops).toBeGreaterThan(20);
});

test('a rollback spares a cell that a person has edited since, and says so', () => {
  const start = after([NAP]);
  const halfSaved = Array.from({ length: 30 }, (_, at) => {
    const book = start.fork();
    book.play({ ...NIGHT, failAt: at + 1 });
    return book;
  }).find((book) => book.row('A').HP > 20 && book.setting('Clock') === 'Day 1 08:30');
  halfSaved.type('Party!B2', 77);
  expect(halfSaved.do({ action: 'wait', minutes: 1 }).message).toMatch(/rolled back.*left alone: Party!B2/);
  expect([halfSaved.row('A').HP, halfSaved.row('B').HP]).toEqual([77, 30]);
});
