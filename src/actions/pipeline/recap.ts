import { nameKey } from '../../data/names';
import type { Summary } from '../../notation/records';
import type { Campaign, Creature } from '../../rules/campaign';
import { conditionText } from '../../rules/conditions';
import { keeperName, travels } from '../../rules/creature';
import { clockText, injuryCount, someOf } from '../../rules/wording';
import type { Planned } from './plan';

/** What anyone at the table would see happen. */
const SEEN = ['fainted', 'dead', 'condition', 'cured'];
/** Numbers that the summary lacks, told of the party alone. */
const FIGURES = ['stage', 'temp-hp'];

/** The GM's own upkeep, which is no part of the story. */
const BACKSTAGE = ['Add', 'Remove', 'Setting', 'Import', 'Example party'];
/** Their effects say it all. */
const SELF_EVIDENT = ['Next turn', 'Damage', 'Hits', 'Heal', 'Temporary HP', 'Stage', 'Condition', 'Save Check'];

const MOST_CREATURES = 30;
const SUB_ITEM = '\n   – ';

/** An action as told to the players, with none of the foes' numbers. */
export function recapOf(before: Campaign, { campaign, results, headline, label }: Planned): string {
  if (BACKSTAGE.includes(label)) return '';
  const foes = new Set(
    [...before.creatures, ...campaign.creatures].filter(({ group }) => group === 'Foe').map(({ id }) => id),
  );
  const parts = results.flatMap(({ id, name, summary, notes }) => {
    const seen = notes
      .filter(({ code }) => SEEN.includes(code) || (!foes.has(id) && FIGURES.includes(code)))
      .map(({ code, text }) => (code === 'dead' ? 'Dead' : text));
    const hurt = notes.some(({ code }) => code === 'hurt') ? 'is hurt' : '';
    const told = [foes.has(id) ? hurt : summary, ...seen].filter(Boolean);
    return told.length ? `${name} ${told.join(', ')}` : [];
  });
  if (SELF_EVIDENT.includes(label)) return someOf(parts, MOST_CREATURES, '; ');
  const concernsFoes = results.some(({ id, changes }) => foes.has(id) && Object.keys(changes).length);
  const nameless = results.reduce((text, { name }) => text.split(name).join(''), headline);
  const lead = concernsFoes && /\d/.test(nameless) ? label : headline;
  if (parts.length > 1) return `${lead}${SUB_ITEM}${someOf(parts, MOST_CREATURES, SUB_ITEM)}`;
  return [lead, ...parts].join(': ');
}

/** What the journal and the Log keep of an action. */
export function summaryOf(entry: number, before: Campaign, planned: Planned): Summary {
  const { label, campaign, message } = planned;
  return { entry, label, clock: clockText(campaign.settings.clock), report: message, recap: recapOf(before, planned) };
}

export function standing(creature: Creature): string {
  const { name, hp, maxHp, injuries, conditions, kind, ap } = creature;
  const facts = [
    `${hp}/${maxHp} HP`,
    injuries && injuryCount(injuries),
    kind === 'Trainer' && `${ap} AP`,
    ...conditions.map(conditionText),
  ];
  return `${name}: ${facts.filter(Boolean).join(', ')}`;
}

export interface Team {
  /** Empty for those with no Trainer. */
  title: string;
  members: Creature[];
}

/** Each Trainer, then their Pokémon. */
export function teamsOf(creatures: readonly Creature[]): Team[] {
  const teams = new Map<string, Team>();
  for (const creature of creatures) {
    const title = keeperName(creature);
    const team = teams.get(nameKey(title)) ?? { title, members: [] };
    teams.set(nameKey(title), team);
    if (creature.kind === 'Trainer') team.members.unshift(creature);
    else team.members.push(creature);
  }
  return [...teams.values()];
}

/** Text for a group chat: what happened in these entries, and where each team stands. */
export function recapText(campaign: Campaign, entries: readonly Summary[]): string {
  const told = entries.filter(({ recap }) => recap);
  const events = told.flatMap(({ clock, recap }, at) => [
    ...(clock === told[at - 1]?.clock ? [] : [clock]),
    `• ${recap}`,
  ]);
  const teams = teamsOf(campaign.creatures.filter(travels)).map(({ title, members }) =>
    [title ? `${title}'s team` : 'Also with the party', ...members.map((member) => `• ${standing(member)}`)].join('\n'),
  );
  return [`It is ${clockText(campaign.settings.clock)}.`, ...(events.length ? [events.join('\n')] : []), ...teams].join(
    '\n\n',
  );
}
