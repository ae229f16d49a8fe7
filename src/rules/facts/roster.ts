import { count } from '../wording';
import { worded } from './wording';

const orBlankText = (cell: string): string => cell || 'blank';

export const ROSTER_FACTS = {
  added: worded<{ trainer?: string; moves?: number }>(
    'added',
    ({ trainer, moves }) =>
      `added${trainer ? ` for ${trainer}` : ''}${moves === undefined ? '' : `, with ${count(moves, 'row')} on the Moves sheet`}`,
  ),
  removed: worded('removed', () => 'cleared from the sheet'),
  fieldChanged: worded<{ column: string; from: string; to: string }>(
    'refreshed',
    ({ column, from, to }) => `${column} ${orBlankText(from)} → ${orBlankText(to)}`,
  ),
  learned: worded<{ move: string }>('moves', ({ move }) => `learns ${move}`),
  forgot: worded<{ move: string }>('moves', ({ move }) => `forgets ${move}`),
  moveChanged: worded<{ move: string; to: string }>('moves', ({ move, to }) => `${move} is now ${to}`),
  carries: worded<{ item: string; count: number }>('bag', ({ item, count: carried }) => `carries ${carried} × ${item}`),
  underFormula: worded<{ cell: string }>(
    'formula',
    ({ cell }) => `left out, so as not to write over the formula in ${cell}`,
  ),
  unreadable: worded<{ fault: string }>('unreadable-cell', ({ fault }) => `left out. ${fault}`),
};
