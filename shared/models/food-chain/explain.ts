import { item } from '../../item.ts';
import { allOf, anyOf, inWords, t } from '../../text/message.ts';
import { capitalised } from '../../text/wording.ts';
import type { RuleSection } from '../model.ts';
import type { Params } from '../parameters.ts';
import type { Explanation } from '../scene.ts';
import { type Animal, HUNTER, type Kind } from './animal.ts';
import { CROWDING_REACH, type Traits, traitsOf } from './parameters.ts';
import type { Population } from './population.ts';
import { PreyIndex } from './prey-index.ts';
import { KINDS, manyOf, oneOf } from './species.ts';

export function explainSquare(population: Population, square: number, traits: Traits): Explanation {
  const animal = population.field.at(square);
  if (!animal)
    return { title: t('foodChain.emptySquare'), summary: t('foodChain.emptySquareHint'), facts: [], around: [] };
  const { species, diet, habit } = animal.kind;
  const reach = item(traits.reach, species);
  const starvesAt = item(traits.hunger, species);
  const enemies = KINDS.filter((kind) => kind.diet.includes(species)).map((kind) => manyOf(kind.species));
  const { meals: count, hunger } = animal;
  const meals = count > 0 ? t('foodChain.killsSummary', { count, one: oneOf(animal.lastMeal) }) : '0';
  const facts = [
    { label: t('foodChain.moves'), value: habit },
    { label: t('foodChain.hunts'), value: capitalised(hunting(animal.kind, reach)) },
    {
      label: t('foodChain.huntedBy'),
      value: enemies.length > 0 ? capitalised(inWords(allOf(enemies))) : t('common.nobody'),
    },
    diet.length > 0 && { label: species === HUNTER ? t('foodChain.kills') : t('common.mealsLabel'), value: meals },
    starvesAt > 0 &&
      (diet.length > 0
        ? { label: t('foodChain.hunger'), value: t('foodChain.hungerSummary', { hunger, starvesAt }) }
        : { label: t('foodChain.lifespan'), value: t('foodChain.lifespanSummary', { hunger, starvesAt }) }),
  ];
  return {
    title: t('foodChain.animalTitle', { one: oneOf(species), id: animal.id }),
    summary: outlook(population, animal, reach),
    facts: facts.filter((fact) => fact !== false),
    around: animal.range(population.field, reach),
  };
}

/** Describes an animal's prospects by asking it for its targets, exactly as a tick does. */
function outlook({ field, animals }: Population, animal: Animal, reach: number): string {
  const { species, diet } = animal.kind;
  const one = oneOf(species);
  if (diet.length === 0) return t('foodChain.huntsNothing', { one });
  if (reach === 0) return t('foodChain.huntsNothingNow', { one });
  const [prey] = animal.targets(field, reach, new PreyIndex(field, animals, diet));
  if (!prey) return t('foodChain.noPreyInReach', { prey: anyOf(diet.map(manyOf)) });
  return t('foodChain.preyInReach', { one: oneOf(prey.kind.species), distance: field.distance(animal, prey) });
}

function hunting({ species, diet }: Kind, reach: number): string {
  if (diet.length === 0) return t('foodChain.prey.none');
  if (reach === 0) return t('foodChain.prey.noneAtZeroReach');
  if (species === HUNTER) return t('foodChain.prey.ofHunter', { reach });
  return t('foodChain.prey.withinReach', { prey: allOf(diet.map(manyOf)), reach });
}

export function describeRules(params: Params): RuleSection[] {
  const traits = traitsOf(params);
  const tick = [
    t('foodChain.rules.movement'),
    t('foodChain.rules.eatingOrder'),
    t('foodChain.rules.preyChoice'),
    t('foodChain.rules.killedAndBlocking'),
    t('foodChain.rules.hungerAndBreeding'),
    params.edges === 'wrap' ? t('foodChain.rules.edgesWrap') : t('foodChain.rules.edgesWalls'),
    t('foodChain.rules.settled'),
  ];
  return [{ title: t('common.eachTick'), lines: tick }, ...KINDS.map((kind) => describeKind(kind, traits))];
}

function describeKind(kind: Kind, traits: Traits): RuleSection {
  const { species, diet, habit } = kind;
  const [breed, hunger, crowding] = [traits.breed, traits.hunger, traits.crowding].map((values) => values[species]);
  const lines = [
    habit,
    t('foodChain.rules.diet', { prey: hunting(kind, item(traits.reach, species)) }),
    breed && t('foodChain.rules.breeding', { breed, eats: diet.length > 0 }),
    breed && crowding && t('foodChain.rules.crowding', { crowding, reach: CROWDING_REACH }),
    hunger &&
      (diet.length > 0 ? t('foodChain.rules.starvation', { hunger }) : t('foodChain.rules.lifespan', { hunger })),
  ];
  return {
    title: capitalised(inWords(oneOf(species))),
    species,
    lines: lines.filter((line) => typeof line === 'string'),
  };
}
