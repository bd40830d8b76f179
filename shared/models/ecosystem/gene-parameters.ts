// Converts a species' genes to a model's parameters, and back again.

import { message, t } from '../../text/message.ts';
import { capitalised } from '../../text/wording.ts';
import { geneTerm } from '../genes.ts';
import { type ChoiceParameter, called, numberValue, type Parameter, type Params } from '../parameters.ts';
import { singularTerm } from '../terms.ts';
import { GENE_NUMBERS } from './traits.ts';
import { type Gene, genesOf, hasEffects, type WebSpecies } from './web.ts';

type NumberName = keyof typeof GENE_NUMBERS;

export const geneKey = (name: NumberName | 'inherited' | 'effects', species: string, gene: string): string =>
  `${name}.${species}.${gene}`;

function numbersOf(gene: Gene): [NumberName, number][] {
  const numbers: Partial<Record<NumberName, number>> = {
    ...gene,
    start: typeof gene.start === 'number' ? gene.start : Object.values(gene.start)[0],
  };
  return (Object.keys(GENE_NUMBERS) as NumberName[]).flatMap((name) =>
    numbers[name] === undefined ? [] : [[name, numbers[name]]],
  );
}

export function geneParametersOf(one: WebSpecies, species: number): Parameter[] {
  return genesOf(one).flatMap((gene): Parameter[] => {
    const names = { one: singularTerm(one), gene: geneTerm(gene.id) };
    const common = { species, group: capitalised(t('genes.nameOf', names)), acts: 'now' } as const;
    const toggle = (name: 'inherited' | 'effects', isOn: boolean): ChoiceParameter => ({
      ...common,
      ...called(message(`setting.gene.${name}`, names)),
      type: 'choice',
      key: geneKey(name, one.id, gene.id),
      help: t(`trait.${name}.help`),
      initial: isOn ? 'on' : 'off',
      choices: [
        { value: 'on', label: t('genes.on') },
        { value: 'off', label: t('genes.off') },
      ],
    });
    const numbers = numbersOf(gene).map(([name, initial]): Parameter => {
      const allele = name === 'start' && 'alleles' in gene && Object.keys(gene.start)[0];
      const named = allele
        ? message('setting.gene.startCopies', { ...names, allele: geneTerm(allele) })
        : message(`setting.gene.${name}`, names);
      return {
        ...common,
        ...GENE_NUMBERS[name],
        ...called(named),
        type: 'number',
        key: geneKey(name, one.id, gene.id),
        initial,
      };
    });
    return [
      toggle('inherited', gene.inherited),
      ...numbers,
      ...(hasEffects(gene) ? [toggle('effects', gene.active)] : []),
    ];
  });
}

/** Returns a copy of a gene with its numbers taken from `params`. */
export function geneWithParams(species: string, gene: Gene, params: Params): Gene {
  const numbers = Object.fromEntries(
    numbersOf(gene).map(([name]) => [name, numberValue(params, geneKey(name, species, gene.id))]),
  );
  const isOn = (name: 'inherited' | 'effects'): boolean => params[geneKey(name, species, gene.id)] !== 'off';
  const changed = { ...gene, ...numbers, inherited: isOn('inherited'), active: isOn('effects') };
  return 'alleles' in gene
    ? ({ ...changed, start: { [String(Object.keys(gene.start))]: numbers.start } } as Gene)
    : changed;
}
