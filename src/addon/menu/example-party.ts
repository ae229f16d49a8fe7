import { readFrequency } from '../../notation/frequency';
import { readCondition } from '../../notation/lists';
import type { Character } from '../../notation/records';
import type { Creature } from '../../rules/campaign';

type Wounds = [level: number, hp: number, maxHp: number, injuries: number, speed: number];
type Row = [
  name: string,
  wounds: Wounds,
  types: string,
  moves: string,
  more?: { conditions?: string; traits?: string },
];

interface Team {
  trainer: [name: string, wounds: Wounds, fields: Partial<Creature>];
  supplies: Record<string, number>;
  pokemon: Row[];
}

// Made-up characters after a hard fight. Check a Move's frequency in the book before you rely on it.
// biome-ignore format: a table reads best with one row to a line
const TEAMS: Team[] = [
  { trainer: ['Mira', [12, 41, 73, 2, 11], { ap: 4, traits: ['Medic Training', 'First Aid Expertise', 'Nurse'], skills: ['Medicine 5', 'Command 3'] }],
    supplies: { Potion: 4, 'Super Potion': 2, Bandages: 5, 'First Aid Kit': 1, Antidote: 2, Revive: 1 },
    pokemon: [
      ['Cinder', [20, 20, 60, 3, 16], 'Fire', 'Ember: At-Will, Flamethrower: EOT, Fire Blast: Scene x2', { conditions: 'Poisoned' }],
      ['Boulder', [19, 9, 68, 5, 8], 'Rock, Ground', 'Rock Throw: At-Will, Rock Slide: Scene x2', { traits: 'Sturdy' }],
      ['Pip', [16, 47, 47, 0, 19], 'Normal, Flying', 'Gust: At-Will, Roost: Daily x2'],
      ['Sprig', [18, 33, 58, 1, 12], 'Grass, Poison', 'Absorb: At-Will, Synthesis: Daily x2', { traits: 'Natural Cure' }],
      ['Ripple', [17, 44, 57, 0, 10], 'Water', 'Water Gun: At-Will, Surf: EOT'],
      ['Mote', [14, 42, 42, 0, 14], 'Psychic', 'Confusion: At-Will'],
    ] },
  { trainer: ['Tam', [12, 30, 79, 1, 13], { ap: 3, drainedAp: 2, traits: ['Walk It Off', 'Stamina'], skills: ['Athletics 5', 'Combat 4'] }],
    supplies: { Potion: 2, 'Burn Heal': 1, 'MooMoo Milk': 2, 'X Attack': 1 },
    pokemon: [
      ['Volt', [21, -4, 55, 3, 22], 'Electric', 'Thunder Shock: At-Will, Thunderbolt: EOT, Thunder: Scene x2', { conditions: 'Fainted' }],
      ['Knuckle', [20, 36, 72, 1, 11], 'Fighting', 'Karate Chop: At-Will, Cross Chop: Scene x2', { conditions: 'Burned' }],
      ['Fang', [18, 52, 61, 0, 15], 'Dark', 'Bite: At-Will, Crunch: EOT'],
      ['Tusk', [17, 75, 75, 0, 7], 'Ice, Ground', 'Powder Snow: At-Will'],
      ['Dart', [15, 28, 43, 0, 21], 'Bug, Flying', 'Bug Bite: At-Will, Bug Buzz: Scene x2'],
      ['Puddle', [12, 49, 49, 0, 5], 'Water, Psychic', 'Water Gun: At-Will', { traits: 'Regenerator' }],
    ] },
  { trainer: ['Odile', [11, 62, 62, 0, 9], { skills: ['Command 4', 'Guile 4'] }],
    supplies: { 'Full Heal': 1, 'Oran Berry': 3, 'Leppa Berry': 1 },
    pokemon: [
      ['Wisp', [20, 18, 51, 2, 20], 'Ghost, Poison', 'Lick: At-Will, Shadow Ball: EOT', { conditions: 'Paralyzed' }],
      ['Velvet', [19, 59, 59, 0, 17], 'Normal', 'Scratch: At-Will, Hyper Beam: Daily x2', { traits: 'Limber' }],
      ['Thistle', [16, 39, 56, 0, 9], 'Grass', 'Vine Whip: At-Will'],
      ['Chime', [15, 46, 46, 0, 13], 'Fairy', 'Fairy Wind: At-Will'],
      ['Rivet', [17, 25, 54, 1, 10], 'Electric, Steel', 'Spark: EOT'],
      ['Minnow', [9, 31, 31, 0, 12], 'Water', 'Tackle: At-Will'],
    ] },
  { trainer: ['Jory', [11, 55, 68, 0, 12], { boundAp: 2, skills: ['Stealth 4', 'Acrobatics 3'] }],
    supplies: { Potion: 1, Poultices: 2 },
    pokemon: [
      ['Scales', [22, 31, 71, 2, 14], 'Dragon', 'Twister: At-Will, Dragon Claw: EOT'],
      ['Burrow', [18, 40, 40, 0, 24], 'Ground', 'Mud-Slap: At-Will, Dig: EOT'],
      ['Echo', [16, 22, 50, 1, 18], 'Poison, Flying', 'Wing Attack: At-Will', { traits: 'Inner Focus' }],
      ['Soot', [17, 57, 57, 0, 9], 'Fire', 'Ember: At-Will'],
      ['Clover', [14, 60, 66, 0, 6], 'Normal', 'Pound: At-Will'],
      ['Shard', [15, 49, 49, 0, 11], 'Ice', 'Ice Shard: At-Will'],
    ] },
];

function woundFields([level, hp, maxHp, injuries, speed]: Wounds): Pick<
  Creature,
  'level' | 'hp' | 'maxHp' | 'injuries' | 'speed'
> {
  return { level, hp, maxHp, injuries, speed };
}

function pokemonOf(trainer: string, [name, wounds, types, moves, more = {}]: Row): Character {
  const lists = {
    types: types.split(', '),
    traits: more.traits?.split(', '),
    conditions: more.conditions?.split(', ').map((entry) => readCondition(entry)),
  };
  return {
    tab: name,
    fields: { name, kind: 'Pokémon', trainer, ...woundFields(wounds), ...lists },
    moves: moves.split(', ').map((entry) => {
      const [move = '', frequency = ''] = entry.split(': ');
      return { name: move, kind: 'Move', frequency: readFrequency(frequency) };
    }),
    supplies: [],
  };
}

export function exampleParty(): Character[] {
  return TEAMS.flatMap(({ trainer: [name, wounds, fields], supplies, pokemon }): Character[] => [
    {
      tab: name,
      fields: { name, kind: 'Trainer', trainer: '', ...woundFields(wounds), ...fields },
      moves: [],
      supplies: Object.entries(supplies).map(([item, count]) => ({ item, count })),
    },
    ...pokemon.map((row) => pokemonOf(name, row)),
  ]);
}
