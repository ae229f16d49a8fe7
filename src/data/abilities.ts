// Abilities that bear on attacks (p.310-336). `errata` is what the February 2016 packet makes of one.
import {
  type Amount,
  adds,
  type Effect,
  eachTurn,
  heals,
  immuneTo,
  knack,
  only,
  raises,
  reminds,
  type Standing,
  scales,
  type Weather,
  type When,
  wards,
} from './effects';
import { daily, perScene } from './frequencies';
import type { Trait } from './traits';
import type { Type } from './types';

const TICK: Amount = { ticks: 1 };
const RECKLESS_MOVES = ['Jump Kick', 'Hi Jump Kick', 'High Jump Kick'];
// biome-ignore format: a list reads best in few lines
const MORE_RECKLESS_MOVES = ['Close Combat', 'Draco Meteor', 'Hammer Arm', 'Leaf Storm', 'Outrage', 'Overheat', 'Petal Dance', 'Psycho Boost', 'Superpower', 'Thrash', 'V-Create'];

function ability(name: string, standing: Effect[], errata?: Effect[] | Partial<Trait>, more?: Partial<Trait>): Trait {
  return {
    name,
    kind: 'Ability',
    page: '310-336',
    standing,
    errata: Array.isArray(errata) ? { standing: errata } : errata,
    ...more,
  };
}

const whenHit = (when: When, ...effects: Effect[]): Standing => ({ kind: 'whenHit', effects, when });
const absorbs = (type: Type, effect: Effect, more?: When): Effect[] => [
  immuneTo(type),
  whenHit({ types: [type], ...more }, effect),
];
const resists = (when: When): Standing => adds('resistance', 1, when);
const sheltered = (weather: Weather): Standing => only({ weather }, wards('weather'));
const inOrHurt = (weather: Weather): When => ({ any: [{ weather }, { underHp: [1, 2] }] });
const lastChance = (name: string, type: Type): Trait =>
  ability(name, [adds('damage', 5, { types: [type] }), adds('damage', 5, { types: [type], underHp: [1, 3] })]);
const filter = (name: string): Trait => ability(name, [knack('filters')], [adds('DR', 5, { is: 'super-effective' })]);

function rod(name: string, type: Type): Trait {
  const draws = only({ types: [type] }, knack('draws'));
  return ability(
    name,
    [...absorbs(type, raises('SpAtk', 1)), draws],
    { standing: [immuneTo(type), draws], effects: [raises('SpAtk', 1)], selfOnly: true },
    { frequency: perScene(1, 'free') },
  );
}

function rush(name: string, weather: Weather, ...more: Effect[]): Trait {
  return ability(
    name,
    [adds('Spd stage', 4, { weather }), ...more],
    [only(inOrHurt(weather), scales('initiative', 2)), ...more],
  );
}

function veil(name: string, weather: Weather): Trait {
  const core = [adds('evasion', 2, { weather }), sheltered(weather)];
  return ability(name, core, [...core, adds('evasion', 1, { not: { weather } })]);
}

function dish(name: string, weather: Weather, ...more: Effect[]): Trait {
  const errata: Partial<Trait> = {
    standing: more,
    frequency: daily(5, 'swift'),
    effects: [heals(TICK)],
    selfOnly: true,
    usableWhen: inOrHurt(weather),
  };
  return ability(name, [only({ weather }, eachTurn('heal', TICK)), ...more], errata);
}

