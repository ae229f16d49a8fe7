// The sidebar's store, talking to the built script.

import { expect, test } from 'vitest';
import { Mirror } from '../../sidebar/state/mirror';
import { secondsToWait } from '../../sidebar/state/polling';
import { Store } from '../../sidebar/state/store';
import { Book, HEADER, NAP } from '../support/book';

const hit = (amount) => ({ action: 'damage', amount, targets: ['A'] });

function browserStorage() {
  return Object.create({
    getItem(key) {
      return this[key];
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

/** Calls wait in `out` until the test lets them through. */
async function opened(book = new Book({ Party: [HEADER, ['A', 100, 160]] }), storage = browserStorage()) {
  const out = [];
  const store = new Store(
    (_, call) => new Promise((resolve, reject) => out.push({ call, resolve, reject })),
    new Mirror('book', () => storage),
  );
  const answer = async (loses = false) => {
    const { call, resolve, reject } = out.shift();
    const reply = book.sidebar(call);
    if (loses) reject(new Error('NetworkError'));
    else resolve(reply);
    await new Promise(setImmediate);
  };
  store.poll();
  await answer();
  return { book, store, storage, out, answer, shownHp: () => store.outlook.campaign.creatures[0].hp };
}

test('actions show at once, and one call at a time carries the backlog', async () => {
  const { book, store, out, answer, shownHp } = await opened();
  for (const order of [hit(1), hit(2), hit(4), { action: 'undo' }]) store.act(order);
  store.poll();
  expect([shownHp(), store.backlog.length, out.length]).toEqual([97, 4, 1]);
  await answer();
  expect([shownHp(), out.map(({ call }) => call.requests.length)]).toEqual([97, [3]]);
  await answer();
  expect([shownHp(), book.row('A').HP, store.backlog, out]).toEqual([97, 97, [], []]);
});

test("the server's answer is the truth", async () => {
  const { book, store, answer, shownHp } = await opened();
  book.type('Party!B2', 50);
  store.act(NAP);
  expect(shownHp()).toBe(110);
  await answer();
  expect([shownHp(), store.report.message]).toEqual([60, expect.stringMatching(/50 → 60/)]);
});

test('a lost answer stops the backlog, and a retry applies nothing twice', async () => {
  const { book, store, out, answer, shownHp } = await opened();
  store.act(hit(1));
  await answer(true);
  store.act(hit(2));
  expect([store.failure.message, out]).toEqual([expect.stringMatching(/NetworkError/), []]);
  store.retry();
  await answer();
  expect([book.row('A').HP, shownHp(), store.failure]).toEqual([97, 97, undefined]);
});

test('a save that the server refuses can be done anyway, or discarded', async () => {
  const { book, store, answer, shownHp } = await opened();
  book.do({ action: 'startBattle' });
  store.act(NAP);
  await answer();
  expect(store.failure).toMatchObject({ label: 'Rest', forceable: true });
  store.retry(true);
  await answer();
  book.host.obstacles.lockIsBusy = true;
  store.act(hit(5));
  await answer();
  store.discard(1);
  expect([book.row('A').HP, shownHp(), store.backlog]).toEqual([110, 110, []]);
});

test('a poll brings the party only when it has changed, and writes nothing', () => {
  const book = new Book({ Party: [HEADER, ['A', 100, 160]] });
  const { hash } = book.sidebar().snapshot;
  const { value, run } = book.host.call('ptuSidebar', [JSON.stringify({ hash })]);
  expect([JSON.parse(value).snapshot, run.calls.filter(({ kind }) => kind !== 'read')]).toEqual([undefined, []]);
  book.type('Party!B2', 5);
  expect(book.sidebar({ hash }).snapshot.campaign.creatures[0].hp).toBe(5);
});

test('an undo that meets a later edit is a plain refusal, and can be done anyway', async () => {
  const { book, store, answer, shownHp } = await opened();
  store.act(hit(3));
  await answer();
  book.type('Party!B2', 40);
  store.act({ action: 'undo' });
  await answer();
  expect([store.failure, store.report.forceable, store.outlook.undo.length, shownHp()]).toEqual([
    undefined,
    true,
    1,
    40,
  ]);
  store.act({ ...store.report.order, force: true });
  await answer();
  expect(book.row('A').HP).toBe(100);
});

test.each([
  ['never reached Google', false],
  ['was saved and never answered', true],
])('of four hits queued as the sidebar closes, the first of which %s, each is saved once', async (_, wasSaved) => {
  const { book, store, storage, out } = await opened();
  for (const amount of [1, 2, 4, 8]) store.act(hit(amount));
  if (wasSaved) book.sidebar(out[0].call);
  const next = await opened(book, storage);
  await next.answer();
  expect([book.row('A').HP, next.shownHp(), Object.keys(storage)]).toEqual([85, 85, []]);
});

test('what an old sidebar left is asked about if the story has moved on', async () => {
  const { book, store, storage } = await opened();
  store.act(hit(1));
  for (const amount of [10, 20]) book.do(hit(amount));
  const next = await opened(book, storage);
  expect([next.store.failure.label, next.out]).toEqual(['Damage', []]);
  next.store.retry();
  await next.answer();
  expect(book.row('A').HP).toBe(69);
});

test('with its storage refused, the sidebar still saves, and knows to warn', async () => {
  const { book, store, answer } = await opened(undefined, null);
  store.act(hit(1));
  await answer();
  expect([book.row('A').HP, store.mirror.works]).toEqual([99, false]);
});

test('polls slow to one in 30 seconds while nothing happens, and a change brings them back', async () => {
  const { book, store, answer } = await opened();
  const waits = [];
  for (let poll = 0; poll < 7; poll++) {
    if (poll === 6) book.type('Party!B2', 5);
    store.poll();
    await answer();
    waits.push(secondsToWait(store.quietPolls));
  }
  expect(waits).toEqual([4, 4, 8, 16, 30, 30, 4]);
});
