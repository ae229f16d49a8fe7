import * as z from 'zod/mini';
import { nameKey } from '../../data/names';
import { combatantOf, initiative, turnOrder } from '../../rules/battle/order';
import { endTurn, startNextTurn } from '../../rules/battle/turns';
import type { Battle, Combatant, Creature } from '../../rules/campaign';
import { endScene } from '../../rules/care/rest';
import { blockedBy, cureOn, isFainted, resetDoubling } from '../../rules/conditions';
import { triggerAbilities } from '../../rules/effects';
import { SLOT_NAMES } from '../../rules/facts/battle';
import { loseTempHp } from '../../rules/health';
import { clearLastRounds } from '../../rules/refresh';
import { clearStages } from '../../rules/stages';
import { someOf } from '../../rules/wording';
import { defineAction, flag, word, words } from '../pipeline/define';
import {
  type Draft,
  everyone,
  findCreature,
  findPayer,
  namedTargets,
  objectTo,
  oneTarget,
  Refused,
  setBattle,
} from '../pipeline/draft';
import { fightOf, spendAction } from './turn-costs';

/** Trainers, each one's first conscious Pokémon, Pokémon with no Trainer, and foes. */
export function defaultLineUp(creatures: readonly Creature[]): Creature[] {
  const led = new Set<string>();
  return creatures.filter((creature) => {
    if (creature.group) return creature.group === 'Foe';
    if (creature.kind === 'Trainer' || !creature.trainer) return true;
    if (isFainted(creature) || led.has(nameKey(creature.trainer))) return false;
    led.add(nameKey(creature.trainer));
    return true;
  });
}

function rollOff(draft: Draft): number {
  // The fraction stands for rolling again on a tie.
  return draft.die(20) + draft.die(999) / 1000;
}

function unreadSpeed({ name, unread }: Creature): string | undefined {
  const fault = unread?.speed ?? unread?.stages;
  return fault && `${name}'s place in the order is not known. ${fault}`;
}

function mustHaveSpeed(draft: Draft, creature: Creature): void {
  const fault = unreadSpeed(creature);
  if (fault) objectTo(draft, 'unreadable-cell', fault.slice(0, -1));
}

export function enterOrder(draft: Draft, battle: Battle, creature: Creature): Combatant {
  mustHaveSpeed(draft, creature);
  const returning = battle.combatants.find(({ id }) => id === creature.id);
  const combatant = returning ?? { id: creature.id, rollOff: rollOff(draft), hadTurn: false, spent: {} };
  combatant.out = undefined;
  if (!returning) battle.combatants.push(combatant);
  draft.note(creature, { is: 'joined', initiative: initiative(draft, creature) });
  return combatant;
}

export function leaveOrder(draft: Draft, creature: Creature): Combatant | undefined {
  const combatant = combatantOf(draft.battle, creature);
  if (combatant) combatant.out = true;
  return combatant;
}

function passTurnOn(draft: Draft): string {
  const fight = fightOf(draft);
  const next = startNextTurn(fight);
  draft.remarks.push(...turnOrder(fight).flatMap(({ creature }) => unreadSpeed(creature) ?? []));
  return `Round ${fight.battle.round}: ${next ? `${next.name}'s turn` : 'nobody is left standing'}`;
}

/** If the one whose turn it was has left the order, the turn goes to the next. */
export function settleTurn(draft: Draft): void {
  const { battle } = draft;
  const current = draft.byId.get(battle?.turnOf ?? '');
  if (battle && !(current && combatantOf(battle, current))) draft.remarks.push(`${passTurnOn(draft)}.`);
}

function changeScene(draft: Draft, creature: Creature): void {
  if (draft.settings.battleIsOwnScene) endScene(draft, creature);
  else clearLastRounds(creature);
}

export const startBattle = defineAction({
  label: 'Start battle',
  options: { friendly: flag, order: z.optional(z.enum(['speed', 'league'])) },
  run(draft, request) {
    if (draft.battle) throw new Refused('in-battle', 'A battle is already under way. End it first.');
    // Being in the order writes nothing to a row that a formula could object to.
    const lineUp = request.targets
      ? namedTargets({ ...draft, leftOut: new Set() }, request)
      : defaultLineUp(draft.campaign.creatures);
    if (!lineUp.length) throw new Refused('nobody', 'There is nobody to fight. Add rows to the Party sheet first.');
    for (const creature of lineUp) mustHaveSpeed(draft, creature);
    const { order = 'speed', friendly = order === 'league' } = request;
    const combatants = lineUp.map(({ id }) => ({ id, rollOff: rollOff(draft), hadTurn: false, spent: {} }));
    setBattle(draft, { round: 1, friendly, order, turnOf: null, combatants });
    for (const creature of everyone(draft)) changeScene(draft, creature);
    const places = turnOrder(fightOf(draft)).map(({ creature }) => `${creature.name} ${initiative(draft, creature)}`);
    draft.remarks.push(`Order: ${someOf(places, 20)}. Ties were rolled off.`);
    if (order === 'league') draft.remarks.push('Trainers declare slowest first, and act fastest first.');
    draft.events += 1;
    return `${friendly ? 'A friendly match' : 'A battle'} begins. ${passTurnOn(draft)}`;
  },
});

