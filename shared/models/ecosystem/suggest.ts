// Suggests traits from each animal's size and its place in the web. They come from rough sums, with no run and no search.
// The sums go from the top of the web down: each level is made large enough to feed the one above, and to outweigh it.

import { clamp } from '../../clamp.ts';
import { item } from '../../item.ts';
import { type Body, bodyOf } from './bodies.ts';
import { feedsOn, isWaiting, squaresFor, sum, tidy } from './numbers.ts';
import { ANIMAL_TRAITS, CROWDING_REACH, DEFAULT_TRAITS, GAIN, PLANT_TRAITS } from './traits.ts';
import {
  type AnimalSpecies,
  type Ecosystem,
  levelsOf,
  type PlantSpecies,
  shareHabitat,
  type WebSpecies,
} from './web.ts';

/** Each level holds this many times the energy of the one above. */
const PYRAMID = 1.9;
/** The fewest of a species that outlast bad luck on a 50×50 board. */
const FEWEST = { hunter: 30, grazer: 110 };
/** The greatest share of a species that may be eaten in a tick. */
const MOST_TOLL = { hunter: 0.004, grazer: 0.02 };
/** What an animal holds, uses and lives, for its size, by level from the grazers up. A hunter is lean, and rests more. */
const BY_LEVEL = [
  { energy: 1, upkeep: 1, lifespan: 1 },
  { energy: 0.6, upkeep: 0.2, lifespan: 1.5 },
  { energy: 0.4, upkeep: 0.1, lifespan: 2 },
  { energy: 0.3, upkeep: 0.06, lifespan: 2.5 },
];
/** With fewer neighbours than this, crowding cannot hold a species' numbers, so it gets a population limit too. */
const SPARSE = 0.4;
/** The share of a plant's squares that are bare, at the usual numbers of its eaters. */
const BARE = 0.3;
/** A meal of a plant lasts at least this many ticks. */
const TICKS_FROM_A_PLANT = 7;
/** About how many squares a hunter searches in a tick, for each square of its sight. */
const SEARCHED = 5;
/** A hungry hunter finds food this many times as fast as it needs to. */
const PLENTY = 4;
/** A species could have this many times the young that replace its deaths. A few hunters need more margin than many grazers. */
const SPARE_BIRTHS = { hunter: 1.5, grazer: 1.1 };
/** At a species' usual numbers, at least this share of it is not too crowded to breed. */
const UNCROWDED = 0.3;

/** What a species is expected to be like, once its numbers have settled. */
interface Expected {
  count: number;
  /** The energy that they all hold, and that they all eat in a tick. */
  stored: number;
  demand: number;
  /** The share of them that die in a tick. */
  deaths: number;
}

/** Sets every number of these species, and the meals that they make. An invader stays off the board, and gets no limit. */
export function withSensibleTraits(web: Ecosystem, ids: readonly string[]): Ecosystem {
  const plan = new Plan(web, ids);
  const species = web.species.map((one) => {
    if (!ids.includes(one.id)) return one.kind === 'animal' ? plan.withNewMeals(one) : one;
    return one.kind === 'plant' ? plan.plant(one) : plan.animal(one);
  });
  return { ...web, species };
}

/** Returns the limit on neighbours that holds a species near a mean number of them, and the share that is then under it. */
function crowdingFor(neighbours: number): { crowding: number; uncrowded: number } {
  // The number of neighbours has a Poisson distribution.
  let [crowding, chance] = [1, Math.exp(-neighbours)];
  let uncrowded = chance;
  while (uncrowded < UNCROWDED) {
    chance *= neighbours / crowding++;
    uncrowded += chance;
  }
  return { crowding, uncrowded };
}

class Plan {
  private readonly expected = new Map<WebSpecies, Expected>();
  private readonly levels: number[];

  constructor(
    private readonly web: Ecosystem,
    private readonly ids: readonly string[],
  ) {
    this.levels = levelsOf(web.species);
    const animals = web.species.filter((one) => one.kind === 'animal');
    for (const one of animals.sort((a, b) => this.levelOf(b) - this.levelOf(a)))
      this.expected.set(one, this.expect(one));
  }

  plant(one: PlantSpecies): PlantSpecies {
    const share = isWaiting(one) ? 0 : this.shareOf(one);
    const meals = sum(this.eatersOf(one).map((eater) => this.takenFrom(one, eater) / this.mealOf(eater, one)));
    const regrow = clamp((BARE * this.squaresOf(one)) / Math.max(meals, 0.01), 3, 60);
    return { ...one, share, regrow: tidy(regrow, PLANT_TRAITS.regrow) };
  }

