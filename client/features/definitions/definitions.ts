import { t } from '../../../shared/text/message.ts';

/** The words that explain themselves. `forms` lists the ways in which each is written, with commas between. */
export const DEFINITIONS = {
  tick: { forms: t('define.tick.forms'), meaning: t('define.tick') },
  populationLimit: { forms: t('define.populationLimit.forms'), meaning: t('define.populationLimit') },
  population: { forms: t('define.population.forms'), meaning: t('define.population') },
  median: { forms: t('define.median.forms'), meaning: t('define.median') },
  mean: { forms: t('define.mean.forms'), meaning: t('define.mean') },
  shuffleNumber: { forms: t('define.shuffleNumber.forms'), meaning: t('define.shuffleNumber') },
  predator: { forms: t('define.predator.forms'), meaning: t('define.predator') },
  prey: { forms: t('define.prey.forms'), meaning: t('define.prey') },
  producer: { forms: t('define.producer.forms'), meaning: t('define.producer') },
  species: { forms: t('define.species.forms'), meaning: t('define.species') },
  gene: { forms: t('define.gene.forms'), meaning: t('define.gene') },
  allele: { forms: t('define.allele.forms'), meaning: t('define.allele') },
  dominant: { forms: t('define.dominant.forms'), meaning: t('define.dominant') },
  recessive: { forms: t('define.recessive.forms'), meaning: t('define.recessive') },
  mutation: { forms: t('define.mutation.forms'), meaning: t('define.mutation') },
  naturalSelection: { forms: t('define.naturalSelection.forms'), meaning: t('define.naturalSelection') },
  drift: { forms: t('define.drift.forms'), meaning: t('define.drift') },
  punnett: { forms: t('define.punnett.forms'), meaning: t('define.punnett') },
  claim: { forms: t('define.claim.forms'), meaning: t('define.claim') },
  evidence: { forms: t('define.evidence.forms'), meaning: t('define.evidence') },
  reasoning: { forms: t('define.reasoning.forms'), meaning: t('define.reasoning') },
};

export type TermName = keyof typeof DEFINITIONS;

export const formsOf = (name: TermName): string[] => DEFINITIONS[name].forms.toLowerCase().split(/, ?/);
