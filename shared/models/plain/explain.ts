import { item } from '../../item.ts';
import { capitalised } from '../../text/wording.ts';
import type { RuleSection } from '../model.ts';
import type { Params } from '../parameters.ts';
import type { Explanation, RuleTrace } from '../scene.ts';
import { Animal } from './animal.ts';
import { LIFE_FORMS } from './events.ts';
import type { Living, Rule } from './living.ts';
import { censusOf, windowAround } from './plain.ts';
import { codeOf, PIECES, SPECIES, SQUARES, speciesOf } from './squares.ts';

const nameOf = (living: Living): string => (living.who === 'empty' ? 'empty square' : living.who);

const describeRule = (rule: Rule, params: Params): string => `${rule.when(params)}: it ${rule.outcome}.`;

/** Asks the square's own class, rule by rule, exactly as a step does. */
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
  const subject = living.who === 'empty' ? 'square' : living.who;
  return {
    title: capitalised(living instanceof Animal ? `${living.who}, age ${living.myAge()}` : nameOf(living)),
    summary: capitalised(`${deciding.evidence(situation, true)}, so this ${subject} ${deciding.outcome}.`),
    facts: Object.entries(census).map(([label, count]) => ({ label: capitalised(label), value: String(count) })),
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
      title: 'Each tick',
      lines: [
        'Every square changes at the same moment.',
        'A square looks at the 3×3 block around it, and counts itself too. At the border the block is cut off.',
        'It goes down its list of rules, and the first one that fits decides.',
        'A newborn is 0. An animal that lives on gets one older.',
        'A run has settled when the board is still, or repeats every two ticks.',
      ],
    },
    ...inLegendOrder.map((living) => ({
      title: capitalised(nameOf(living)),
      species: living.who === 'empty' ? undefined : speciesOf(living),
      lines: living.rules.map((rule) => describeRule(rule, params)),
    })),
  ];
}
