import { t } from '../../text/message.ts';
import { numberValue } from '../parameters.ts';
import { singularTerm } from '../terms.ts';
import { type Census, type LifeForm, type Living, type Newborn, otherwise, type Rule } from './living.ts';
import { atLeast, badgers, foxes, grasses, rabbits } from './phrases.ts';

export const emptyRules = (newborn: Newborn): readonly Rule[] => [
  spread('rabbit', 'rabbits', rabbits, newborn.rabbit),
  spread('fox', 'foxes', foxes, newborn.fox),
  spread('badger', 'badgers', badgers, newborn.badger),
  {
    ...spread('grass', 'grass', grasses, newborn.grass),
    outcome: t('plain.growsGrass'),
    birth: t('plain.grewOnEmptySquare'),
  },
  otherwise(t('plain.staysEmpty')),
];

/** Makes the rule by which a life form takes an empty square when enough of its kind are near. */
function spread(who: LifeForm, kind: keyof Census, phrase: (count: number) => string, becomes: () => Living): Rule {
  const key = `spread.${who}`;
  return {
    when: (params) => t('plain.empty.filled.condition', { some: phrase(numberValue(params, key)) }),
    applies: (near) => near[kind] >= numberValue(near.params, key),
    evidence: (near, holds) => atLeast(phrase(near[kind]), near[kind], numberValue(near.params, key), holds),
    becomes,
    outcome: t('plain.empty.filled.outcome', { one: singularTerm({ id: who }) }),
    birth: t('plain.bornOnEmptySquare'),
  };
}
