import { finder, type Named } from '../data/names';
import { type Cell, type Codec, isBlank, isEmpty, oneOf, orBlank, text, Unreadable, whole, yesNo } from './cells';
import { list } from './entries';
import { conditions, stages, types } from './lists';
import { state } from './state';

export interface Column extends Named {
  field: string;
  codec: Codec<unknown>;
  /** The note on its header. */
  note: string;
  required?: true;
  /** Nearly every rule reads it, so a row is left out if this cell cannot be read. */
  vital?: true;
  /** Headers that win over our own name for it, which then stands for something else. */
  surer?: string[];
  /** Headers of columns that are read together, as one list. */
  parts?: string[];
  /** A header that we do not read, and that matches this, may well be meant for it. */
  resembles?: RegExp;
  /** Bookkeeping, folded away by set-up. `always` is folded whenever it is added. */
  folded?: true | 'always';
  /** Holds no part of the record: commands and ids. */
  aside?: true;
  choices?: string[];
  width?: number;
}

const natural = whole(0);
const kind = oneOf([
  { name: 'Trainer', aliases: ['Human', 'Player', 'PC', 'NPC'] },
  { name: 'Pokémon', aliases: ['Mon', 'Pkmn', 'Poke'] },
]);
const group = oneOf([
  { name: 'Box', aliases: ['Boxed', 'PC', 'Storage', 'Stored'] },
  { name: 'Foe', aliases: ['Foes', 'Enemy', 'Wild', 'Opponent'] },
  { name: '', aliases: ['Party', 'Team', 'Active'] },
]);
const OWNER = ['Owner', 'Trainer Name', 'Owned By'];

