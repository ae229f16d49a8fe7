import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Book, meaning, records } from '../support/book';

const { sheets, steps } = JSON.parse(readFileSync('test/fixtures/evening.json', 'utf8'));
const standing = ({ Party }) =>
  records(Party).flatMap((row) => (row.Name ? `${row.Name} ${row.HP}/${row.Injuries || 0}` : []));

test('an evening: import, travel, two fights, a capture, a camp, a Center and three days off', () => {
  const book = new Book(sheets);
  const results = steps.map((step) => book.play(step));
  const [morning, end] = results.flatMap((result) => result.sheets ?? []);
  expect(results.filter(({ ok, error }) => ok === false || error)).toEqual([]);
  expect(standing(morning)).toEqual(['Nell 66/0', 'Ash 64/0', 'Rook 50/0', 'Onix 48/0', 'Rattata 2 32/1']);
  expect([standing(end).at(-1), book.row('Rattata 2').Trainer, book.setting('Clock')]).toEqual([
    'Rattata 2 36/0',
    'Nell',
    'Day 5 06:00',
  ]);
  expect(book.column('Count', 'Bag')).toEqual([2, 1]);

  const [after, length] = [meaning(book.campaign()), book.sidebar().snapshot.undo.length];
  for (let step = 0; step < length; step++) book.do({ action: 'undo' });
  expect([book.campaign().creatures, book.setting('Clock')]).toEqual([[], 'Day 1 08:00']);
  for (let step = 0; step < length; step++) book.do({ action: 'redo' });
  expect(meaning(book.campaign())).toEqual(after);
});
