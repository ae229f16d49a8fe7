/** Rules that a holder bends, where there is no number to it. The rules ask for one of these, and never for a trait. */
export const KNACKS = {
  noForfeit: 'the patient of its item keeps its turn',
  nurse: 'an Extended Rest heals double and removes an Injury at 6 hours, for 2 Drained AP',
  clinic: 'in camp, Potion-type items heal 5 more, and Medical Scrap stands in for Bandages, a kit and a Nurse’s AP',
  properCare:
    'in a clinic, Restoratives heal 5 more, First Aid Expertise is outside the daily limit, and nursed Bandages also remove an Injury at 3 hours',
  strongerRestoratives: 'adds a Tick and the Medicine rank to a Restorative',
  stamina: 'Temporary HP after a breather, Massive Damage or a critical hit',
  noMassiveDamage: 'no Injury from Massive Damage',
  enduresFromFull: 'an attack from full HP leaves at least 1',
  soulless: 'no Injuries, death or Temporary HP',
  guidesBreather: "an ally's breather with no fleeing and no Trip",
  steadyCap: 'Injuries past 5 leave its cap alone',
  steadyInitiative: 'its Initiative is never lowered',
  halfAtMost: 'no one source takes over half its Max HP',
  noCriticals: 'critical hits on it are plain hits',
  filters: '×1.5 becomes ×1.25, and ×2 becomes ×1.5',
  wonderGuard: 'only super-effective attacks damage it, if it has any weakness',
  reachesGhosts: 'its Normal and Fighting attacks reach Ghosts',
  noOwnChances: 'its effect ranges never trigger',
  noChancesOnIt: "damaging Moves' effect ranges never trigger on it",
  keenEye: 'no Accuracy penalty but for Total Blindness, and it ignores Evasion that is not from stats',
  draws: 'once a Scene it may draw a ranged Move onto itself',
  mayHurtItself: 'on 1 of a d2, an attack costs it half its attacking stat, or 2 Ticks for a Status Move',
};

export type Knack = keyof typeof KNACKS;
