import { item } from '../../item.ts';
import { allOf, t } from '../../text/message.ts';
import type { Model } from '../model.ts';
import { defineModel } from '../setup.ts';
import { pluralTerm } from '../terms.ts';
import { catalogueOf, diagramOf } from './catalogue.ts';
import { diversitySeriesOf } from './diversity.ts';
import { describeRules } from './explain.ts';
import { geneInfoOf, geneSeriesOf } from './gene-series.ts';
import { PICTURES } from './palette.ts';
import { checkStart, parametersOf, scaleToFit, withParams } from './parameters.ts';
import { WORLDS } from './presets.ts';
import { readEcosystem } from './read.ts';
import { turnCostsOf } from './turn-costs.ts';
import { type Ecosystem, EFFECTS, FORMAT, genesOf, UNNAMED } from './web.ts';
import { EcosystemWorld } from './world.ts';

const PRESETS = WORLDS.map(({ id, summary, file }) => {
  const data = readEcosystem(file);
  return { id, name: data.name, summary, values: {}, data };
});

/** A weak cache of models. A web gives the same model while anything holds it, so models compare by identity. */
const made = new Map<string, WeakRef<Model>>();
const forgotten = new FinalizationRegistry<string>((key) => made.get(key)?.deref() ?? made.delete(key));

/** Returns the model of an ecosystem file. A faulty file throws one line that names the species and the cause. */
export function ecosystemFrom(file: unknown): Model {
  const web = readEcosystem(file);
  const key = JSON.stringify(web);
  const known = made.get(key)?.deref();
  if (known) return known;
  const model = modelOf(web);
  made.set(key, new WeakRef(model));
  forgotten.register(model, key);
  return model;
}

function modelOf(web: Ecosystem): Model {
  const catalogue = catalogueOf(web);
  const { species, causes, notation } = catalogue;
  const has = (holds: (one: Ecosystem['species'][number]) => boolean): boolean => web.species.some(holds);
  const genes = geneInfoOf(web);
  return defineModel({
    ...(genes.length > 0 && { genes }),
    extraSeries: [...geneSeriesOf(web), ...diversitySeriesOf(web)],
    ...(web.shade !== undefined && { paintsShade: true }),
    id: 'ecosystem',
    name: web.name,
    summary: t('ecosystem.description', { species: allOf(species.map(pluralTerm)) }),
    species,
    causes,
    notation,
    parameters: parametersOf(web),
    presets: PRESETS,
    foodWeb: diagramOf(web.species),
    samples: [],
    stepsByChance: true,
    paintsGround: true,
    playable: true,
    disturbances: [
      ...(['remove', 'release', 'disease'] as const),
      ...(has(({ kind }) => kind === 'plant') ? (['drought'] as const) : []),
      ...(has(({ habitat }) => habitat !== 'water') && (web.map || web.water < 100) ? (['fire'] as const) : []),
      ...(genes.some(({ alleles }) => alleles) ? (['mutation'] as const) : []),
    ],
    editor: 'food-web',
    experimentTicks: 300,
    data: {
      format: FORMAT,
      value: web,
      ownWords: ownWordsIn(web),
      shape: JSON.stringify([
        web.map,
        web.waters,
        web.species.map((one) => [one.id, one.habitat, 'eats' in one && Object.keys(one.eats)]),
        // Stored plots are named by the shapes of version 1 webs, which have no version in them.
        ...(web.version > 1 ? [web.version] : []),
        ...web.species.flatMap((one) => (one.kind === 'animal' && one.island ? [one.id, one.island] : [])),
        ...web.species.flatMap((one) =>
          genesOf(one).map((gene) => [
            one.id,
            gene.id,
            EFFECTS.filter((effect) => effect in gene),
            gene.suits,
            'alleles' in gene && [gene.alleles, gene.dominant],
          ]),
        ),
      ]),
      read: ecosystemFrom,
      withParams: (params) => withParams(web, params),
    },
    rules: (params) => describeRules(withParams(web, params)),
    turnCosts: (params) => turnCostsOf(withParams(web, params)),
    check: (params) => checkStart(withParams(web, params)),
    fit: (params, sizeBefore) => scaleToFit(withParams(web, params), sizeBefore),
    create: (params, seed) => EcosystemWorld.create(withParams(web, params), catalogue, seed),
    restore: (keyframe, params) => EcosystemWorld.restore(withParams(web, params), catalogue, keyframe),
  });
}

const wordsIn = ({ name, species }: Ecosystem): string[] => [
  name,
  ...species.flatMap((one) => [one.id, one.name, one.plural]),
  ...species.flatMap(genesOf).flatMap((gene) => [gene.id, ...Object.keys('alleles' in gene ? gene.alleles : {})]),
];

function ownWordsIn(web: Ecosystem): string[] {
  const ours = [
    UNNAMED,
    ...PRESETS.flatMap(({ data }) => wordsIn(data)),
    ...PICTURES.flatMap(({ id, plural }) => [id, plural]),
  ];
  return wordsIn(web).filter((word) => !ours.includes(word.replace(/-\d$/, '')));
}

/** The model of the first ready-made world. Other ecosystems are reached through its presets and `data.read`. */
export const ecosystem: Model = ecosystemFrom(item(PRESETS, 0).data);
