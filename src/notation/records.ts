// Plain data that passes between the workbook, the actions and the sidebar.
import type { Creature, Move } from '../rules/campaign';

/** A journal entry in words. */
export interface Summary {
  entry: number;
  label: string;
  clock: string;
  report: string;
  /** The report as the players may hear it. */
  recap: string;
}

export interface Selection {
  /** Whole rows, or cells in several rows: these narrow a party action. */
  targets?: string[];
  /** A lone cell only brings its creature into view. */
  focus?: string;
}

/** A creature as a character sheet describes it. Fields that the sheet does not give are left out. */
export interface Character {
  tab: string;
  fields: Partial<Creature> & Pick<Creature, 'name' | 'kind' | 'trainer' | 'maxHp'>;
  moves: Pick<Move, 'name' | 'kind' | 'frequency'>[];
  supplies: { item: string; count: number }[];
}
