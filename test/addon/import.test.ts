import { expect, test } from 'vitest';
import { Book, meaning, NAP } from '../support/book';
import { pokemonTab, twoPlayers } from '../support/fancy';

const IMPORT = { action: 'importTabs' };

test("players' tabs fill Party, Moves and Bag, are never written to, and come out with one undo", () => {
  const tabs = {
    ...twoPlayers(),
    Template: pokemonTab({}),
    Wishlist: [
      ['Name', 'Why'],
      ['Dratini', 'dragon'],
    ],
  };
  const book = new Book(tabs);
  const before = book.sheets();
  book.do(IMPORT);
  expect(book.column('Name')).toEqual(['Nell', 'Ash', 'Rook', 'Onix']);
  expect(book.row('Nell')).toMatchObject({
    Kind: 'Trainer',
    HP: 40,
    Injuries: 1,
    Speed: 12,
    AP: 4,
    'Bound AP': 1,
    'Drained AP': 2,
    Skills: 'Medicine 5',
    Traits: 'Nurse, First Aid Expertise',
  });
  expect(book.row('Ash')).toMatchObject({
    Trainer: 'Nell',
    Level: 14,
    HP: 30,
    'Max HP': 64,
    Speed: 15,
    Types: 'Fire',
    Traits: 'Sturdy',
  });
  expect(book.row('Rook').HP).toBe(50);
  expect(book.column('Move', 'Moves')).toEqual(['Headbutt', 'First Aid Expertise', 'Ember', 'Leech Life', 'Tackle']);
  expect(book.sheets().Bag.slice(1)).toEqual([
    ['Nell', 'Potion', 3],
    ['Nell', 'Bandages', 2],
  ]);
  book.do({ action: 'undo' });
  expect(meaning(book.campaign())).toMatchObject({ creatures: [], bag: [] });
  expect(book.sheets()).toMatchObject(before);
});

test('values are found by their labels, wherever rows were inserted', () => {
  const spaced = Object.entries(twoPlayers()).map(([name, rows]) => [
    name,
    [['my notes'], ...rows.flatMap((row) => [row, []])],
  ]);
  const [plain, moved] = [twoPlayers(), Object.fromEntries(spaced)].map((tabs) => new Book(tabs));
  for (const book of [plain, moved]) book.do(IMPORT);
  expect(meaning(moved.campaign())).toEqual(meaning(plain.campaign()));
});

test('a refresh brings levels and Moves, keeps counters, and brings HP only if asked', () => {
  const book = new Book(twoPlayers());
  for (const request of [IMPORT, NAP, { action: 'useMove', by: 'Ash', move: 'Ember' }]) book.do(request);
  expect(book.play(IMPORT).ok).toBe(false);
  book.type('Ash!B2', 15);
  book.type('Ash!A22', 'Bite');
  expect(book.do(IMPORT).message).toMatch(/forgets Leech Life; learns Bite; Level 14 → 15/);
  expect([book.column('Name').length, book.row('Ash').HP, book.column('Used Today', 'Moves')[2]]).toEqual([4, 34, 1]);
  book.do({ ...IMPORT, vitals: true });
  expect(book.row('Ash').HP).toBe(30);
});

test('the owner can be changed, and a later refresh keeps that', () => {
  const book = new Book(twoPlayers());
  book.do({ ...IMPORT, owners: { Spare: 'Nell' } });
  book.type('Spare!B2', 11);
  book.do(IMPORT);
  expect([book.column('Trainer'), book.row('Onix').Level]).toEqual([['', 'Nell', '', 'Nell'], 11]);
});

test('a Pokémon that evolved with no nickname is asked about, and renaming its row keeps it one creature', () => {
  const book = new Book(twoPlayers());
  expect(book.do(IMPORT).message).not.toMatch(/really/);
  book.do(NAP);
  const { HP } = book.row('Onix');
  book.type('Spare!J1', 'Steelix');
  book.type('Spare!B2', 11);
  expect(book.preview(IMPORT).message).toMatch(/Is Steelix really Onix, whose tab is gone\?/);
  book.type('Party!A5', 'Steelix');
  expect(book.do(IMPORT).message).not.toMatch(/really/);
  expect([book.column('Name'), book.row('Steelix').HP]).toEqual([['Nell', 'Ash', 'Rook', 'Steelix'], HP]);
  expect(book.column('User', 'Moves').at(-1)).toBe('Steelix');
});

test('the rightmost of two tabs wins, and a tab with no Max HP is named and skipped', () => {
  const book = new Book({
    Old: pokemonTab({ nickname: 'Pip', level: 3 }),
    New: pokemonTab({ nickname: 'Pip', level: 4 }),
    Torn: pokemonTab({ nickname: 'Mote', maxHp: '#REF!' }),
  });
  expect(book.preview(IMPORT).message).toMatch(/Mote is skipped.*Torn!J6/);
  expect(book.sheets().Party).toBeUndefined();
  book.do(IMPORT);
  expect([book.column('Name'), book.column('Level')]).toEqual([['Pip'], [4]]);
});
