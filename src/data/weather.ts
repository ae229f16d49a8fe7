// p.341-342
import { adds, type Effect, type Weather } from './effects';
import type { Type } from './types';

export interface WeatherRule {
  /** They hold for everyone. */
  effects: Effect[];
  /** By Move. Null cannot miss. */
  acs?: Record<string, number | null>;
  /** Its loss falls on Pokémon of other types than these. */
  spares?: Type[];
}

export const WEATHER_ROUNDS = 5;

const favours = (helped: Type, hindered: Type): Effect[] => [
  adds('damage', 5, { types: [helped] }),
  adds('damage', -5, { types: [hindered] }),
];

export const WEATHER_RULES: Record<Weather, WeatherRule> = {
  Rain: { effects: favours('Water', 'Fire'), acs: { Thunder: null, Hurricane: null } },
  Sun: {
    effects: [...favours('Fire', 'Water'), adds('saves', 4, { condition: 'Frozen' })],
    acs: { Thunder: 11, Hurricane: 11 },
  },
  Sandstorm: { effects: [], spares: ['Ground', 'Rock', 'Steel'] },
  Hail: { effects: [adds('saves', -2, { condition: 'Frozen' })], acs: { Blizzard: null }, spares: ['Ice'] },
};
