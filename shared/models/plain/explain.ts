import { item } from '../../item.ts';
import { t } from '../../text/message.ts';
import { capitalised } from '../../text/wording.ts';
import type { RuleSection } from '../model.ts';
import type { Params } from '../parameters.ts';
import type { Explanation, RuleTrace } from '../scene.ts';
import { pluralTitle, singularTerm, singularTitle } from '../terms.ts';
import { Animal } from './animal.ts';
import { LIFE_FORMS } from './events.ts';
import type { Living, Rule } from './living.ts';
import { censusOf, windowAround } from './plain.ts';
import { codeOf, PIECES, SPECIES, SQUARES, speciesOf } from './squares.ts';

const nameOf = ({ who }: Living): string => (who === 'empty' ? t('plain.emptySquare') : singularTitle({ id: who }));

const describeRule = (rule: Rule, params: Params): string =>
  t('plain.ruleSentence', { when: rule.when(params), outcome: rule.outcome });

/** Explains a square by asking its own class, rule by rule, just as the step's lookup table does. */
export function explainSquare(codes: Uint8Array, size: number, square: number, params: Params): Explanation {
  const livingAt = (at: number): Living => item(SQUARES, item(codes, at));
  const living = livingAt(square);
  const window = windowAround(square, size);
  const census = censusOf(window.flat().map(livingAt));
  const situation = living.situation(census, params);
  const deciding = living.decidingRule(census, params);
  const decidingIndex = living.rules.indexOf(deciding);
  const rules = living.rules.map((rule, index): RuleTrace => {
    const question = describeRule(rule, params);
    if (index > decidingIndex) return { state: 'unreached', text: question };
    const evidence = capitalised(rule.evidence(situation, rule === deciding));
    return { state: rule === deciding ? 'fired' : 'passed', text: question, evidence: `${evidence}.` };
  });
  const subject = singularTerm({ id: living.who === 'empty' ? 'square' : living.who });
  const evidence = deciding.evidence(situation, true);
  return {
    title:
      living instanceof Animal ? t('plain.animalTitle', { name: nameOf(living), age: living.myAge() }) : nameOf(living),
    summary: t('plain.explanation', { evidence, subject, outcome: deciding.outcome }),
    facts: Object.entries(census).map(([plural, count]) => ({ label: pluralTitle({ plural }), value: String(count) })),
    around: window.flat(),
    window,
    rules,
    becomes: PIECES[codeOf(living.after(deciding))] ?? null,
  };
}

export function describeRules(params: Params): RuleSection[] {
  const inLegendOrder = [...SPECIES.map(({ id }) => id), 'empty'].flatMap((id) =>
    LIFE_FORMS.filter(({ who }) => who === id),
  );
  return [
    {
      title: t('common.eachTick'),
      lines: [
        t('plain.rules.simultaneous'),
        t('plain.rules.neighbourhood'),
        t('plain.rules.firstMatch'),
        t('plain.rules.ageing'),
        t('plain.rules.settled'),
      ],
    },
    ...inLegendOrder.map((living) => ({
      title: nameOf(living),
      species: living.who === 'empty' ? undefined : speciesOf(living),
      lines: living.rules.map((rule) => describeRule(rule, params)),
    })),
  ];
}
