// Plays requests through plan(), with no sheet.

import { plan } from '../../src/actions/pipeline/plan';
import { completeCreature } from '../../src/notation/creature';
import { conditions } from '../../src/notation/lists';
import { DEFAULT_SETTINGS } from '../../src/rules/campaign';
import { newMove } from '../../src/rules/creature';

export function mon(name, hp, maxHp, { has = '', ...fields } = {}) {
  return completeCreature({ id: name, name, hp, maxHp, conditions: conditions.read(has), ...fields }, DEFAULT_SETTINGS);
}

export const trainer = (name, hp, maxHp, fields = {}) =>
  mon(name, hp, maxHp, { kind: 'Trainer', level: 10, ...fields });
export const foe = (fields = {}) => mon('Foe', 300, 300, { group: 'Foe', ...fields });
export const move = (name, frequency, fields = {}) => newMove(name, { frequency, ...fields });
export const at = (day, hour, minute = 0) => (day - 1) * 1440 + hour * 60 + minute;

export function campaignOf(creatures, { bag, ...settings } = {}) {
  const stocks = bag && Object.entries(bag).map(([item, count]) => ({ key: item, trainer: '', item, count }));
  const chosen = { ...DEFAULT_SETTINGS, ...settings };
  return {
    creatures,
    bag: stocks ?? null,
    settings: chosen,
    lockedSettings: {},
    headers: {},
    shared: {},
    problems: [],
  };
}

export function play(creatures, options = {}) {
  const game = {
    campaign: campaignOf(creatures, options),
    /** Returns the report. A `who` names the targets. */
    do(action, { who, ...request } = {}) {
      const outcome = plan(game.campaign, { action, ...(who && { targets: [who].flat() }), ...request });
      if (!outcome.ok) throw new Error(`${action} was refused: ${outcome.message}`);
      game.campaign = outcome.campaign;
      return outcome.message;
    },
    /** Returns why. */
    refuses(action, { who, ...request } = {}) {
      const outcome = plan(game.campaign, { action, ...(who && { targets: [who].flat() }), ...request });
      if (outcome.ok) throw new Error(`${action} went ahead: ${outcome.message}`);
      return outcome.message;
    },
    turns(count, options = {}) {
      for (let turn = 0; turn < count; turn++) game.do('nextTurn', options);
    },
    get: (name) => game.campaign.creatures.find((creature) => creature.name === name),
    each: (field) => game.campaign.creatures.map((creature) => creature[field]),
    has: (name) => game.get(name).conditions.map((condition) => condition.name),
    uses: (name) => game.get(name).moves.map((own) => [own.usedThisScene, own.usedToday]),
    bag: () => Object.fromEntries(game.campaign.bag.map(({ item, count }) => [item, count])),
    clock: () => game.campaign.settings.clock,
    turnOf: () => game.campaign.shared.battle.turnOf,
  };
  return game;
}
