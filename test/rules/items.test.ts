import { expect, test } from 'vitest';
import { at, foe, mon, move, play, trainer } from '../support/game';

const give = (item, more = {}) => ({ item, by: 'T', who: 'A', ...more });
const withPatient = (fields, options = {}, medic = {}) =>
  play([trainer('T', 60, 60, medic), mon('A', 10, 100, { trainer: 'T', ...fields })], options);

test.each([
  ['Potion', 30],
  ['Super Potion', 45],
  ['Hyper Potion', 80],
  ['Full Restore', 90],
  ['Energy Root', 80],
  ['Lemonade', 60],
  ['Oran Berry', 15],
  ['Sitrus', 25],
  ['Figy Berry', 22],
])('%s takes 10 of 100 HP to %i', (item, hp) => {
  const game = withPatient({});
  game.do('useItem', give(item));
  expect(game.get('A').hp).toBe(hp);
});

test.each([
  ['Antidote', ['Burned', 'Asleep', 'Stuck']],
  ['Full Heal', ['Asleep', 'Stuck']],
  ['Full Restore', ['Stuck']],
  ['Mental Herb', ['Burned', 'Badly Poisoned', 'Stuck']],
  ['Lum Berry', ['Badly Poisoned', 'Asleep', 'Stuck']],
])('%s leaves %j', (item, left) => {
  const game = withPatient({ has: 'Burned, Badly Poisoned, Asleep, Stuck' });
  game.do('useItem', give(item));
  expect(game.has('A')).toEqual(left);
});

test('an item comes out of the Bag, and is kept when it would do nothing', () => {
  const game = withPatient({ hp: 65, injuries: 3 }, { bag: { Potions: 2 } });
  game.do('useItem', give('Potion'));
  expect(game.facts('A', 'healed')).toMatchObject([{ gained: 5, wasted: 15 }]);
  game.refuses('useItem', give('Potion'));
  expect(game.facts('A', 'noEffect')).toHaveLength(1);
  expect(game.balks('useItem', give('Bandages'))).toBe('out-of-stock');
  expect(game.bag()).toEqual({ Potions: 1 });
});

test('an unknown item gets the nearest name', () => {
  expect(withPatient({}).refuses('useItem', give('Supper Potion'))).toMatch(/Did you mean Super Potion/);
});

test.each([
  ['Revive', 20, []],
  ['Potion', 15, ['Fainted']],
])('%s on the Fainted', (item, hp, left) => {
  const game = withPatient({ hp: -5, has: 'Fainted' });
  game.do('useItem', give(item));
  expect([game.get('A').hp, game.has('A')]).toEqual([hp, left]);
});

test('one Refreshment a half hour', () => {
  const game = withPatient({});
  game.do('useItem', give('Enriched Water'));
  game.do('wait', { minutes: 29 });
  game.refuses('useItem', give('Soda Pop'));
  expect(game.facts('A', 'refreshedEnough')).toMatchObject([{ minutes: 1 }]);
  game.do('wait', { minutes: 1 });
  game.do('useItem', give('Soda Pop'));
  expect(game.get('A').hp).toBe(60);
});

test('an X-Item raises a stage, and a Leppa Berry gives back a Scene use', () => {
  const game = withPatient({ moves: [move('Jab', 'Scene x2', { usedThisScene: 2, usedToday: 2 })] });
  for (const item of ['X Speed', 'Leppa Berry']) game.do('useItem', give(item));
  expect([game.get('A').stages, game.uses('A')]).toEqual([{ Spd: 2 }, [[1, 2]]]);
});

test.each([
  [[], 'lost'],
  [['Medic Training'], undefined],
])("in battle, a giver with %j costs the patient's next turn: %s (p.256)", (traits, spent) => {
  const game = play([
    trainer('T', 60, 60, { speed: 9, traits }),
    mon('A', 50, 50, { trainer: 'T', speed: 20, has: 'Poisoned' }),
    foe(),
  ]);
  game.do('startBattle');
  game.turns(1);
  game.do('useItem', give('Antidote'));
  expect(game.balks('spendAction', { by: 'T', kind: 'standard' })).toBe('action-spent');
  game.turns(2);
  expect(game.campaign.shared.battle.combatants.find(({ id }) => id === 'A').spent.standard).toBe(spent);
});

test('Bandages double the rate, and the cap lifts when they come off', () => {
  const game = withPatient({ hp: 20, maxHp: 80, injuries: 3 }, { clock: at(1, 22) });
  game.do('useItem', give('Bandages'));
  game.do('rest', { minutes: 60 });
  expect(game.get('A')).toMatchObject({ hp: 40, bandageMinutesLeft: 300 });
  game.do('rest', { minutes: 420 });
  expect(game.get('A')).toMatchObject({ hp: 64, injuries: 2, bandageMinutesLeft: 0 });
});

test.each([
  [0, 4],
  [1, 5],
])('Bandages on the road, with %i HP lost, leave %i of 5 Injuries', (amount, injuries) => {
  const game = withPatient({ injuries: 5 });
  game.do('useItem', give('Poultices'));
  if (amount) game.do('damage', { amount, kind: 'loss', who: 'A' });
  game.do('wait', { minutes: 360 });
  expect(game.get('A').injuries).toBe(injuries);
});

test('a First Aid Kit drains 1 AP, heals by the check, does not thaw, and is kept', () => {
  const game = withPatient({ has: 'Paralyzed, Frozen' }, { bag: { 'First Aid Kit': 1 } });
  game.do('useItem', give('First Aid Kit', { roll: 17 }));
  expect([game.get('A').hp, game.has('A'), game.get('T').drainedAp, game.bag()]).toEqual([
    27,
    ['Frozen'],
    1,
    { 'First Aid Kit': 1 },
  ]);
});

test('a Field Clinic, Proper Care and Medical Techniques each add to a Potion', () => {
  const game = withPatient(
    {},
    {},
    { traits: ['Field Clinic', 'Proper Care', 'Medical Techniques'], skills: ['Medicine 5'] },
  );
  expect(game.do('useItem', give('Potion', { clinic: 'T', with: ['Medical Techniques'] }))).toMatch(
    /\$200 of Medical Scrap/,
  );
  expect([game.get('A').hp, game.get('T').ap]).toEqual([10 + 20 + 5 + 5 + 15, 6]);
});
