// A user with one Move, "It", against a target with room to take it.
import { fight, mon, move } from './game';

const EVEN = { atk: 10, def: 10, spAtk: 10, spDef: 10, speed: 0 };
export const dummy = (name, fields) => mon(name, 1000, 1000, { group: 'Foe', ...EVEN, ...fields });

/** Unless told, a Normal Physical Move of DB 5 and AC 2, which needs a 4 and deals a set 13. */
export function duel({
  user = {},
  it: { name = 'It', frequency = 'At-Will', ...it } = {},
  target = {},
  weather,
  others = [],
  ...settings
} = {}) {
  const moves = [
    move(name, frequency, { type: 'Normal', class: 'Physical', db: 5, ac: 2, range: '4, 1 Target', ...it }),
  ];
  const game = fight([mon('A', 90, 90, { ...EVEN, speed: 4, moves, ...user }), dummy('T', target), ...others], {
    damage: 'set',
    ...settings,
  });
  if (weather) game.do('weather', { kind: weather });
  game.request = { by: 'A', move: name, who: 'T', roll: 10 };
  /** Returns the HP that the target lost. */
  game.attack = (options) => {
    const { hp } = game.get('T');
    game.do('attack', { ...game.request, ...options });
    return hp - game.get('T').hp;
  };
  return game;
}