export const endBattle = defineAction({
  label: 'End battle',
  options: {},
  run(draft) {
    const { battle } = fightOf(draft);
    for (const creature of everyone(draft)) {
      cureOn(draft, creature, 'battle', 'end of the battle');

      clearStages(draft, creature, 'end of the battle');
      resetDoubling(draft, creature);
      changeScene(draft, creature);
    }
    setBattle(draft, undefined);
    draft.events += 1;
    return `The battle ends in round ${battle.round}`;
  },
});

export const nextTurn = defineAction({
  label: 'Next turn',
  story: 'effects',
  options: { passed: flag, from: z.optional(word) },
  run(draft, request) {
    const fight = fightOf(draft);
    const current = turnOrder(fight).find(({ creature }) => creature.id === fight.battle.turnOf);
    if (request.from !== undefined && findCreature(draft, request.from) !== current?.creature) {
      throw new Refused(
        'stale-turn',
        `That turn is already over${current ? `: it is ${current.creature.name}'s now` : ''}.`,
      );
    }
    if (current) endTurn(fight, current, request.passed ?? false);
    const headline = passTurnOn(draft);
    if (current || fight.battle.turnOf) draft.events += 1;
    return headline;
  },
});

export const join = defineAction({
  label: 'Join',
  options: {},
  run(draft, request) {
    const { battle } = fightOf(draft);
    for (const creature of namedTargets(draft, request)) {
      if (combatantOf(battle, creature)) draft.remark(creature, { is: 'alreadyIn' });
      else enterOrder(draft, battle, creature);
    }
    settleTurn(draft);
    return 'Joining the battle';
  },
});

export const leave = defineAction({
  label: 'Leave',
  options: {},
  run(draft, request) {
    fightOf(draft);
    for (const creature of namedTargets(draft, request)) {
      if (leaveOrder(draft, creature)) draft.note(creature, { is: 'left' });
      else draft.remark(creature, { is: 'notIn' });
    }
    settleTurn(draft);
    return 'Leaving the battle';
  },
});

function recall(draft: Draft, pokemon: Creature, without: readonly string[]): void {
  const holder = blockedBy(draft, pokemon, 'recall');
  if (pokemon.kind === 'Trainer')
    objectTo(draft, 'not-pokemon', `${pokemon.name} is a Trainer, and cannot be recalled`);
  if (holder) objectTo(draft, 'trapped', `${pokemon.name} is ${holder}, and cannot be recalled`);
  draft.note(pokemon, { is: 'recalled' });
  cureOn(draft, pokemon, 'recall', 'recall');
  clearStages(draft, pokemon, 'recall');
  loseTempHp(draft, pokemon, 'recall');
  resetDoubling(draft, pokemon);
  triggerAbilities(draft, pokemon, 'recall', without);
}

/** The newcomer takes over the player's Pokémon turn, used or not (p.229). */
function sendOut(
  draft: Draft,
  battle: Battle,
  newcomer: Creature,
  outgoing: Combatant | undefined,
  forced: boolean,
): void {
  if (combatantOf(battle, newcomer)) throw new Refused('in-battle', `${newcomer.name} is already in the battle.`);
  if (isFainted(newcomer)) objectTo(draft, 'fainted', `${newcomer.name} is Fainted, and cannot be sent out`);
  const combatant = enterOrder(draft, battle, newcomer);
  const turnIsUsed = outgoing?.hadTurn || outgoing?.spent.standard === 'used';
  combatant.hadTurn ||= turnIsUsed || (battle.order === 'league' && !forced);
  if (combatant.hadTurn) draft.remark(newcomer, { is: 'waits' });
  else if (battle.turnOf === outgoing?.id) battle.turnOf = newcomer.id;
}

export const switchOut = defineAction({
  label: 'Switch',
  options: { for: z.optional(word), without: z.optional(words) },
  run(draft, request) {
    const { battle } = draft;
    const pokemon = oneTarget(draft, request);
    const newcomer = request.for === undefined ? undefined : findCreature(draft, request.for);
    if (newcomer === pokemon)
      throw new Refused('bad-request', 'The option "for" must name another Pokémon than the one recalled.');
    const fainted = isFainted(pokemon);
    if (request.by !== undefined) {
      spendAction(draft, findPayer(draft, request.by), newcomer && !fainted ? 'standard' : 'shift', 'Switching', true);
    }
    recall(draft, pokemon, request.without ?? []);
    const outgoing = leaveOrder(draft, pokemon);
    if (battle && newcomer) sendOut(draft, battle, newcomer, outgoing, fainted);
    settleTurn(draft);
    return newcomer ? `${pokemon.name} is switched for ${newcomer.name}` : `${pokemon.name} is recalled`;
  },
});

export const markAction = defineAction({
  label: 'Spend action',
  options: { kind: z.pipe(z.string().check(z.toLowerCase()), z.enum(['standard', 'shift', 'swift', 'full'])) },
  run(draft, request) {
    const { battle } = fightOf(draft);
    const actor = findPayer(draft, request.by);
    if (!combatantOf(battle, actor)) throw new Refused('not-in-battle', `${actor.name} is not in the turn order.`);
    spendAction(draft, actor, request.kind, 'That');
    draft.events += 1;
    return `${actor.name} spends its ${request.kind === 'full' ? 'Full Action' : SLOT_NAMES[request.kind]}`;
  },
});