// biome-ignore format: a table reads best with one row to a line
export const PARTY_COLUMNS: readonly Column[] = [
  { field: 'name', name: 'Name', aliases: ['Nickname', 'Character', 'Character Name', 'Creature'], codec: text, required: true, vital: true, width: 130,
    note: 'One row per Trainer or Pokémon. Only Name, HP and Max HP are needed.' },
  { field: 'do', name: 'Do', codec: text, aside: true, width: 90,
    note: 'Type a command to run it on this row: -12, +20, burned, cure burn, potion, rest 2h, center, breather, or a Move.' },
  { field: 'doResult', name: 'Do Result', codec: text, aside: true, width: 170, note: 'What the last command on this row did.' },
  { field: 'kind', name: 'Kind', codec: kind, choices: ['Trainer', 'Pokémon'], width: 90,
    note: 'Trainer or Pokémon. Blank: a Trainer if another row names it as its Trainer.' },
  { field: 'trainer', name: 'Trainer', aliases: OWNER, codec: text, vital: true, width: 90, note: "The name of this Pokémon's Trainer." },
  { field: 'group', name: 'Group', codec: group, vital: true, choices: ['Box', 'Foe'], note: 'Box or Foe. Blank: travels with the party.' },
  { field: 'level', name: 'Level', aliases: ['Lv', 'Lvl'], resembles: /^(char\w*)?level/, codec: natural, note: 'Blank counts as 1.' },
  { field: 'hp', name: 'HP', aliases: ['Hit Points', 'Health'], surer: ['Current HP', 'Current', 'Current Hit Points', 'Cur HP', 'Curr HP', 'HP Current', 'HP Now', 'HP Left'],
    resembles: /hp|life/, codec: whole(), required: true, vital: true, note: 'Current Hit Points, which may be negative. Blank: unhurt.' },
  { field: 'maxHp', name: 'Max HP', aliases: ['HP Max', 'Maximum HP', 'Max Hit Points', 'Maximum Hit Points', 'Hit Points Max', 'Total HP', 'Max Health', 'MHP', 'Max'],
    resembles: /max|full/, codec: whole(1), required: true, vital: true, note: 'The real maximum, before Injuries lower it.' },
  { field: 'tempHp', name: 'Temp HP', aliases: ['Temporary HP', 'Temporary Hit Points', 'THP'], resembles: /^te?mp(hp|orary|$)/, codec: natural, note: 'Temporary HP: lost first, and never stacked.' },
  { field: 'injuries', name: 'Injuries', aliases: ['Injury', 'Inj', 'Current Injuries', '# Injuries', 'Injury Count', '# of Injuries', 'Number of Injuries'],
    resembles: /injur(?!ed(hp|max))|wound/, codec: natural, vital: true,
    note: 'Each lowers the HP cap by a tenth. At 5 or more, rest heals nothing.' },
  { field: 'conditions', name: 'Conditions', aliases: ['Condition', 'Status', 'Statuses', 'Status Conditions', 'Status Afflictions', 'Status Effects', 'Afflictions'],
    resembles: /condition|status|afflict|ailment/, codec: conditions, vital: true, width: 170, note: 'A list, such as: Burned, Disabled (Ember). Your own words are kept.' },
  { field: 'stages', name: 'Stages', aliases: ['Combat Stages', 'CS'], resembles: /^(combat|stat)stage|^de?buffs/, codec: stages, width: 110,
    note: 'Such as: Atk +2, Spd -1. Leave out the penalties of Burn, Poison and Paralysis: they are added for you.' },
  { field: 'speed', name: 'Speed', aliases: ['Spd', 'Spe'], resembles: /^speed(stat|total)|^init/, codec: natural, note: 'The Speed stat before stages. It sets the turn order.' },
  { field: 'ap', name: 'AP', aliases: ['Action Points', 'Current AP', 'AP Left'], codec: natural, note: 'AP free to spend now. Blank: all that is not Bound or Drained.' },
  { field: 'boundAp', name: 'Bound AP', aliases: ['Bound', 'AP Bound'], codec: natural, note: 'Stays Bound until you unbind it.' },
  { field: 'drainedAp', name: 'Drained AP', aliases: ['Drained', 'AP Drained'], codec: natural, note: 'Comes back with an Extended Rest.' },
  { field: 'types', name: 'Types', aliases: ['Type', 'Typing'], parts: ['Type 1', 'Type 2', 'Primary Type', 'Secondary Type'], resembles: /^(pokemon)?type|element/, codec: types, width: 110, note: 'Such as: Fire, Flying. For immunity to conditions.' },
  { field: 'traits', name: 'Traits', parts: ['Features', 'Feats', 'Edges', 'Abilities', 'Ability', 'Ability 1', 'Ability 2', 'Ability 3', 'Capabilities'], resembles: /feature|abilit|^edge/, codec: list, width: 200,
    note: 'Features, Edges and Abilities, such as: Medic Training, Nurse.' },
  { field: 'skills', name: 'Skills', codec: list, width: 160, note: 'Ranks, such as: Medicine 4, Command 3. Others count as Untrained.' },
  { field: 'restMinutesToday', name: 'Rest Minutes Today', codec: natural, folded: true, note: 'Only the first 480 of a day heal.' },
  { field: 'injuriesHealedToday', name: 'Injuries Healed Today', codec: natural, folded: true, note: 'Counts toward the daily limit.' },
  { field: 'minutesSinceInjury', name: 'Minutes Since Injury', codec: orBlank(natural, null), folded: true, note: 'At 1440, one Injury heals naturally.' },
  { field: 'bandageMinutesLeft', name: 'Bandage Minutes Left', codec: orBlank(natural, 0), folded: true, note: 'When it runs out, one Injury heals.' },
  { field: 'id', name: 'PTU Id', codec: text, aside: true, folded: 'always', note: 'Lets undo find this row after you sort or rename. Leave it be.' },
  { field: 'state', name: 'PTU State', codec: state, folded: 'always', note: 'Small timers and counters. Clearing it is safe.' },
];

