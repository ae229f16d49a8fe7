import { finder } from './names';

// biome-ignore format: a list reads best in few lines
export const TYPES = [
  'Normal', 'Fire', 'Water', 'Electric', 'Grass', 'Ice', 'Fighting', 'Poison', 'Ground',
  'Flying', 'Psychic', 'Bug', 'Rock', 'Ghost', 'Dragon', 'Dark', 'Steel', 'Fairy',
] as const;
export type Type = (typeof TYPES)[number];

export const findType = finder(TYPES.map((name) => ({ name })));