// biome-ignore format: a table reads best with one row to a line
export const ABILITIES: readonly Trait[] = [
  lastChance('Blaze', 'Fire'),
  lastChance('Torrent', 'Water'),
  lastChance('Overgrow', 'Grass'),
  lastChance('Swarm', 'Bug'),
  ability('Levitate', [immuneTo('Ground')]),
  ability('Water Absorb', absorbs('Water', heals(TICK))),
  ability('Volt Absorb', absorbs('Electric', heals(TICK))),
  ability('Dry Skin', [...absorbs('Water', heals(TICK), { is: 'damaging' }), whenHit({ types: ['Fire'], is: 'damaging' }, { kind: 'lose', hp: TICK }),
    { kind: 'eachTurn', change: 'lose', hp: TICK, atEnd: true, when: { weather: 'Sun' } }, { kind: 'eachTurn', change: 'heal', hp: TICK, atEnd: true, when: { weather: 'Rain' } }]),
  ability('Flash Fire', absorbs('Fire', { kind: 'condition', name: 'Fired Up' }), absorbs('Fire', { kind: 'raiseBetterAttack' })),
  ability('Sap Sipper', absorbs('Grass', raises('Atk', 1), { is: 'damaging' }), absorbs('Grass', { kind: 'raiseBetterAttack' })),
  ability('Motor Drive', absorbs('Electric', raises('Spd', 1))),
  rod('Lightning Rod', 'Electric'),
  rod('Storm Drain', 'Water'),
  ability('Thick Fat', [resists({ types: ['Fire', 'Ice'] })]),
  ability('Heatproof', [resists({ types: ['Fire'] })], [resists({ types: ['Fire'] }), only({ condition: 'Burned' }, wards('condition'))]),
  ability('Fur Coat', [resists({ class: 'Physical' })]),
  filter('Filter'),
  filter('Solid Rock'),
  ability('Multiscale', [only({ atFullHp: true }, scales('damage taken', 0.5))], [resists({ atFullHp: true })]),
  ability('Wonder Guard', [knack('wonderGuard')]),
  ability('Tinted Lens', [adds('effectiveness', 1, { is: 'resisted' })]),
  ability('Scrappy', [knack('reachesGhosts')]),
  ability('Battle Armor', [knack('noCriticals')]),
  ability('Shell Armor', [knack('noCriticals')]),
  ability('Super Luck', [adds('crit range', 2)]),
  ability('Sniper', [adds('critical rolls', 1)], [{ kind: 'damageDice', dice: [3, 10], when: { is: 'critical' } }]),
  ability('Technician', [adds('DB', 2, { is: 'Move', any: [{ dbUpTo: 6 }, { keywords: ['Five Strike', 'Double Strike'] }] })]),
  ability('Adaptability', [adds('DB', 1, { is: 'STAB' })], [{ kind: 'damageDice', dice: [1, 10], when: { is: 'STAB' } }]),
  ability('Reckless', [adds('DB', 2, { any: [{ keywords: ['Recoil'] }, { moves: RECKLESS_MOVES }] })],
    [adds('DB', 3, { any: [{ keywords: ['Recoil', 'Exhaust', 'Reckless'] }, { moves: [...RECKLESS_MOVES, ...MORE_RECKLESS_MOVES] }] })]),
  ability('Rock Head', [wards('recoil')], [wards('recoil'), reminds('+2d6 damage after a straight charge of 4 m')]),
  ability('Sheer Force', [adds('DB', 2, { is: 'chancy' }), knack('noOwnChances')], [adds('damage', 10, { is: 'chancy' }), knack('noOwnChances')]),
  ability('Serene Grace', [adds('effect range', 2)]),
  ability('Shield Dust', [knack('noChancesOnIt')]),
  ability('Compound Eyes', [adds('accuracy', 3)]),
  ability('Hustle', [adds('accuracy', -2, { class: 'Physical' }), adds('damage', 10, { class: 'Physical' })], [adds('accuracy', -2), adds('damage', 10)]),
  ability('Keen Eye', [knack('keenEye'), { kind: 'steady', stats: ['Acc'] }, immuneTo('Blinded')]),
  ability('Guts', [adds('Atk stage', 2, { holds: ['Burned', 'Poisoned', 'Badly Poisoned', 'Paralyzed', 'Frozen', 'Asleep'] })]),
  ability('Clear Body', [{ kind: 'steady', onlyByOthers: true }]),
  ability('Hyper Cutter', [{ kind: 'steady', stats: ['Atk'] }]),
  ability('Big Pecks', [{ kind: 'steady', stats: ['Def'] }]),
  ability('Soundproof', [immuneTo('Sonic')]),
  ability('Overcoat', [immuneTo('Powder'), wards('weather')]),
  rush('Swift Swim', 'Rain'),
  rush('Chlorophyll', 'Sun'),
  rush('Sand Rush', 'Sandstorm', sheltered('Sandstorm')),
  veil('Sand Veil', 'Sandstorm'),
  veil('Snow Cloak', 'Hail'),
  dish('Rain Dish', 'Rain'),
  dish('Ice Body', 'Hail', sheltered('Hail')),
  ability('Inner Focus', [immuneTo('Flinched'), immuneTo('Initiative 0')], [immuneTo('Flinched'), immuneTo('Initiative 0'), knack('steadyInitiative')]),
  ability('Sturdy', [knack('noMassiveDamage'), knack('enduresFromFull'), immuneTo('Execute')], [knack('halfAtMost'), immuneTo('Execute')]),
];
