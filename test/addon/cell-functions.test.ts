import { expect, test } from 'vitest';
import { Book } from '../support/book';

const call = (name, ...args) => new Book().play({ call: name, args });

test.each([
  ['PTU_CENTER_TIME', [0], 60],
  ['PTU_CENTER_TIME', [4], 180],
  ['PTU_CENTER_TIME', ['5'], 360],
  ['PTU_DURATION', [150], '2 hours 30 min'],
  ['PTU_DURATION', [1560], '1 day 2 hours'],
  ['PTU_CENTER_INJURIES', [5, 1], 2],
  ['PTU_REST_HEAL', [10, 47, '', '', 600], 32],
  ['PTU_REST_HEAL', [10, 80, 5], 0],
  ['PTU_CAN_HEAL_NATURALLY', [1440, 2], true],
  ['PTU_CAN_HEAL_NATURALLY', [1440, 3], false],
  ['PTU_HP_CAP', [50, 3], 35],
  ['PTU_HP_CAP', [60, 1], 54],
  ['PTU_TICK', [9], 1],
  ['PTU_MAX_HP', [1, 15, 'trainer'], 57],
  ['PTU_MAX_HP', [14, 12], 60],
  ['PTU_MAX_HP', [13, 10], 53],
  ['PTU_MAX_AP', [10], 7],
  ['PTU_MAX_AP', [15], 8],
  ['PTU_SCENE_AP', [10, 2, 1], 4],
  ['PTU_CONDITIONS_AFTER', ['BRN, Confused, Stuck, Damp', 'breather'], 'Burned, Damp'],
  ['PTU_NEW_INJURIES', [53, 53, 54], 3],
  ['PTU_CAN_USE', ['EOT', 1, 1, 2, 3], false],
  ['PTU_CAN_USE', ['EOT', 1, 1, 2, 4], true],
  ['PTU_CAPTURE_RATE', [30, 40, 100, 2, '', 1, 'shiny'], 45],
  ['PTU_CAPTURE_CHANCE', [54, 4, -10], 0.69],
])('%s(%j) is %j', (name, args, value) => expect(call(name, ...args)).toEqual({ value }));

test('a range spills in its shape: a blank gives a blank, and a bad cell a short text', () => {
  expect(
    call(
      'PTU_HP_CAP',
      [
        [50, ''],
        ['lots', 100],
      ],
      3,
    ).value,
  ).toEqual([
    [35, ''],
    ['max_hp is "lots"', 70],
  ]);
});

test.each([
  ['PTU_CENTER_TIME', [-1], /^injuries is -1/],
  ['PTU_TICK', [{ date: '2026-01-02' }], /^max_hp has turned into a date/],
  ['PTU_CONDITIONS_AFTER', ['Burned', 'nap'], /^event is "nap"/],
  [
    'PTU_HP_CAP',
    [
      [[1], [2]],
      [[1], [2], [3]],
    ],
    /same size/,
  ],
  ['PTU_RECOVERY', [[['A', 1, 2]]], /Include the header row/],
])('%s(%j) throws, naming the argument', (name, args, message) => expect(call(name, ...args).error).toMatch(message));

test('PTU_RECOVERY gives minutes to full health, timing a second visit to the start of the day', () => {
  const party = [
    ['Name', 'HP', 'Max HP', 'Injuries', 'Minutes Since Injury'],
    ['Well', 9, 9, 0, ''],
    ['Grazed', 70, 80, 0, ''],
    ['Broken', 5, 50, 6, 1200],
    ['Odd', 'x', 9, 0, ''],
  ];
  expect(call('PTU_RECOVERY', party, [['Clock', 'Day 2 12:00']]).value).toEqual([
    ['Name', 'Camp', 'Center'],
    ['Well', 0, 0],
    ['Grazed', 60, 60],
    ['Broken', 7500, 1080],
    ['Odd', 'HP is "x"', ''],
  ]);
});

test('a blank is no Injuries when it stands alone or beside a name', () => {
  const call = (...args) => new Book().play({ call: 'PTU_CENTER_TIME', args }).value;
  const injuries = [[''], [2], ['']];
  expect([call(''), call(injuries), call(injuries, [['A'], ['B'], ['']])]).toEqual([
    60,
    [[''], [120], ['']],
    [[60], [120], ['']],
  ]);
});

test.each([
  ['PTU_CAN_USE', ['Dialy x2', 1, 1], { error: expect.stringMatching(/frequency.*Daily/) }],
  ['PTU_CAN_USE', ['See text', 1, 1], { value: true }],
  ['PTU_CONDITIONS_AFTER', ['Confuzed', 'recall'], { error: expect.stringMatching(/Confused/) }],
  ['PTU_CONDITIONS_AFTER', ['Blessed, Confused', 'recall'], { value: 'Blessed' }],
])('only a near miss of a known word is an error: %s(%j)', (call, args, result) => {
  expect(new Book().play({ call, args })).toEqual(result);
});
