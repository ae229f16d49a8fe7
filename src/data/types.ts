import { finder } from './names';

// biome-ignore format: a list reads best in few lines
export const TYPES = [
  'Normal', 'Fire', 'Water', 'Electric', 'Grass', 'Ice', 'Fighting', 'Poison', 'Ground',
  'Flying', 'Psychic', 'Bug', 'Rock', 'Ghost', 'Dragon', 'Dark', 'Steel', 'Fairy',
] as const;
export type Type = (typeof TYPES)[number];

export const findType = finder(TYPES.map((name) => ({ name })));

type Reach = [strong: Type[], weak: Type[], none?: Type];

/** By attacking type, as in the sixth-generation games (p.238). */
// biome-ignore format: a table reads best with one row to a line
const CHART: Record<Type, Reach> = {
  Normal: [[], ['Rock', 'Steel'], 'Ghost'],
  Fire: [['Grass', 'Ice', 'Bug', 'Steel'], ['Fire', 'Water', 'Rock', 'Dragon']],
  Water: [['Fire', 'Ground', 'Rock'], ['Water', 'Grass', 'Dragon']],
  Electric: [['Water', 'Flying'], ['Electric', 'Grass', 'Dragon'], 'Ground'],
  Grass: [['Water', 'Ground', 'Rock'], ['Fire', 'Grass', 'Poison', 'Flying', 'Bug', 'Dragon', 'Steel']],
  Ice: [['Grass', 'Ground', 'Flying', 'Dragon'], ['Fire', 'Water', 'Ice', 'Steel']],
  Fighting: [['Normal', 'Ice', 'Rock', 'Dark', 'Steel'], ['Poison', 'Flying', 'Psychic', 'Bug', 'Fairy'], 'Ghost'],
  Poison: [['Grass', 'Fairy'], ['Poison', 'Ground', 'Rock', 'Ghost'], 'Steel'],
  Ground: [['Fire', 'Electric', 'Poison', 'Rock', 'Steel'], ['Grass', 'Bug'], 'Flying'],
  Flying: [['Grass', 'Fighting', 'Bug'], ['Electric', 'Rock', 'Steel']],
  Psychic: [['Fighting', 'Poison'], ['Psychic', 'Steel'], 'Dark'],
  Bug: [['Grass', 'Psychic', 'Dark'], ['Fire', 'Fighting', 'Poison', 'Flying', 'Ghost', 'Steel', 'Fairy']],
  Rock: [['Fire', 'Ice', 'Flying', 'Bug'], ['Fighting', 'Ground', 'Steel']],
  Ghost: [['Psychic', 'Ghost'], ['Dark'], 'Normal'],
  Dragon: [['Dragon'], ['Steel'], 'Fairy'],
  Dark: [['Psychic', 'Ghost'], ['Fighting', 'Dark', 'Fairy']],
  Steel: [['Ice', 'Rock', 'Fairy'], ['Fire', 'Water', 'Electric', 'Steel']],
  Fairy: [['Fighting', 'Dragon', 'Dark'], ['Fire', 'Poison', 'Steel']],
};

const MULTIPLIERS = [1 / 8, 1 / 4, 1 / 2, 1, 1.5, 2, 3];

/** One up for each type that is weak to it, and one down for each that resists. */
export function typeSteps(attacking: Type, defending: readonly Type[]): number {
  const [strong, weak] = CHART[attacking];
  return defending.reduce((steps, type) => steps + Number(strong.includes(type)) - Number(weak.includes(type)), 0);
}

export function immuneType(attacking: Type, defending: readonly Type[]): Type | undefined {
  return defending.find((type) => type === CHART[attacking][2]);
}

export function multiplierOf(steps: number): number {
  return MULTIPLIERS[Math.max(-3, Math.min(3, steps)) + 3] ?? 1;
}
