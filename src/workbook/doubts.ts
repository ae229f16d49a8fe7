// Figures that read well but that the rules would not give: a slip of the finger, or the GM's own ruling.
import { canDie, FATAL_INJURIES } from '../rules/damage';
import { hpCap } from '../rules/health';
import { injuryCount } from '../rules/wording';
import { addressOf } from './table';
import type { Workbook } from './workbook';

export function doubtsAbout({ campaign: { creatures, settings }, tables: { party } }: Workbook): string[] {
  return creatures.flatMap((creature) => {
    const { id, name, hp, maxHp, injuries } = creature;
    const cell = (field: string): string => addressOf(party, party.rowOf.get(id) ?? 0, field);
    const cap = hpCap(settings, creature);
    if (canDie(settings, creature) && injuries >= FATAL_INJURIES)
      return `${name} has ${injuryCount(injuries)} in ${cell('injuries')}, and is not marked Dead. ${FATAL_INJURIES} are fatal.`;
    if (hp <= Math.max(1, cap)) return [];
    return `${name} has ${hp} HP in ${cell('hp')}, above its ${cap < maxHp ? 'Injury cap' : 'Max HP'} of ${cap}.`;
  });
}