  /** Gives an animal whose own numbers stay the right meal from each prey whose numbers are being suggested. */
  withNewMeals(one: AnimalSpecies): AnimalSpecies {
    const prey = this.preyOf(one).filter(({ id }) => this.ids.includes(id));
    return { ...one, eats: { ...one.eats, ...Object.fromEntries(prey.map((food) => [food.id, this.energyOf(food)])) } };
  }

  animal(one: AnimalSpecies): AnimalSpecies {
    const { count, deaths } = this.of(one);
    const energy = this.energyOf(one);
    const neighbours = (count * (2 * CROWDING_REACH + 1) ** 2) / this.rangeOf(one);
    const { crowding, uncrowded } = crowdingFor(Math.min(neighbours, 200));
    const foods = this.web.species.filter(({ id }) => Object.hasOwn(one.eats, id));
    const isInvader = isWaiting(one);
    return {
      ...one,
      ...DEFAULT_TRAITS,
      ...this.hunting(one),
      eats: Object.fromEntries(foods.map((food) => [food.id, this.mealOf(one, food)])),
      count: isInvader ? 0 : tidy(count, ANIMAL_TRAITS.count),
      crowding: isInvader ? 0 : crowding,
      dens: isInvader || neighbours >= SPARSE ? 0 : tidy(1.6 * count, ANIMAL_TRAITS.dens),
      breed: tidy(
        clamp((SPARE_BIRTHS[this.roleOf(one)] * 100 * deaths) / uncrowded, isInvader ? 8 : 0.5, 40),
        ANIMAL_TRAITS.breed,
      ),
      upkeep: this.upkeepOf(one),
      lifespan: this.lifespanOf(one),
      full: energy,
      breedAt: tidy(0.7 * energy, ANIMAL_TRAITS.breedAt),
    };
  }

  /** Gives a hunter the sight and the skill to find its prey, and a grazer the sight to find its own plant's patches. */
  private hunting(one: AnimalSpecies): Partial<AnimalSpecies> {
    const prey = this.preyOf(one);
    if (prey.length === 0) return { sight: this.rangeOf(one) < 0.9 * squaresFor(this.web, one.habitat) ? 2 : 1 };
    const { count, demand } = this.of(one);
    const reach = squaresFor(this.web, one.habitat);
    const onOffer = sum(
      prey.map((food) => {
        const shared = squaresFor(this.web, one.habitat, food.habitat) / squaresFor(this.web, food.habitat);
        return (this.of(food).count * shared * this.mealOf(one, food)) / reach;
      }),
    );
    const needed = (PLENTY * demand) / count / (SEARCHED * onOffer || 1);
    const sight = clamp(Math.ceil(needed), 1, 3);
    // With one move it could only ever reach prey on one colour of a chessboard.
    return { speed: 2, sight, catch: tidy(clamp((100 * needed) / sight, 5, 100), ANIMAL_TRAITS.catch) };
  }

  private expect(one: AnimalSpecies): Expected {
    const role = this.roleOf(one);
    const meal = Math.max(0, ...this.preyOf(one).map((food) => this.mealOf(one, food)));
    const each = 0.9 * this.energyOf(one) + meal / 2;
    const kills = sum(this.eatersOf(one).map((eater) => this.takenFrom(one, eater))) / each;
    const peers = this.presentAt(this.levelOf(one)).length || 1;
    const scale = clamp(Math.sqrt(squaresFor(this.web, one.habitat) / 2500), 0.8, 3);
    const wanted = Math.max(
      (FEWEST[role] * scale) / (role === 'grazer' ? Math.sqrt(peers) : 1),
      kills / MOST_TOLL[role],
      (PYRAMID * this.storedAt(this.levelOf(one) + 1)) / peers / each,
    );
    const count = this.ids.includes(one.id)
      ? Math.min(wanted, 2 * this.rangeOf(one))
      : Math.max(1, one.dens || one.count);
    const deaths = 1 / this.lifespanOf(one) + kills / count;
    return { count, deaths, stored: count * each, demand: count * (this.upkeepOf(one) + deaths * each) };
  }

