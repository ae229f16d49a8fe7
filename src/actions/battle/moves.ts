import * as z from 'zod/mini';
import type { ConditionRule } from '../../data/conditions';
import type { ActionCost } from '../../data/frequencies';
import { suggestion } from '../../data/names';
import type { Trait } from '../../data/traits';
import { apBlock, changeAp, markStratagem } from '../../rules/ap';
import type { Creature, Move } from '../../rules/campaign';
import type { Game } from '../../rules/context';
import { newMove } from '../../rules/creature';
import { applyEffects } from '../../rules/effects';
import { moveBlockText } from '../../rules/facts/battle';
import { effortOf, frequencyOf, isStratagem, usesLeft } from '../../rules/frequency';
import { countUse, findMove, isSuppressed, moveBlock, traitOf, withBookDefaults } from '../../rules/moves';
import { conditionRules, givesKnack } from '../../rules/standing';
import { applies } from '../../rules/when';
import { someOf } from '../../rules/wording';
import { hasProperCare, missingTool, openClinic, wasTreated } from '../care/providers';
import { between, defineAction, type Options, word } from '../pipeline/define';
import { type Draft, findPayer, living, namedTargets, objectIf, objectTo, oneTarget, Refused } from '../pipeline/draft';
import { shortage } from '../roster/bags';
import { BREATHER, BREATHER_OPTIONS, catchBreath, passesCheck } from './breather';
import { act, type Deed, mustBeAble } from './turn-costs';

const OPTIONS = { ...BREATHER_OPTIONS, clinic: z.optional(word), ap: z.optional(between(0, 1000)) };
const USE_FIELDS: (keyof Move)[] = ['frequency', 'usedThisScene', 'usedToday', 'lastRound', 'kind', 'action', 'ppUp'];
type Use = Options<typeof OPTIONS>;

export function mustKnow(draft: Draft, user: Creature, name: string): Move {
  const move = findMove(draft, user, name);
  if (move) return move;
  const hint = suggestion(name, [...user.moves.map((own) => own.name), ...user.traits]);
  const fact = `${user.name} has no ${name} on the Moves sheet or under Traits`;
  const trait = draft.rules.traits.find(name);
  if (!trait) throw new Refused('unknown-move', `${fact}.${hint}`);
  objectTo(draft, 'no-trait', fact);
  return newMove(trait.name, { kind: 'Feature' });
}

/** A sleeper may still take a Free or Swift Action that cures it (p.247). */
function deedOf(game: Game, move: Move): Deed {
  const effort = effortOf(move);
  const isSlight = effort.costs.every((cost) => cost === 'free' || cost === 'swift');
  const cures = ({ name, family }: ConditionRule): boolean =>
    !!traitOf(game, move)?.effects?.some(
      (effect) => effect.kind === 'cure' && (effect.conditions?.includes(name) || effect.families?.includes(family)),
    );
  return { ...effort, what: move.name, despite: isSlight ? cures : undefined };
}

/** Charges one use: its action, its AP and its frequency. `typedAp` is the X of `X AP`. */
export function payFor(
  draft: Draft,
  user: Creature,
  row: Move,
  { ap: typedAp, costs, isHeadlined }: { ap?: number; costs?: ActionCost[]; isHeadlined?: true } = {},
): void {
  const unreadable = USE_FIELDS.map((field) => row.unread?.[field]).find(Boolean);
  if (unreadable) throw new Refused('unreadable-cell', unreadable);
  const move = withBookDefaults(draft, row);

  const frequency = frequencyOf(move, isSuppressed(draft, user));

  const block = moveBlock(draft, user, move);
  if (block) objectTo(draft, 'frequency', `${user.name} cannot use ${move.name}: ${moveBlockText(block)}`);
  act(draft, user, { ...deedOf(draft, move), ...(costs && { costs }) });
  countUse(draft, user, row);
  draft.note(user, {
    is: 'used',
    move: isHeadlined ? undefined : move.name,
    left: usesLeft(findMove(draft, user, move.name) ?? row, frequency),
  });
  if (frequency.period === 'unknown') draft.remark(user, { is: 'unknownFrequency', typed: frequency.text });
  if (!frequency.ap) return;
  const amount = frequency.ap.amount ?? typedAp;
  if (amount === undefined) draft.remark(user, { is: 'apUnknown' });
  if (!amount) return;
  objectIf(draft, user, apBlock(draft, user, frequency.ap.change, amount));
  changeAp(draft, user, frequency.ap.change, amount, move.name);
  if (frequency.ap.change === 'bind' && isStratagem(move)) markStratagem(user, amount);
}

