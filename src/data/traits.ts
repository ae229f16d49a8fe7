import { curesAll, type Effect, heals } from './effects';
import { finder, type Named } from './names';

/** What the rules ask a creature about. They never ask for a trait by name. */
export type Knack =
  | 'noForfeit'
  | 'nurse'
  | 'clinic'
  | 'properCare'
  | 'strongerRestoratives'
  | 'stamina'
  | 'noConditionLoss'
  | 'noMassiveDamage'
  | 'enduresFromFull'
  | 'diesLater'
  | 'soulless'
  | 'twoRefreshments'
  | 'guidesBreather';

export interface Trait extends Named {
  kind: 'Feature' | 'Edge' | 'Ability' | 'Capability';
  page: number | string;
  /** The page is in the September 2015 playtest packet, not the core book. */
  playtest?: true;
  /** As a GM would type it on the Moves sheet, where a row of the same name overrides it. */
  frequency?: string;
  oncePerScene?: true;
  knacks?: Knack[];
  immuneTo?: string[];
  /** What using it does to its target. */
  effects?: Effect[];
  selfOnly?: true;
  oncePerPatient?: true;
  /** With Proper Care in a clinic, its Injury is outside the daily limit. */
  exemptWithProperCare?: true;
  /** Uses itself at these moments, if that would help. */
  usedOn?: ('recall' | 'breather')[];
  reminder?: { when: 'givesRestorative' | 'allyFalls'; text: string };
}

const immunity = (name: string, ...immuneTo: string[]): Trait => {
  return { name, kind: 'Ability', page: '321-335', immuneTo };
};

// biome-ignore format: a table reads best with one row to a line
export const TRAITS: readonly Trait[] = [
  { name: 'Medic Training', kind: 'Edge', page: 56, knacks: ['noForfeit'] },
  { name: 'First Aid Expertise', kind: 'Feature', page: 64, frequency: 'Daily x3 - Extended Action', oncePerPatient: true, exemptWithProperCare: true,
    effects: [{ kind: 'removeInjuries', count: 1 }, heals('all'), curesAll('persistent', 'volatile')] },
  { name: 'Walk It Off', kind: 'Feature', page: 63, frequency: 'Daily - Extended Action', selfOnly: true,
    effects: [{ kind: 'removeInjuries', count: 1, outsideDailyLimit: true }, heals({ maxHpOver: 4 })] },
  { name: 'Stamina', kind: 'Edge', page: 55, knacks: ['stamina'] },
  { name: 'Medical Techniques', kind: 'Feature', page: 141, frequency: '1 AP', knacks: ['strongerRestoratives'] },
  { name: 'Nurse', kind: 'Feature', page: 7, playtest: true, knacks: ['nurse'] },
  { name: 'Field Clinic', kind: 'Edge', page: 7, playtest: true, knacks: ['clinic'] },
  { name: 'Proper Care', kind: 'Feature', page: 6, playtest: true, knacks: ['properCare'] },
  { name: "Combat Medic's Primer", aliases: ["Combat Medic's Primer Rank 2", "Combat Medic's Primer 2"], kind: 'Feature', page: 7, playtest: true,
    frequency: 'Scene - Standard Action', knacks: ['guidesBreather'] },
  { name: 'Front Line Healer', kind: 'Feature', page: 6, playtest: true,
    reminder: { when: 'givesRestorative', text: 'has Damage Reduction 5 for one round' } },
  { name: 'Stay With Us!', kind: 'Feature', page: 6, playtest: true, frequency: 'Daily x3 - Full Action',
    reminder: { when: 'allyFalls', text: 'may rush over with a Potion-type item before fainting and markers are judged (undo, give the item, enter the hit again)' } },

  { name: 'Natural Cure', kind: 'Ability', page: 324, frequency: 'Scene', usedOn: ['recall', 'breather'], selfOnly: true, effects: [curesAll('persistent')] },
  { name: 'Regenerator', kind: 'Ability', page: 328, frequency: 'Daily x2', oncePerScene: true, usedOn: ['recall', 'breather'], selfOnly: true, effects: [heals({ maxHpOver: 3 })] },
  { name: 'Defy Death', kind: 'Ability', page: 315, frequency: 'Daily - Swift Action', selfOnly: true, knacks: ['diesLater'], effects: [{ kind: 'removeInjuries', count: 2 }] },
  { name: 'Blessed Touch', kind: 'Ability', page: 312, frequency: 'Daily x2 - Standard Action', effects: [heals({ maxHpOver: 4 })] },
  { name: 'Healer', kind: 'Ability', page: 319, frequency: 'Scene', effects: [curesAll('persistent', 'volatile')] },
  { name: 'Magic Guard', kind: 'Ability', page: 323, knacks: ['noConditionLoss'] },
  { name: 'Sturdy', kind: 'Ability', page: 332, knacks: ['noMassiveDamage', 'enduresFromFull'] },
  { name: 'Abominable', kind: 'Ability', page: 311, knacks: ['noMassiveDamage'] },
  { name: 'Gluttony', kind: 'Ability', page: 319, knacks: ['twoRefreshments'] },
  { name: 'Soulless', kind: 'Capability', page: 307, knacks: ['soulless'] },

  immunity('Immunity', 'Poisoned', 'Badly Poisoned'),
  immunity('Water Veil', 'Burned'),
  immunity('Limber', 'Paralyzed'),
  immunity('Magma Armor', 'Frozen'),
  immunity('Insomnia', 'Asleep'),
  immunity('Vital Spirit', 'Asleep'),
  immunity('Own Tempo', 'Confused'),
  immunity('Oblivious', 'Enraged', 'Infatuated'),
  immunity('Inner Focus', 'Flinched'),
  immunity('Run Away', 'Slowed', 'Stuck', 'Trapped'),
];

export const findTrait = finder(TRAITS);
