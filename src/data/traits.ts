import { adds, curesAll, type Effect, heals, immuneTo, knack, reminds, share, type When, wards } from './effects';
import { daily, type Frequency, perScene } from './frequencies';
import type { Named } from './names';

export interface Trait extends Named {
  kind: 'Feature' | 'Edge' | 'Ability' | 'Capability';
  /** Left out for homebrew. */
  page?: number | string;
  /** The page is in the September 2015 playtest packet, not the core book. */
  playtest?: true;
  /** A row of the same name on the Moves sheet overrides it. */
  frequency?: Frequency;
  oncePerScene?: true;
  /** What having it does. */
  standing?: Effect[];
  /** What using it does to its target. */
  effects?: Effect[];
  /** What differs in its 2016 version, which is named with `[Errata]`. */
  errata?: Partial<Trait>;
  usableWhen?: When;
  selfOnly?: true;
  oncePerPatient?: true;
  /** An item that its user must have at hand, where supplies are counted. */
  needs?: string;
  /** With Proper Care in a clinic, its Injury is outside the daily limit. */
  exemptWithProperCare?: true;
  /** Uses itself at these moments, if that would help. */
  usedOn?: ('recall' | 'breather')[];
  reminder?: { when: 'givesRestorative' | 'allyFalls'; text: string };
}

const immunity = (name: string, ...conditions: string[]): Trait => ({
  name,
  kind: 'Ability',
  page: '321-335',
  standing: conditions.map(immuneTo),
});

// biome-ignore format: a table reads best with one row to a line
export const TRAITS: readonly Trait[] = [
  { name: 'Medic Training', kind: 'Edge', page: 56, standing: [knack('noForfeit')] },
  { name: 'First Aid Expertise', kind: 'Feature', page: 64, frequency: daily(3, 'extended'), oncePerPatient: true, needs: 'First Aid Kit', exemptWithProperCare: true,
    effects: [{ kind: 'removeInjuries', count: 1 }, heals('all'), curesAll('persistent', 'volatile')] },
  { name: 'Walk It Off', kind: 'Feature', page: 63, frequency: daily(1, 'extended'), selfOnly: true,
    effects: [{ kind: 'removeInjuries', count: 1, outsideDailyLimit: true }, heals(share(4))] },
  { name: 'Stamina', kind: 'Edge', page: 55, standing: [knack('stamina')] },
  { name: 'Medical Techniques', kind: 'Feature', page: 141, frequency: { text: '1 AP', period: 'atWill', uses: 1, ap: { change: 'spend', amount: 1 } }, standing: [knack('strongerRestoratives')] },
  { name: 'Nurse', kind: 'Feature', page: 7, playtest: true, standing: [knack('nurse')] },
  { name: 'Field Clinic', kind: 'Edge', page: 7, playtest: true, standing: [knack('clinic')] },
  { name: 'Proper Care', kind: 'Feature', page: 6, playtest: true, standing: [knack('properCare')] },
  { name: "Combat Medic's Primer", aliases: ["Combat Medic's Primer Rank 2", "Combat Medic's Primer 2"], kind: 'Feature', page: 7, playtest: true,
    frequency: perScene(1, 'standard'), standing: [knack('guidesBreather')] },
  { name: 'Front Line Healer', kind: 'Feature', page: 6, playtest: true,
    reminder: { when: 'givesRestorative', text: 'has Damage Reduction 5 for one round' } },
  { name: 'Stay With Us!', kind: 'Feature', page: 6, playtest: true, frequency: daily(3, 'full'),
    reminder: { when: 'allyFalls', text: 'may rush over with a Potion-type item before fainting and markers are judged (undo, give the item, enter the hit again)' } },
  { name: 'Natural Cure', kind: 'Ability', page: 324, frequency: perScene(1, 'free'), usedOn: ['recall', 'breather'], selfOnly: true, effects: [curesAll('persistent')] },
  { name: 'Regenerator', kind: 'Ability', page: 328, frequency: daily(2, 'free'), oncePerScene: true, usedOn: ['recall', 'breather'], selfOnly: true, effects: [heals(share(3))] },
  { name: 'Defy Death', kind: 'Ability', page: 315, frequency: daily(1, 'swift'), selfOnly: true, standing: [adds('death point', -50)], effects: [{ kind: 'removeInjuries', count: 2 }],
    errata: { selfOnly: undefined, frequency: undefined, effects: undefined, standing: [reminds('its 2016 version is yours to apply')] } },
  { name: 'Blessed Touch', kind: 'Ability', page: 312, frequency: daily(2, 'standard'), effects: [heals(share(4))] },
  { name: 'Healer', kind: 'Ability', page: 319, frequency: perScene(1, 'free'), effects: [curesAll('persistent', 'volatile')] },
  { name: 'Magic Guard', kind: 'Ability', page: 323, standing: [wards('condition', 'weather', 'recoil')] },
  { name: 'Abominable', kind: 'Ability', page: 311, standing: [knack('noMassiveDamage'), wards('recoil')], errata: { standing: [wards('recoil')] } },
  { name: 'Gluttony', kind: 'Ability', page: 319, standing: [adds('Refreshments', 1)] },
  { name: 'Soulless', kind: 'Capability', page: 307, standing: [knack('soulless')] },
  immunity('Immunity', 'Poisoned'),
  immunity('Water Veil', 'Burned'),
  immunity('Limber', 'Paralyzed'),
  { ...immunity('Magma Armor', 'Frozen'), errata: { standing: [immuneTo('Frozen'), reminds('a foe that hits it in melee loses a Tick')] } },
  immunity('Insomnia', 'Asleep'),
  immunity('Vital Spirit', 'Asleep'),
  immunity('Own Tempo', 'Confused'),
  immunity('Oblivious', 'Enraged', 'Infatuated'),
  { name: 'Tools of the Trade', kind: 'Feature', page: 79, standing: [adds('ball accuracy', 2)] },
  { name: 'Blindsense', kind: 'Capability', page: 248, standing: [immuneTo('Blinded'), immuneTo('Totally Blinded')] },
  { ...immunity('Run Away', 'Slowed', 'Stuck', 'Trapped'), errata: { standing: [immuneTo('Trapped')] } },
];
