// Puts genes into words, for the rules and the editor, and into a line of JSONL.

import { item } from '../../item.ts';
import { allOf, t } from '../../text/message.ts';
import { geneTerm, type Relative } from '../genes.ts';
import { pluralTerm } from '../terms.ts';
import { MATE_REACH } from './traits.ts';
import { type Ecosystem, type Gene, genesOf, hasEffects, type WebSpecies } from './web.ts';

export function describeInheritance(gene: Gene): string {
  const name = geneTerm(gene.id);
  if (!gene.inherited) return t('genes.rules.notInherited', { gene: name });
  if (!('alleles' in gene)) return t('genes.rules.continuous', { gene: name, variation: gene.variation });
  const [first = '', second = ''] = Object.keys(gene.alleles);
  const copies = t('genes.rules.alleles', {
    gene: name,
    first: geneTerm(first),
    firstValue: gene.alleles[first] ?? 0,
    second: geneTerm(second),
    secondValue: gene.alleles[second] ?? 0,
  });
  const dominance = gene.dominant ? t('genes.dominant', { allele: geneTerm(gene.dominant) }) : t('genes.blend');
  const mutation = gene.mutation > 0 ? [t('genes.rules.mutation', { percent: gene.mutation })] : [];
  return [copies, dominance, ...mutation].join(' ');
}

export function describeBenefits({ species }: Ecosystem, { hides, escapes, resists, suits = {} }: Gene): string[] {
  const foods = species.filter(({ id }) => Object.hasOwn(suits, id));
  const suited = foods.map((food) =>
    t('genes.rules.suitedFood', { food: pluralTerm(food), best: suits[food.id] ?? 0 }),
  );
  return [
    hides ? t('genes.rules.hides', { percent: hides }) : '',
    escapes ? t('genes.rules.escapes', { percent: escapes }) : '',
    resists ? t('genes.rules.resists', { percent: resists }) : '',
    suited.length > 0 ? t('genes.rules.suits', { foods: allOf(suited) }) : '',
  ].filter(Boolean);
}

export const describeCost = ({ costs }: Gene): string[] => (costs ? [t('genes.rules.costs', { percent: costs })] : []);

export function geneRules(web: Ecosystem, one: WebSpecies): string[] {
  const lines = genesOf(one).map((gene) => {
    const effects = [...describeBenefits(web, gene), ...describeCost(gene)];
    const isOff = hasEffects(gene) && !gene.active;
    return [
      describeInheritance(gene),
      ...(isOff ? [t('genes.rules.switchedOff')] : effects.length > 0 ? effects : [t('genes.rules.neutral')]),
    ].join(' ');
  });
  return lines.length > 0 ? [t('genes.rules.mate', { reach: MATE_REACH }), ...lines] : [];
}

export function describeFamily(genes: readonly Gene[], family: Relative | undefined): object {
  if (!family) return {};
  const own = genes.map((gene, at) => {
    const { value, alleles } = item(family.genes, at);
    return [gene.id, 'alleles' in gene ? alleles?.map((place) => Object.keys(gene.alleles)[place]) : value];
  });
  return { genes: Object.fromEntries(own), ...(family.parents && { parents: family.parents.map(({ id }) => id) }) };
}
