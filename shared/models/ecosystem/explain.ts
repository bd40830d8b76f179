import { item } from '../../item.ts';
import { allOf, inWords, t } from '../../text/message.ts';
import { capitalised, formatNumber } from '../../text/wording.ts';
import type { RuleSection } from '../model.ts';
import { MOST_ON_A_SQUARE } from '../parameters.ts';
import type { Explanation } from '../scene.ts';
import { pluralTerm, singularTerm, singularTitle } from '../terms.ts';
import type { Animal } from './animal.ts';
import type { Community } from './community.ts';
import { DROUGHT_TICKS } from './edits.ts';
import { geneRules } from './gene-words.ts';
import { BARRIER, ENERGY_UNIT, WATER } from './kinds.ts';
import { CROWDING_REACH } from './traits.ts';
import type { AnimalSpecies, Ecosystem, Habitat, PlantSpecies } from './web.ts';
import { conservesEnergy } from './web.ts';

const WHERE: Record<Habitat, string> = {
  land: t('ecosystem.onLand'),
  water: t('ecosystem.inWater'),
  both: t('ecosystem.onLandAndInWater'),
};

const amount = (energy: number): string => formatNumber(Math.floor((energy * 10) / ENERGY_UNIT) / 10);

const namesIn = ({ species }: Ecosystem, bits: number): string =>
  inWords(allOf(species.filter((_, place) => bits & (1 << place)).map(pluralTerm)));

export function factsOf(web: Ecosystem, { energy, age, meals, lastMeal }: Animal): Explanation['facts'] {
  return [
    { label: t('common.energy'), value: amount(energy) },
    { label: t('ecosystem.age'), value: t('common.ticks', { count: age }) },
    {
      label: t('common.mealsLabel'),
      value: meals > 0 ? t('ecosystem.mealsSummary', { meals, food: singularTerm(item(web.species, lastMeal)) }) : '0',
    },
  ];
}

export function explainAnimal({ field }: Community, web: Ecosystem, animal: Animal): Explanation {
  const { kind, square, id } = animal;
  const { size } = field;
  const around = new Set<number>();
  for (let rows = -kind.sight; rows <= kind.sight; rows++)
    for (let cols = Math.abs(rows) - kind.sight; cols <= kind.sight - Math.abs(rows); cols++)
      around.add(field.squareAt(Math.floor(square / size) + rows, (square % size) + cols));
  around.delete(field.area);
  const others = field.animalsAt(square).length - 1;
  return {
    title: t('ecosystem.animalTitle', { one: singularTerm(item(web.species, kind.species)), id }),
    summary: outlook(animal),
    facts: [
      ...factsOf(web, animal),
      { label: t('ecosystem.eats'), value: capitalised(namesIn(web, (animal.needs ?? kind).diet)) },
      { label: t('ecosystem.eatenBy'), value: capitalised(namesIn(web, kind.enemies)) || t('common.nobody') },
      ...(others > 0
        ? [{ label: t('ecosystem.onItsSquare'), value: t('common.otherAnimals', { count: others }) }]
        : []),
    ],
    around: [...around],
  };
}

function outlook({ energy, age, kind, needs }: Animal): string {
  const spent = (needs ?? kind).upkeep;
  const [starvesIn, agesIn] = [Math.floor(energy / spent) + 1, Math.max(1, kind.lifespan - age)];
  if (agesIn < starvesIn) return t('ecosystem.lifespanOutlook', { ticks: agesIn });
  const upkeep = Math.round((spent * 100) / ENERGY_UNIT) / 100;
  return t('ecosystem.energyOutlook', { full: energy >= kind.full, upkeep, ticks: starvesIn });
}

export function explainGround(community: Community, web: Ecosystem, square: number): Explanation {
  const { field, plants, regrowth, kinds, drought } = community;
  const say = (title: string, summary: string): Explanation => ({ title, summary, facts: [], around: [] });
  const terrain = field.terrainAt(square);
  const bare = terrain === WATER ? t('ecosystem.openWater') : t('ecosystem.bareGround');
  const kind = kinds[item(plants, square)];
  if (terrain === BARRIER) return say(t('ecosystem.barrier'), t('ecosystem.square.barrier'));
  if (!kind) return say(bare, t('ecosystem.square.barren'));
  const plant = item(web.species, kind.species);
  if (community.isGrown(square))
    return say(
      singularTitle(plant),
      kind.enemies
        ? t('ecosystem.square.grownWithEaters', { eaters: namesIn(web, kind.enemies) })
        : t('ecosystem.square.grownWithoutEaters'),
    );
  const ticks = drought + Math.max(1, kind.regrow + 2 - regrowth.bareFor(square));
  return say(bare, t('ecosystem.square.regrowing', { plant: singularTerm(plant), ticks, drought: drought > 0 }));
}

export function describeRules(web: Ecosystem): RuleSection[] {
  const tick = [
    t('ecosystem.rules.turnOrder'),
    t('ecosystem.rules.movement'),
    t('ecosystem.rules.feeding'),
    conservesEnergy(web) ? t('ecosystem.rules.mealLimitedByPrey') : t('ecosystem.rules.mealAlwaysFull'),
    t('ecosystem.rules.starvingAndBreeding'),
    t('ecosystem.rules.populationCap', { count: MOST_ON_A_SQUARE }),
    web.edges === 'wrap' ? t('ecosystem.rules.edgesWrap') : t('ecosystem.rules.edgesWalls'),
    t('ecosystem.rules.drought', { count: DROUGHT_TICKS }),
    t('ecosystem.rules.settled'),
  ];
  return [
    { title: t('common.eachTick'), lines: tick },
    ...web.species.map((one, species) => ({
      title: singularTitle(one),
      species,
      lines: one.kind === 'plant' ? plantLines(one) : animalLines(web, one),
    })),
  ];
}

function plantLines({ habitat, regrow }: PlantSpecies): string[] {
  return [t('ecosystem.rules.plantGrowth', { where: WHERE[habitat], regrow })];
}

function animalLines(web: Ecosystem, one: AnimalSpecies): string[] {
  const { species } = web;
  const foods = species.filter(({ id }) => Object.hasOwn(one.eats, id));
  const lines = [
    t('ecosystem.rules.animalBasics', { where: WHERE[one.habitat], speed: one.speed, upkeep: one.upkeep }),
    one.sight > 1 && t('ecosystem.rules.sight', { sight: one.sight }),
    t('ecosystem.rules.diet', {
      foods: allOf(
        foods.map((food) =>
          t('ecosystem.rules.foodGain', {
            food: pluralTerm(food),
            upTo: food.kind === 'animal' && conservesEnergy(web),
            gain: Number(one.eats[food.id]),
          }),
        ),
      ),
    }),
    one.catch < 100 &&
      foods.some(({ kind }) => kind === 'animal') &&
      t('ecosystem.rules.catchChance', { catch: one.catch }),
    one.full > 0 && t('ecosystem.rules.fullness', { full: one.full }),
    t('ecosystem.rules.breeding', { breed: one.breed, least: one.breedAt }),
    one.crowding > 0 && t('ecosystem.rules.crowding', { crowding: one.crowding, count: CROWDING_REACH }),
    one.dens > 0 && t('ecosystem.rules.dens', { dens: one.dens }),
    one.lifespan > 0 && t('ecosystem.rules.lifespan', { count: one.lifespan }),
    ...geneRules(web, one),
  ];
  return lines.filter((line) => line !== false);
}