  /** Returns the energy that an eater takes from one of its foods in a tick. It takes the same from each. */
  private takenFrom(food: WebSpecies, eater: AnimalSpecies): number {
    const foods = this.foodsOf(eater);
    return foods.includes(food) ? (this.expected.get(eater)?.demand ?? 0) / foods.length : 0;
  }

  private mealOf(eater: AnimalSpecies, food: WebSpecies): number {
    if (!this.ids.includes(eater.id)) return Number(eater.eats[food.id]);
    if (food.kind === 'animal') return this.energyOf(food);
    const grown = (1 - BARE) * sum(this.presentAt(0).map((plant) => this.squaresOf(plant as PlantSpecies)));
    return tidy(
      Math.max(
        TICKS_FROM_A_PLANT * this.upkeepOf(eater),
        (PYRAMID * this.storedAt(1)) / (grown || Number.POSITIVE_INFINITY),
      ),
      GAIN,
    );
  }

  private roleOf(one: AnimalSpecies): 'hunter' | 'grazer' {
    return this.preyOf(one).length > 0 ? 'hunter' : 'grazer';
  }

  private factorsOf(one: AnimalSpecies): Body {
    return item(BY_LEVEL, this.roleOf(one) === 'grazer' ? 0 : clamp(this.levelOf(one) - 1, 1, BY_LEVEL.length - 1));
  }

  private energyOf(one: AnimalSpecies): number {
    return tidy(bodyOf(one).energy * this.factorsOf(one).energy, ANIMAL_TRAITS.full);
  }

  private upkeepOf(one: AnimalSpecies): number {
    if (!this.ids.includes(one.id)) return one.upkeep;
    return tidy(bodyOf(one).upkeep * this.factorsOf(one).upkeep, ANIMAL_TRAITS.upkeep);
  }

  private lifespanOf(one: AnimalSpecies): number {
    return tidy(bodyOf(one).lifespan * this.factorsOf(one).lifespan, ANIMAL_TRAITS.lifespan);
  }

  /** Returns a plant's percent of its habitat. Those being suggested split evenly what the others leave, or match them. */
  private shareOf(one: PlantSpecies): number {
    if (!this.ids.includes(one.id)) return one.share;
    const rivals = this.plantsBeside(one);
    const others = rivals.filter(({ id }) => !this.ids.includes(id)).map(({ share }) => share);
    const left = Math.max(100 - sum(others), 0) / Math.max(1, rivals.length - others.length);
    return Math.round(Math.max(left, others.length > 0 ? sum(others) / others.length : 0));
  }

  private squaresOf(one: PlantSpecies): number {
    const whole = Math.max(100, sum(this.plantsBeside(one).map((plant) => this.shareOf(plant))));
    return (squaresFor(this.web, one.habitat) * this.shareOf(one)) / whole;
  }

  /** Returns the number of squares on which a species lives. A grazer keeps to the patches of its own plants. */
  private rangeOf(one: AnimalSpecies): number {
    const all = squaresFor(this.web, one.habitat);
    const fed = sum(this.foodsOf(one).map((food) => (food.kind === 'plant' ? this.squaresOf(food) : all)));
    return clamp(fed, all / 10, all);
  }

  private storedAt(level: number): number {
    return sum(this.presentAt(level).map((one) => this.expected.get(one)?.stored ?? 0));
  }

  private presentAt(level: number): WebSpecies[] {
    return this.web.species.filter((one) => !isWaiting(one) && this.levelOf(one) === level);
  }

  private levelOf(one: WebSpecies): number {
    return item(this.levels, this.web.species.indexOf(one));
  }

  private plantsBeside({ habitat }: PlantSpecies): PlantSpecies[] {
    return this.presentAt(0).filter((one): one is PlantSpecies => shareHabitat(habitat, one.habitat));
  }

  private foodsOf(one: AnimalSpecies): WebSpecies[] {
    return this.web.species.filter((food) => !isWaiting(food) && feedsOn(one, food));
  }

  private preyOf(one: AnimalSpecies): AnimalSpecies[] {
    return this.foodsOf(one).filter((food) => food.kind === 'animal');
  }

  private eatersOf(food: WebSpecies): AnimalSpecies[] {
    return this.web.species.flatMap((one) =>
      one.kind === 'animal' && !isWaiting(one) && feedsOn(one, food) ? one : [],
    );
  }

  private of(one: AnimalSpecies): Expected {
    return this.expected.get(one) as Expected;
  }
}