// biome-ignore format: a table reads best with one row to a line
export const MOVE_COLUMNS: readonly Column[] = [
  { field: 'user', name: 'User', aliases: ['Pokémon', 'Creature', 'Character', 'Nickname'], codec: text, required: true, width: 130, note: 'A name from the Party sheet.' },
  { field: 'name', name: 'Move', aliases: ['Move Name'], codec: text, required: true, width: 150, note: 'A Move, or a Feature or Ability with limited uses.' },
  { field: 'frequency', name: 'Frequency', aliases: ['Freq'], codec: text, required: true, width: 170,
    choices: ['At-Will', 'EOT', 'Scene', 'Scene x2', 'Scene x3', 'Daily', 'Daily x2', 'Daily x3', 'Static', '1 AP', '2 AP', 'Bind 2 AP', 'Drain 1 AP'],
    note: 'At-Will, EOT, Scene x2, Daily, Static, 1 AP, Bind 2 AP, Drain 1 AP and so on.' },
  { field: 'usedThisScene', name: 'Used This Scene', aliases: ['Scene Uses'], codec: natural, note: 'Back to 0 when the Scene ends.' },
  { field: 'usedToday', name: 'Used Today', aliases: ['Daily Uses'], codec: natural, note: 'Back to 0 after an Extended Rest or a Center. For Features and Abilities, when the day starts.' },
  { field: 'lastRound', name: 'Last Round', codec: orBlank(natural, null), note: 'The round of this battle in which it was last used.' },
  { field: 'trainer', name: 'Trainer', aliases: OWNER, codec: text, width: 90, note: 'Needed only to tell namesakes apart.' },
  { field: 'kind', name: 'Kind', codec: oneOf([{ name: 'Move' }, { name: 'Feature', aliases: ['Edge', 'Feat'] }, { name: 'Ability' }]),
    choices: ['Move', 'Feature', 'Ability'], width: 90, note: 'Move, Feature or Ability. Blank: Move.' },
  { field: 'action', name: 'Action', codec: text, choices: ['Standard', 'Shift', 'Swift', 'Full', 'Free', 'Extended'], width: 90,
    note: 'What it costs in battle. Blank: Standard for a Move, else Free.' },
  { field: 'ppUp', name: 'PP Up', codec: orBlank(yesNo, false), choices: ['yes', 'no'], note: 'yes raises the frequency by a step.' },
];

// biome-ignore format: a table reads best with one row to a line
export const BAG_COLUMNS: readonly Column[] = [
  { field: 'trainer', name: 'Trainer', aliases: [...OWNER, 'Carried By'], codec: text, width: 130, note: 'Who carries it. Blank: shared.' },
  { field: 'item', name: 'Item', aliases: ['Item Name'], codec: text, required: true, width: 170, note: 'Such as Potion or Bandages. Other things may be listed too.' },
  { field: 'count', name: 'Count', aliases: ['Qty', 'Quantity', 'Amount', '#', 'No.', 'Number', 'How Many'], codec: natural, required: true, vital: true, note: 'How many are left. Blank counts as 1.' },
];

export const findPartyColumn = finder(
  PARTY_COLUMNS.map((column) => ({
    ...column,
    aliases: [column.aliases, column.surer, column.parts].flatMap((names) => names ?? []),
  })),
);

/** The names of the columns for which the GM may name a header of their own. */
export const findAssignable = finder(
  [...PARTY_COLUMNS, ...MOVE_COLUMNS, ...BAG_COLUMNS].filter(({ aside, folded }) => !aside && folded !== 'always'),
);

export interface Fault {
  column: Column;
  cause: string;
  cure: string;
}

/** Blank cells are left out of the record, so that each field's default is decided in one place. */
export function readRecord<Record>(
  columns: readonly Column[],
  cellOf: (column: Column) => Cell,
): { record: Partial<Record>; faults: Fault[] } {
  const record: { [field: string]: unknown } = {};
  const faults: Fault[] = [];
  for (const column of columns) {
    const cell = column.aside ? '' : cellOf(column);
    if (column.field === 'name' ? isEmpty(cell) : isBlank(cell)) continue;
    try {
      record[column.field] = column.codec.read(cell);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      faults.push({ column, cause: error.cause, cure: error.cure });
    }
  }
  return { record: record as Partial<Record>, faults };
}

export type Difference = [column: Column, before: Cell, after: Cell];

function writeField(column: Column, record: object): Cell {
  return column.codec.write((record as { [field: string]: unknown })[column.field]);
}

/** The cells in which two records would read differently. */
export function differences(columns: readonly Column[], before: object, after: object): Difference[] {
  const found: Difference[] = [];
  for (const column of columns) {
    if (column.aside || !(column.field in after)) continue;
    const [was, is] = [writeField(column, before), writeField(column, after)];
    if (was !== is) found.push([column, was, is]);
  }
  return found;
}
