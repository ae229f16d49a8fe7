// Which of the players' tabs an import takes.

import * as z from 'zod/mini';
import { nameKey } from '../../data/names';
import type { Findings, PlayerPage } from '../../notation/records';
import type { Campaign, Creature, Problem } from '../../rules/campaign';
import { gameOf } from '../../rules/context';
import { groupByName } from '../../rules/groups';
import { MAX_CREATURES } from '../../rules/limits';
import { catalogOf } from '../../rules/rulebook';
import { count, someOf } from '../../rules/wording';
import { type Action, flag, lookUp, type Options } from '../pipeline/define';
import type { Draft } from '../pipeline/draft';
import { hasMoved, takeAddresses } from './addresses';
import { type Arrival, type Survey, surveyPages } from './arrivals';
import { type Claim, trainerRow } from './owners';
import { addRow, refreshRow } from './refresh';
import { allParts, changedParts, dismissalOf } from './taken';

export const importOptions = () => ({
  /** Bring HP, Injuries, AP and Bag counts to rows that exist already. */
  vitals: flag,
  /** By tab: the Trainer that it belongs to. */
  owners: z.optional(z.record(z.string(), z.string())),
  /** The Trainers whose teams to take. An empty name is those with no Trainer. */
  only: z.optional(z.array(z.string()).check(z.maxLength(MAX_CREATURES))),
  as: z.optional(z.enum(['Foe'])),
});

function teamsIn({ arrivals }: Survey): Arrival[][] {
  return [...groupByName(arrivals, ({ owner }) => owner).values()];
}

type Choices = Options<ReturnType<typeof importOptions>>;

function isGivenAway({ row, owner, pages }: Arrival, { owners = {} }: Choices): boolean {
  return row?.kind === 'Pokémon' && row.trainer !== owner && pages.some(({ tab }) => Object.keys(owners).includes(tab));
}

/** What has changed. Where nothing has, asking for vitals takes what was last imported without them. */
function newsIn({ arrivals }: Survey, campaign: Campaign, request: Choices): Map<Arrival, string[]> {
  const news = (vitals: boolean): [Arrival, string[]][] =>
    arrivals
      .filter((arrival) => !dismissalOf(campaign, arrival)?.isUnchanged)
      .map((arrival): [Arrival, string[]] => [arrival, changedParts(arrival, vitals)])
      .filter(
        ([arrival, parts]) => parts.length || isGivenAway(arrival, request) || hasMoved(gameOf(campaign), arrival),
      );
  const changed = news(false);
  const hasFigures = changed.some(([arrival, parts]) => parts.length || isGivenAway(arrival, request));
  return new Map(hasFigures || !request.vitals ? changed : news(true));
}

export function findingsOf(
  pages: readonly PlayerPage[],
  campaign: Campaign,
  request: Choices,
): Omit<Findings, 'unread'> {
  const survey = surveyPages(pages, campaign.creatures, request.owners);
  const news = newsIn(survey, campaign, request);
  const isUsed = ({ page, owner }: Claim): boolean =>
    survey.arrivals.some((arrival) => arrival.pages.includes(page)) ||
    (page.part !== 'Pokémon' &&
      !survey.arrivals.some((arrival) => arrival.kind === 'Trainer' && arrival.owner === owner));
  return {
    owned: survey.claims
      .filter((claim) => claim.page.part !== 'Trainer' && isUsed(claim))
      .map(({ page: { tab, fields }, owner, isGuess }) => ({ tab, name: fields.name ?? tab, trainer: owner, isGuess })),
    teams: teamsIn(survey).map((team) => ({
      trainer: team[0]?.owner ?? '',
      isNew: team.every(({ row }) => !row) && team.some((arrival) => news.has(arrival)),
      hasChanged: team.some((arrival) => news.has(arrival)),
    })),
  };
}

function askAboutOwners(draft: Draft, { claims }: Survey, taken: readonly Arrival[]): void {
  const guesses = claims.filter(({ page, isGuess }) => isGuess && taken.some(({ pages }) => pages.includes(page)));
  for (const own of groupByName(guesses, ({ owner }) => owner).values())
    draft.remarks.push(
      `A guess, so check it: ${own[0]?.owner || 'nobody'} owns ${someOf(
        own.map(({ page }) => page.tab),
        12,
      )}.`,
    );
}

/** A Pokémon in a tab that we have not seen may be one that evolved, which only the GM can tell from a new catch. */
function askAboutRenames(draft: Draft, { arrivals }: Survey, added: readonly Creature[]): void {
  const tabbed = new Set([...arrivals.map(({ row }) => row), ...added]);
  const tabless = draft.campaign.creatures.filter(
    (row) => row.state.importedAs && row.kind !== 'Trainer' && !tabbed.has(row),
  );
  for (const { name, trainer } of added.filter(({ kind }) => kind !== 'Trainer')) {
    const earlier = tabless.filter((row) => nameKey(row.trainer) === nameKey(trainer)).map((row) => row.name);
    if (earlier.length)
      draft.remarks.push(
        `Is ${name} really ${someOf(earlier, 6, ' or ')}, whose tab is gone? If it evolved or was renamed, rename its Party row to ${name} before importing, to keep its HP and counters.`,
      );
  }
}

function isHeldBack(draft: Draft, { row, name }: Arrival): boolean {
  return row
    ? draft.leftOut.has(row.id)
    : draft.campaign.problems.some(({ names }) => names?.some((own) => nameKey(own) === nameKey(name)));
}

/** The action that adds the creatures on these tabs to the campaign, or refreshes the rows that they already have. */
export function mergePages(
  label: string,
  pages: readonly PlayerPage[],
  unread: readonly Problem[],
): Action<ReturnType<typeof importOptions>> {
  return {
    label,
    story: 'backstage',
    options: importOptions,
    run(draft, request) {
      const { vitals = false, owners = {} } = request;
      const survey = surveyPages(pages, draft.campaign.creatures, owners);
      const teams = teamsIn(survey).map((members) => ({ name: members[0]?.owner ?? '', members }));
      const named = request.only?.map((name) =>
        lookUp('team', trainerRow(draft.campaign.creatures, name)?.name ?? name, catalogOf(teams)),
      );
      const news = newsIn(survey, draft.campaign, request);
      const taken: Arrival[] = [];
      const added: Creature[] = [];
      const tabbed = survey.arrivals.map(({ row }) => row);
      let refreshed = 0;
      for (const { members } of named ? new Set(named) : teams) {
        const changed = members.filter((arrival) => news.has(arrival));
        // A team that is asked for by name, with nothing new, is taken again as it stands.
        const isRetaken = !!named && !changed.length;
        for (const arrival of (isRetaken ? members : changed).filter((own) => !isHeldBack(draft, own))) {
          const { row, owner } = arrival;
          const parts = news.get(arrival) ?? allParts(arrival);
          const { events } = draft;
          if (row)
            refreshRow(draft, row, arrival, {
              vitals,
              parts,
              trainer: isGivenAway(arrival, request) ? owner : row.trainer || owner,
            });
          else added.push(addRow(draft, arrival, request.as));
          takeAddresses(draft, row ?? (added[added.length - 1] as Creature), arrival, new Set([...tabbed, ...added]));
          refreshed += Number(!!row && draft.events > events);
          taken.push(arrival);
        }
      }
      askAboutOwners(draft, survey, taken);
      askAboutRenames(draft, survey, added);
      draft.remarks.push(...survey.remarks, ...unread.map(({ text }) => text));
      return added.length || refreshed
        ? `${label}: ${count(added.length, 'creature')} added, ${refreshed} refreshed`
        : label;
    },
  };
}
