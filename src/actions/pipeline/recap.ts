import { nameKey } from '../../data/names';
import type { Summary } from '../../notation/records';
import type { Campaign, Creature } from '../../rules/campaign';
import { conditionsOf } from '../../rules/conditions';
import { keeperName, travels } from '../../rules/creature';
import { conditionText } from '../../rules/facts/conditions';
import { heardText } from '../../rules/facts/facts';
import { clockText, injuryCount, someOf } from '../../rules/wording';
import type { Planned } from './plan';

const MOST_HEADLINES = 6;
const MOST_CREATURES = 30;
const SUB_ITEM = '\n   – ';

/** An action as told to the players, with none of the foes' numbers. */
export function recapOf(before: Campaign, { campaign, results, facts, steps, label }: Planned): string {
  if (steps.every(({ story }) => story === 'backstage')) return '';
  const foes = new Set(
    [...before.creatures, ...campaign.creatures].filter(({ group }) => group === 'Foe').map(({ id }) => id),
  );
  const parts = results.flatMap(({ id, name, summary }) => {
    const heard = (facts.get(id) ?? []).map((fact) => heardText(fact, foes.has(id)));
    const told = [...new Set([foes.has(id) ? '' : summary, ...heard])].filter(Boolean);
    return told.length ? `${name} ${told.join(', ')}` : [];
  });
  const headlines = steps.flatMap(({ headline, story }) => (story ? [] : headline));
  if (!headlines.length) return someOf(parts, MOST_CREATURES, '; ');
  const lead = headlines.length > MOST_HEADLINES ? label : headlines.join('. ');
  if (parts.length > 1) return `${lead}${SUB_ITEM}${someOf(parts, MOST_CREATURES, SUB_ITEM)}`;
  return [lead, ...parts].join(': ');
}

/** What the journal and the Log keep of an action. */
export function summaryOf(entry: number, before: Campaign, planned: Planned): Summary {
  const { label, campaign, message } = planned;
  return { entry, label, clock: clockText(campaign.settings.clock), report: message, recap: recapOf(before, planned) };
}

export function stateText(creature: Creature): string {
  const { name, hp, maxHp, injuries, kind, ap } = creature;
  const facts = [
    `${hp}/${maxHp} HP`,
    injuries && injuryCount(injuries),
    kind === 'Trainer' && `${ap} AP`,
    ...conditionsOf(creature).map(conditionText),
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
    [title ? `${title}'s team` : 'Also with the party', ...members.map((member) => `• ${stateText(member)}`)].join(
      '\n',
    ),
  );
  return [`It is ${clockText(campaign.settings.clock)}.`, ...(events.length ? [events.join('\n')] : []), ...teams].join(
    '\n\n',
  );
}
