// Lists a web's genes, and the series that follow them.

import { item } from '../../item.ts';
import { inWords, type Message, message } from '../../text/message.ts';
import { type GeneInfo, geneTerm } from '../genes.ts';
import type { ExtraSeries } from '../model.ts';
import { pluralTerm } from '../terms.ts';
import { geneKey } from './gene-parameters.ts';
import { type Ecosystem, genesOf, hasEffects } from './web.ts';
import type { EcosystemWorld } from './world.ts';

const COLOURS = ['#1c1c1c', '#a3237c', '#00707a', '#8a5a00', '#4b3fb5', '#b3261e'];

/** The main chart has room for the means of this many genes. */
const MOST_CHARTED = 2;

export function geneInfoOf(web: Ecosystem): GeneInfo[] {
  return web.species.flatMap((one, species) =>
    genesOf(one).map((gene): GeneInfo => {
      const [first, second] = Object.entries('alleles' in gene ? gene.alleles : {}).map(([id, value]) => ({
        id,
        value,
      }));
      return {
        id: gene.id,
        species,
        series: `${one.id}.${gene.id}`,
        inheritedKey: geneKey('inherited', one.id, gene.id),
        ...(first && second && { alleles: [first, second] }),
        ...(hasEffects(gene) && { switchKey: geneKey('effects', one.id, gene.id) }),
      };
    }),
  );
}

export function geneSeriesOf(web: Ecosystem): ExtraSeries[] {
  return geneInfoOf(web).flatMap(({ id, species, series, alleles = [] }, place) => {
    const names = { species: pluralTerm(item(web.species, species)), gene: geneTerm(id) };
    const seriesOf = (column: string, named: Message, allele?: number): ExtraSeries => ({
      id: column,
      name: inWords(named),
      named,
      colour: item(COLOURS, (place + (allele === undefined ? 0 : 2 + allele)) % COLOURS.length),
      decimals: 1,
      species,
      most: 100,
      isMinor: allele !== undefined || place >= MOST_CHARTED,
      read: (world) => (world as EcosystemWorld).measureGene(place, allele),
    });
    return [
      seriesOf(series, message('genes.meanSeries', names)),
      ...alleles.map((allele, at) =>
        seriesOf(
          `${series}.${allele.id}`,
          message('genes.alleleSeries', { ...names, allele: geneTerm(allele.id) }),
          at,
        ),
      ),
    ];
  });
}