function treat(draft: Draft, user: Creature, trait: Trait, request: Use): void {
  const clinic = openClinic(draft, request.clinic);
  const outsideDailyLimit = trait.exemptWithProperCare && hasProperCare(draft, clinic, user);
  const tool = missingTool(draft, user, trait);
  const patients = request.targets || !(trait.selfOnly || !trait.page) ? namedTargets(draft, request) : [user];
  for (const patient of living(draft, patients)) {
    const move = mustKnow(draft, user, trait.name);
    const block = moveBlock(draft, user, move);
    if (!draft.passes(patient, trait.selfOnly && patient !== user && { is: 'selfOnly', trait: trait.name })) continue;
    if (
      !draft.passes(
        patient,
        trait.usableWhen && !applies(draft, user, trait.usableWhen) && { is: 'notUsableNow', trait: trait.name },
      )
    )
      continue;
    if (!draft.passes(patient, wasTreated(patient, trait) && { is: 'treatedToday', trait: trait.name })) continue;
    if (!draft.passes(patient, tool && shortage(draft, tool, user, patient))) continue;
    if (!draft.force && !draft.passes(patient, block && { is: 'unusable', user: user.name, move: trait.name, block }))
      continue;
    const deed = deedOf(draft, withBookDefaults(draft, move));
    mustBeAble(draft, user, patient === user ? deed : { costs: deed.costs });
    if (
      !applyEffects(draft, patient, trait.effects ?? [], {
        source: trait.name,
        waking: 'now',
        by: user,
        outsideDailyLimit,
      })
    ) {
      draft.remark(patient, { is: 'noEffect', source: trait.name, isItem: false });
      continue;
    }
    if (trait.oncePerPatient) patient.state.treatedToday = [...(patient.state.treatedToday ?? []), trait.name];
    payFor(draft, user, move, request);
  }
}

/** The Combat Medic's Primer, Rank 2 (2015 playtest, p.7). */
function guideBreather(draft: Draft, medic: Creature, move: Move, request: Use): void {
  const ally = oneTarget(draft, request);
  payFor(draft, medic, move);
  mustBeAble(draft, ally, BREATHER);
  const resists = conditionRules(draft, ally).some((rule) => rule.hindersBreather && !rule.blocks?.includes('actions'));
  if (resists && !passesCheck(draft, medic, 'Medicine', request.roll)) return;
  act(draft, ally, { ...BREATHER, timing: 'interrupt' });
  catchBreath(draft, ally, request, true);
}

function use(draft: Draft, name: string, request: Use): string {
  const user = findPayer(draft, request.by);
  const move = mustKnow(draft, user, name);
  const trait = traitOf(draft, move);
  if (givesKnack(trait, 'guidesBreather')) guideBreather(draft, user, move, request);
  else if (trait?.effects) treat(draft, user, trait, request);
  else {
    if (request.targets) namedTargets(draft, request);
    payFor(draft, user, move, request);
    if (move.text) draft.remark(user, { is: 'reminder', reminder: move.text });
  }
  const others = request.targets ? namedTargets(draft, request).filter((target) => target !== user) : [];
  return `${user.name} uses ${move.name}${others.length ? ` on ${someOf(others.map((target) => target.name))}` : ''}`;
}

export const useMove = defineAction({
  label: 'Move',
  options: { ...OPTIONS, move: word },
  run: (draft, request) => use(draft, request.move, request),
});

export const useFeature = defineAction({
  label: 'Feature',
  options: { ...OPTIONS, feature: word },
  run: (draft, request) => use(draft, request.feature, request),
});
