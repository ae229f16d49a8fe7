import { expect, test } from 'vitest';
import { at, mon, move, play, trainer } from '../support/game';

test('a Center removes Injuries up to the limit, then heals to the new cap, and all wait for the slowest', () => {
  const moves = [move('Jab', 'Scene', { usedThisScene: 1, usedToday: 1 })];
  const game = play([
    mon('A', 1, 80, { injuries: 5, has: 'Confused, Trapped', moves }),
    mon('B', -9, 80, { injuries: 1 }),
  ]);
  game.do('center');
  expect(game.last.minutes).toBe(360);
  expect([game.each('hp'), game.each('injuries'), game.clock()]).toEqual([[64, 80], [2, 0], at(1, 14)]);
  expect([game.has('A'), game.has('B'), game.uses('A')]).toEqual([[], [], [[0, 0]]]);
});

test('a Center warns of a patient at the daily limit, and returns no AP', () => {
  const game = play([trainer('T', 5, 60, { injuries: 2, injuriesHealedToday: 3, drainedAp: 2 })]);
  expect(game.do('center')).toMatch(/at the limit of 3 Injuries healed a day/);
  expect(game.get('T')).toMatchObject({ hp: 48, injuries: 2, drainedAp: 2 });
});

test('house rules lift the cap and change the limit', () => {
  const game = play([mon('A', 1, 80, { injuries: 4 })], { injuriesLowerMaxHp: false, injuriesHealedPerDay: 1 });
  game.do('center');
  expect(game.get('A')).toMatchObject({ hp: 80, injuries: 3 });
});

test('an Injury heals every 24 hours, and waiting heals no HP', () => {
  const game = play([mon('A', 10, 50, { injuries: 3 })]);
  game.do('wait', { minutes: 1439 });
  expect(game.get('A').injuries).toBe(3);
  game.do('wait', { minutes: 1441 });
  expect(game.get('A')).toMatchObject({ hp: 10, injuries: 1, minutesSinceInjury: 0 });
});

test('a natural heal that the limit blocks waits for the day to start', () => {
  const game = play([mon('A', 10, 50, { injuries: 1, minutesSinceInjury: 1400, injuriesHealedToday: 3 })], {
    clock: at(2, 4),
  });
  game.do('wait', { minutes: 119 });
  expect(game.get('A').injuries).toBe(1);
  game.do('wait', { minutes: 1 });
  expect(game.get('A')).toMatchObject({ injuries: 0, injuriesHealedToday: 1, minutesSinceInjury: null });
});

test('natural healing by the button needs its 24 hours', () => {
  const game = play([mon('A', 10, 50, { injuries: 2, minutesSinceInjury: 1430 })], { injuriesHealByThemselves: false });
  expect([game.balks('healInjury', { method: 'natural' }), game.facts('A', 'tooSoon')[0].minutes]).toEqual([
    'too-soon',
    10,
  ]);
  game.do('wait', { minutes: 60 });
  game.do('healInjury', { method: 'natural' });
  expect(game.get('A')).toMatchObject({ injuries: 1, minutesSinceInjury: 0 });
});

test('a Trainer drains 2 AP for an Injury, and the GM can overrule a lack of AP', () => {
  const game = play([trainer('T', 20, 60, { injuries: 3, boundAp: 4 }), mon('A', 5, 50, { injuries: 1 })]);
  const drain = { method: 'ap', who: 'T' };
  game.do('healInjury', drain);
  expect(game.get('T')).toMatchObject({ injuries: 2, ap: 1, drainedAp: 2 });
  expect(game.balks('healInjury', drain)).toBe('no-ap');
  expect(game.do('healInjury', { ...drain, force: true })).toMatch(/Overruled by the GM/);
  expect(game.balks('healInjury', { method: 'ap', who: 'A' })).toBe('no-ap');
});

test.each([
  [true, 0],
  [false, 3],
])('a new day resets limits; with AP set to %s, %i stays Drained', (newDayReturnsDrainedAp, drainedAp) => {
  const used = { restMinutesToday: 480, injuriesHealedToday: 2, drainedAp: 3, has: 'Burned' };
  const game = play([trainer('T', 20, 60, used), trainer('U', 20, 60, used)], { newDayReturnsDrainedAp });
  game.do('newDay', { who: 'T' });
  expect(game.get('T')).toMatchObject({ hp: 20, restMinutesToday: 0, injuriesHealedToday: 0, drainedAp });
  expect([game.get('U').restMinutesToday, game.has('T'), game.clock()]).toEqual([480, ['Burned'], at(1, 8)]);
});

test('spent, Drained and Bound AP each come back at their own time', () => {
  const game = play([trainer('T', 60, 60)]);
  for (const change of ['bind', 'drain', 'spend']) game.do('ap', { change, amount: 2, who: 'T' });
  const after = (action, options) => game.do(action, options) && game.get('T').ap;
  expect(game.get('T').ap).toBe(1);
  expect([
    after('endScene'),
    after('rest', { minutes: 240 }),
    after('ap', { change: 'unbind', amount: 2, who: 'T' }),
  ]).toEqual([3, 5, 7]);
});
