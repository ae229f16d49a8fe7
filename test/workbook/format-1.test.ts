// The fixture is a workbook as format 1 saved it, in the middle of a battle. It is never regenerated.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Book, meaning } from '../support/book';

const { sheets, cutShort, campaign } = JSON.parse(readFileSync('test/fixtures/format-1.json', 'utf8'));

test('it opens whole, and opening changes nothing', () => {
  const book = new Book(sheets);
  expect(meaning(book.campaign())).toMatchObject(campaign);
  expect([book.campaign().problems, book.sheets()]).toEqual([[], sheets]);
});

test('its battle goes on, and its timers run out', () => {
  const book = new Book(sheets);
  for (let turn = 0; turn < 9; turn++) book.do({ action: 'nextTurn', passed: true });
  expect([book.row('Rook').Conditions, book.row('Zubat').Conditions]).toEqual(['', 'Badly Poisoned, Moonstruck']);
});

test('its journal redoes, and undoes back to an empty party', () => {
  const book = new Book(sheets);
  book.do({ action: 'redo' });
  expect(book.row('Onix').HP).toBe(18);
  for (let step = 0; step < 17; step++) book.do({ action: 'undo' });
  expect(meaning(book.campaign())).toMatchObject({ creatures: [], bag: [], settings: { clock: 480 } });
});

test('a save that it left half written is rolled back', () => {
  const book = new Book({ ...sheets, ...cutShort });
  expect(book.sidebar().notices).toEqual([expect.stringMatching(/rolled back/)]);
  expect(meaning(book.campaign())).toMatchObject(campaign);
});
