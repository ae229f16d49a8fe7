import * as z from 'zod/mini';
import { makeSave } from '../../rules/battle/saves';
import { hasCondition } from '../../rules/conditions';
import { between, defineAction, lookUp, word } from '../pipeline/define';
import { Refused, targetsOrActor } from '../pipeline/draft';

export const save = defineAction({
  label: 'Save Check',
  story: 'effects',
  options: { condition: word, roll: z.optional(between(-20, 100)) },
  run(draft, request) {
    const rule = lookUp('condition', request.condition, draft.rules.conditions);
    if (!rule.save) throw new Refused('no-save', `There is no Save Check against being ${rule.name}.`);
    for (const target of targetsOrActor(draft, request)) {
      if (hasCondition(target, rule.name)) makeSave(draft, target, rule, request.roll ?? draft.die(20));
      else draft.remark(target, { is: 'notHeld', condition: { name: rule.name, detail: '' } });
    }
    return `Save Check against being ${rule.name}`;
  },
});
