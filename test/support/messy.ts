// Random parties, laid out as people lay them out.
import fc from 'fast-check';
import { conditions } from '../../src/notation/lists';
import { between, party } from './arbitraries';
import { formula } from './book';

const COLUMNS = [
  [['Name', 'nickname'], (own) => own.name],
  [['HP', 'Current HP'], (own) => own.hp],
  [['Max HP', 'maxHp'], (own) => own.maxHp],
  [['Injuries', 'INJURIES '], (own) => own.injuries || '-'],
  [
    ['Conditions', 'Status'],
    (own) => String(conditions.write(own.conditions)).replace(/, /g, ' / ').replace('Burned', 'BRN'),
  ],
  [['Trainer', 'Owner'], (own) => own.trainer],
  [['Traits', 'Features'], (own) => own.traits.join('; ')],
  [['Notes', 'Notes'], (own) => `=${own.name}'s note`],
  [['Left', 'Left'], (own) => formula(`=LEN("${own.name}")`, own.name.length)],
];
export const GM_COLUMNS = ['Notes', 'Left'];

const mess = fc.record({
  order: fc.shuffledSubarray(COLUMNS, { minLength: COLUMNS.length }),
  spelling: between(0, 1),
  numbersAsText: fc.boolean(),
  title: fc.boolean(),
  indent: between(0, 2),
  gaps: fc.boolean(),
  totals: fc.boolean(),
  formulaFor: fc.constantFrom('', '', 'Max HP', 'HP'),
  withBag: fc.boolean(),
});

export const messySheets = fc
  .tuple(party, mess)
  .map(([creatures, { order, spelling, numbersAsText, title, indent, gaps, totals, formulaFor, withBag }]) => {
    const cellOf = ([[header], fieldOf], own, at) => {
      const value = fieldOf(own);
      if (header === formulaFor && at === 1) return formula(`=${value}+0`, value);
      return numbersAsText && typeof value === 'number' ? ` ${value}` : value;
    };
    const rows = [
      ...(title ? [['Our party'], []] : []),
      order.map(([headers]) => headers[spelling]),
      ...creatures.flatMap((own, at) => [order.map((column) => cellOf(column, own, at)), ...(gaps ? [[]] : [])]),
      ...(totals ? [order.map(([[header]]) => ({ Name: 'Total', HP: formula('=SUM(Z1:Z9)', 1) })[header] ?? '')] : []),
    ];
    const moves = creatures.flatMap((own) =>
      own.moves.map((each) => [own.name, each.name, each.frequency.text, 'my own']),
    );
    return {
      Party: rows.map((row) => [...Array(indent).fill(''), ...row]),
      Moves: [['User', 'Move', 'Frequency', 'Comment'], ...moves],
      ...(withBag && {
        Bag: [
          ['Item', 'Qty'],
          ['Potion', 2],
          ['Bandages', 3],
          ['Rope', 1],
        ],
      }),
      Log: [
        ['Date', 'Story'],
        [{ date: '2026-05-03' }, 'It rained'],
      ],
    };
  });
