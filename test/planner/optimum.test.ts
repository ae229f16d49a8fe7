import { expect, test } from 'vitest';
import { FULLY_FIT, runToEnd } from '../../src/planner/goal';
import { compareOptions } from '../../src/planner/options';
import { gaps } from '../support/exhaustive';
import { campaignOf, mon } from '../support/game';

// The benchmark searches at full size. This seed's parties are quick to search.
test.each([
  ['rest', 12, 1, [1, 4]],
  ['center', 12, 1, [2, 3]],
  ['supplies', 8, 1.1, [2, 1]],
])('"%s" against exhaustive search on %i small parties', (kind, parties, allowance, size) => {
  expect(gaps(kind, parties, { size, seed: 1 }).filter(({ planned, best }) => planned > best * allowance)).toEqual([]);
});

const hurt = (name, [hp, maxHp, injuries, minutesSinceInjury, injuriesHealedToday, restMinutesToday], more = {}) =>
  mon(name, hp, maxHp, { injuries, minutesSinceInjury, injuriesHealedToday, restMinutesToday, ...more });

// Each figure is what the exhaustive search finds.
test.each([
  [
    'a Bandage ends an hour early, to leave time to fill the new cap',
    1,
    990,
    { clock: 1050, bag: { Bandages: 2 } },
    [hurt('T', [8, 76, 3, 90, 3, 0], { kind: 'Trainer' }), hurt('A', [19, 79, 2, 1080, 0, 480])],
  ],
  [
    "a Bandage waits for the new day's rest",
    1,
    570,
    { clock: 1290, bag: { Bandages: 1 } },
    [hurt('T', [19, 65, 2, 1110, 0, 480], { kind: 'Trainer', traits: ['Walk It Off'] })],
  ],
  [
    'a Bandage that is for HP alone is not worn out before there is rest to double',
    1,
    2040,
    { clock: 720, bag: { Bandages: 1 } },
    [hurt('T', [4, 30, 1, 180, 0, 480], { kind: 'Trainer', level: 1 }), hurt('A', [14, 40, 2, 900, 0, 240])],
  ],
  [
    "a Nurse starts once the day's limits are fresh",
    1,
    270,
    { clock: 330, bag: { Potion: 1 } },
    [
      hurt('T', [36, 77, 3, 60, 3, 0], { kind: 'Trainer', level: 1, traits: ['Nurse'] }),
      hurt('A', [8, 41, 0, null, 0, 240]),
    ],
  ],
  [
    'one patient sits out a visit, so that the next lines up',
    2,
    1830,
    { clock: 0 },
    [hurt('A', [24, 66, 6, 30, 0, 240]), hurt('B', [16, 53, 5, 1140, 2, 240])],
  ],
])('%s', (_, option, minutes, settings, creatures) => {
  const question = { ids: creatures.map(({ id }) => id), goal: FULLY_FIT, travelMinutes: 0 };
  expect(runToEnd(compareOptions(campaignOf(creatures, settings), question))[option].route.minutes).toBe(minutes);
});
