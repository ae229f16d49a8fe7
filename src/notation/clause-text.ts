// Effects in the notation that reads them. What only the book's rows can say is put in plain words.
import { type Effect, isStanding, type Loss, type Quantity, type When } from '../data/effects';
import { KNACKS } from '../data/knacks';
import { count, injuryCount, signed } from '../rules/wording';
import { amountText } from './amounts';
import { NAMED_QUANTITIES } from './clauses';

function narrowedText(quantity: Quantity, when: When | undefined): string {
  const preposition = NAMED_QUANTITIES.find(({ name }) => name === quantity)?.narrowedBy ?? 'against';
  const narrowed = when?.types?.join(' and ') ?? when?.class;
  return narrowed ? ` ${preposition} ${narrowed}` : '';
}

function bareText(effect: Effect): string {
  switch (effect.kind) {
    case 'heal':
    case 'lose':
    case 'revive':
      return `${effect.kind} ${amountText(effect.hp)}`;
    case 'tempHp':
      return `temp ${amountText(effect.hp)}`;
    case 'eachTurn':
      return `each turn ${effect.change} ${amountText(effect.hp)}`;
    case 'condition':
      return effect.rounds ? `${effect.name} for ${count(effect.rounds, 'round')}` : effect.name;
    case 'cure':
      return `cure ${effect.onlyOne ? 'one of ' : ''}${[...(effect.conditions ?? []), ...(effect.families ?? [])].join(' and ')}`;
    case 'removeInjuries':
      return `remove ${count(effect.count, 'injury', 'injuries')}${effect.outsideDailyLimit ? ' outside the daily limit' : ''}`;
    case 'stage':
      return `${effect.stat} ${signed(effect.amount)}`;
    case 'defaultStage':
      return `default ${effect.stat} ${signed(effect.amount)}`;
    case 'term':
      if (effect.quantity === 'resistance')
        return `resists ${effect.when?.types?.join(' and ') ?? effect.when?.class ?? 'everything'}`;
      return `${effect.quantity} ${signed(effect.amount)}${narrowedText(effect.quantity, effect.when)}`;
    case 'scale':
      return `${effect.quantity} ×${effect.by}`;
    case 'immune':
      return `immune to ${effect.to === 'Poison' ? 'Poison type' : effect.to}`;
    case 'crit':
      return `crit on ${effect.from}+`;
    case 'leech':
      return `leech ${amountText(effect)}`;
    case 'weather':
      return `weather ${effect.weather}`;
    case 'reminder':
      return effect.text;
    case 'ward':
      return `no HP lost to ${effect.losses.map((loss) => LOSS_WORDS[loss]).join(', ')}`;
    case 'knack':
      return KNACKS[effect.knack];
    case 'healByCheck':
      return `heal by a ${effect.skill} check`;
    default:
      return PLAIN_WORDS[effect.kind];
  }
}

const LOSS_WORDS: Record<Loss, string> = {
  condition: 'conditions',
  weather: 'weather',
  recoil: 'Recoil',
  acting: 'acting while Heavily Injured',
  other: 'other effects',
};

const PLAIN_WORDS = {
  healByTaste: 'heal 1/8, or 1/6 if its flavour is liked; Confused if it is disliked',
  clearLowStages: 'lowered stages go back to 0',
  bandage: 'rest heals double for 6 hours, then 1 Injury goes',
  refreshSceneMove: 'a Scene Move regains a use',
};

export function clauseText(effect: Effect): string {
  const trigger = effect.on ? ` on ${effect.on === 'even' ? 'even' : `${effect.on}+`}` : '';
  const injuries =
    isStanding(effect) && effect.when?.injuriesFrom ? ` from ${injuryCount(effect.when.injuriesFrom)}` : '';
  const [, body = '', lasting = ''] = /^(.*?)( for \d+ rounds?)?$/s.exec(bareText(effect)) ?? [];
  return `${effect.user ? 'user ' : ''}${body}${trigger}${lasting}${injuries}`;
}

export function clausesText(effects: readonly Effect[]): string {
  return effects.map(clauseText).join('; ');
}
