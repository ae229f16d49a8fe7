import * as z from 'zod/mini';
import { suggestion } from '../../data/names';
import { findTrait, type Trait } from '../../data/traits';
import { apBlock, changeAp } from '../../rules/ap';
import type { Creature, Move } from '../../rules/campaign';
import { conditionRules } from '../../rules/conditions';
import { newMove } from '../../rules/creature';
import { applyEffects } from '../../rules/effects';
import { actionCost, frequencyOf, usesLeft } from '../../rules/frequency';
import { countUse, findMove, isSuppressed, moveBlock, withBookDefaults } from '../../rules/moves';
import { count } from '../../rules/wording';
import { hasProperCare, openClinic } from '../care/providers';
import { between, defineAction, type Options, word } from '../pipeline/define';
import {
  type Draft,
  findPayer,
  living,
  namedTargets,
  objectTo,
  oneTarget,
  passes,
  Refused,
  roundOf,
} from '../pipeline/draft';
import { BREATHER_OPTIONS, catchBreath, passesCheck } from './breather';
import { mustBeAbleToAct, mustBeConscious, spendAction } from './turn-costs';

const OPTIONS = { ...BREATHER_OPTIONS, clinic: z.optional(word), ap: z.optional(between(0, 1000)) };
const USE_FIELDS: (keyof Move)[] = ['frequency', 'usedThisScene', 'usedToday', 'lastRound', 'kind', 'action', 'ppUp'];
type Use = Options<typeof OPTIONS>;

export function mustKnow(draft: Draft, user: Creature, name: string): Move {
  const move = findMove(user, name);
  if (move) return move;
  const hint = suggestion(name, [...user.moves.map((own) => own.name), ...user.traits]);
  const fact = `${user.name} has no ${name} on the Moves sheet or under Traits`;
  const trait = findTrait(name);
  if (!trait) throw new Refused('unknown-move', `${fact}.${hint}`);
  objectTo(draft, 'no-trait', fact);
  return newMove(trait.name, { kind: 'Feature' });
}

/** Charges one use: its action, its AP and its frequency. `typedAp` is the X of `X AP`. */
export function payFor(draft: Draft, user: Creature, row: Move, typedAp?: number): void {
  const unreadable = USE_FIELDS.map((field) => row.unread?.[field]).find(Boolean);
  if (unreadable) throw new Refused('unreadable-cell', unreadable);
  const move = withBookDefaults(row);
  const round = roundOf(draft);
  const frequency = frequencyOf(move, isSuppressed(user));
  const cost = actionCost(move);
  const block = moveBlock(user, move, round);
  if (block) objectTo(draft, 'frequency', `${user.name} cannot use ${move.name}: ${block}`);
  if (cost === 'standard' || cost === 'full') mustBeAbleToAct(draft, user);
  else mustBeConscious(draft, user);
  spendAction(draft, user, cost, move.name);
  countUse(draft, user, row, round);

  const left = usesLeft(withBookDefaults(findMove(user, move.name) ?? row), frequency);
  draft.note(user, 'used', `uses ${move.name}${left === null ? '' : `, ${count(left, 'use')} left`}`);
  if (frequency.period === 'unknown') {
    draft.remark(
      user,
      'unknown-frequency',
      `its frequency${move.frequency && ` "${move.frequency}"`} is not one we know, so you judge how often`,
    );
  }
  if (!frequency.ap) return;
  const amount = frequency.ap.amount ?? typedAp;
  if (amount === undefined) draft.remark(user, 'ap-unknown', 'its AP cost varies: enter that yourself');
  if (!amount) return;
  const short = apBlock(user, frequency.ap.change, amount);
  if (short) objectTo(draft, 'no-ap', `${user.name}: ${short}`);
  changeAp(draft, user, frequency.ap.change, amount, move.name);
}

function treat(draft: Draft, user: Creature, trait: Trait, request: Use): void {
  const clinic = openClinic(draft, request.clinic);
  const outsideDailyLimit = trait.exemptWithProperCare && hasProperCare(clinic, user);
  const patients = request.targets || !trait.selfOnly ? namedTargets(draft, request) : [user];
  for (const patient of living(draft, patients)) {
    const move = mustKnow(draft, user, trait.name);
    const block = moveBlock(user, move, roundOf(draft));
    const treated = trait.oncePerPatient && patient.state.treatedToday?.includes(trait.name);
    if (
      !passes(draft, patient, 'self-only', trait.selfOnly && patient !== user && `${trait.name} works only on its user`)
    )
      continue;
    if (!passes(draft, patient, 'once-a-day', treated && `has already had ${trait.name} today`)) continue;
    if (block && !draft.force && !passes(draft, patient, 'frequency', `${user.name}'s ${trait.name}: ${block}`))
      continue;
    mustBeConscious(draft, user);
    const dose = { source: trait.name, waking: 'now' as const, round: roundOf(draft), outsideDailyLimit };
    if (!applyEffects(draft, patient, trait.effects ?? [], dose)) {
      draft.remark(patient, 'no-effect', `${trait.name} would do nothing, so it is not used`);
      continue;
    }
    if (trait.oncePerPatient) patient.state.treatedToday = [...(patient.state.treatedToday ?? []), trait.name];
    payFor(draft, user, move, request.ap);
  }
}

/** The Combat Medic's Primer, Rank 2 (2015 playtest, p.7). */
function guideBreather(draft: Draft, medic: Creature, move: Move, request: Use): void {
  const ally = oneTarget(draft, request);
  payFor(draft, medic, move);
  mustBeConscious(draft, ally);
  const resists = conditionRules(ally).some((rule) => rule.hindersBreather && !rule.blocks?.includes('actions'));
  if (resists && !passesCheck(draft, medic, 'Medicine', request.roll)) return;
  spendAction(draft, ally, 'full', 'A breather', true);
  catchBreath(draft, ally, request, true);
}

function use(draft: Draft, name: string, request: Use): string {
  const user = findPayer(draft, request.by);
  const move = mustKnow(draft, user, name);
  const trait = move.kind === 'Move' ? undefined : findTrait(move.name);
  if (trait?.knacks?.includes('guidesBreather')) guideBreather(draft, user, move, request);
  else if (trait?.effects) treat(draft, user, trait, request);
  else {
    if (request.targets) namedTargets(draft, request);
    payFor(draft, user, move, request.ap);
  }
  return `${user.name} uses ${move.name}`;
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
