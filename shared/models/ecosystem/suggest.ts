// Suggests traits from a species' place in its web. They come from rough sums, with no run and no search.

import { clamp } from '../../clamp.ts';
import { item } from '../../item.ts';
import { SNACK } from './defaults.ts';
import { feedsOn, isWaiting, squaresFor, sum, tidy } from './numbers.ts';
import { ANIMAL_TRAITS, DEFAULT_TRAITS, GAIN, PLANT_TRAITS } from './traits.ts';
import {
  type AnimalSpecies,
  type Ecosystem,
  levelsOf,
  type PlantSpecies,
  shareHabitat,
  type WebSpecies,
} from './web.ts';

/** The energy that a grazer gets from a plant, and its percent chance of young. */
const PLANT_MEAL = 8;
const GRAZER_BREED = 12;
/** The share of what plants could grow that is really eaten. */
const GRAZED = 0.7;
/** About how many squares a hunter with two moves searches in a tick. */
const SEARCHED = 6;
/** There are usually this many prey for each hunter, and there are dens for this many times the usual hunters. */
const PREY_EACH = 3;
const SPARE_DENS = 1.3;
/** A grazer that shares its food has dens for this many times its usual numbers. */
const RIVALS_DENS = 1.1;
/** Prey that shares its food has only this share of its young to spare. */
const RIVALLED = 0.6;
/** At their usual numbers, hunters kill this share of the young that their prey could have. */
const TOLL = 0.4;
/** At the usual numbers of its prey, a hunter's meals could give this many times its upkeep. Thin prey gives less. */
const PLENTY = 2.2;
/** A grazer saves up this much before it breeds, which also makes it worth eating. */
const GRAZER_BREEDS_AT = 20;
/** A hunter has young once it holds this many meals. */
const MEALS_TO_BREED = 2.5;

/** Sets every number of these species, and leaves the others alone. */
export function withSensibleTraits(web: Ecosystem, ids: readonly string[]): Ecosystem {
  const levels = levelsOf(web.species);
  const plan = new Plan({ ...web, species: web.species.slice() }, ids);
  // Species are settled from the plants up, since each level is sized by the one below.
  for (const place of [...levels.keys()].sort((a, b) => item(levels, a) - item(levels, b))) plan.settle(place);
  return plan.web;
}

class Plan {
  /** For a plant, the meals that it gives in a tick. For an animal, how many there will usually be. */
  private readonly amounts = new Map<string, number>();

  constructor(
    readonly web: Ecosystem,
    private readonly ids: readonly string[],
  ) {}

  settle(place: number): void {
    let one = item(this.web.species, place);
    if (this.ids.includes(one.id)) {
      if (one.kind === 'plant') one = this.plant(one);
      else one = this.preyOf(one).length > 0 ? this.hunter(one) : this.grazer(one);
    }
    this.web.species[place] = one;
    this.amounts.set(one.id, this.isPresent(one) ? this.expected(one) : 0);
  }

  private plant(one: PlantSpecies): PlantSpecies {
    const { web, ids } = this;
    const rivals = this.plantsBeside(one);
    const grazers = new Set(rivals.flatMap((plant) => this.eatersOf(plant))).size;
    const squares = squaresFor(web, one.habitat);
    // A small board needs enough grazers to outlast bad luck, and a large one few enough for their swings to show.
    const fed = Math.max(60 * Math.max(1, grazers), squares * Math.min(0.2, 1000 / web.size / web.size));
    const others = rivals.filter(({ id }) => !ids.includes(id)).map(({ share }) => share);
    const share = Math.max(100 - sum(others), 0) / (rivals.length - others.length);
    return {
      ...one,
      regrow: tidy(Math.max(3, (squares * GRAZED * PLANT_MEAL) / fed), PLANT_TRAITS.regrow),
      share: Math.round(Math.max(share, others.length > 0 ? sum(others) / others.length : 0)),
    };
  }

  private grazer(one: AnimalSpecies): AnimalSpecies {
    const plain = {
      ...one,
      ...DEFAULT_TRAITS,
      eats: this.meals(one, PLANT_MEAL, PLANT_MEAL),
      breed: GRAZER_BREED,
      breedAt: GRAZER_BREEDS_AT,
    };
    const usual = this.expected(plain);
    // Of two grazers that share a food, one drives the other out unless each is also limited by dens.
    const dens = this.hasRivals(one) ? tidy(Math.max(30, usual * RIVALS_DENS), ANIMAL_TRAITS.dens) : 0;
    return { ...plain, count: tidy(Math.max(20, usual * 0.7), ANIMAL_TRAITS.count), dens };
  }

  private hunter(one: AnimalSpecies): AnimalSpecies {
    const { web } = this;
    const prey = this.preyOf(one);
    const room = squaresFor(web, one.habitat);
    // `meeting` is the hunters' share per square, times the prey's share per square, times the squares they share.
    const meeting = ({ habitat }: WebSpecies): number =>
      squaresFor(web, one.habitat, habitat) / room / squaresFor(web, habitat);
    const fed = sum(prey.map((food) => this.amountOf(food) / this.eatersOf(food).length));
    const usual = clamp(fed / PREY_EACH, 24, 300);
    const bearable = prey.map(
      (food) => (TOLL * this.growthOf(food)) / this.eatersOf(food).length / (usual * SEARCHED * meeting(food)),
    );
    const catches = tidy(clamp(100 * Math.min(...bearable), 0.5, 100), ANIMAL_TRAITS.catch);
    const met = sum(prey.map((food) => SEARCHED * meeting(food) * this.amountOf(food)));
    // A hunter gets one try in a tick, however much prey it meets.
    const kills = ((met / (1 + met / 2)) * catches) / 100;
    const meal = tidy(clamp(PLENTY / kills, 3, 300), GAIN);
    const breedAt = tidy(MEALS_TO_BREED * meal, ANIMAL_TRAITS.breedAt);
    return {
      ...one,
      ...DEFAULT_TRAITS,
      eats: this.meals(one, SNACK, meal),
      count: tidy(usual * 0.7, ANIMAL_TRAITS.count),
      dens: tidy(usual * SPARE_DENS, ANIMAL_TRAITS.dens),
      // With one move it could only ever reach prey on one colour of a chessboard.
      speed: 2,
      catch: catches,
      breed: 8,
      breedAt,
    };
  }

  /** Estimates how many young a well-fed animal has in a tick. A hunter has to save up energy for them. */
  private growthOf(one: AnimalSpecies): number {
    const wait = 100 / Math.max(1, one.breed);
    const saving = this.preyOf(one).length > 0 ? one.breedAt / 2 / one.upkeep / (PLENTY - 1) : 0;
    return (this.hasRivals(one) ? RIVALLED : 1) / (wait + saving);
  }

  private hasRivals(one: AnimalSpecies): boolean {
    return this.foodsOf(one).some((food) => this.eatersOf(food).length > 1);
  }

  private expected(one: WebSpecies): number {
    if (one.kind === 'plant') {
      const whole = Math.max(100, sum(this.plantsBeside(one).map(({ share }) => share)));
      return (squaresFor(this.web, one.habitat) * GRAZED * one.share) / whole / one.regrow;
    }
    if (this.preyOf(one).length > 0) return one.dens > 0 ? one.dens / SPARE_DENS : one.count;
    const energies = this.foodsOf(one).map((food) => {
      const grazers = this.eatersOf(food).filter((eater) => this.preyOf(eater).length === 0).length;
      const reached = squaresFor(this.web, one.habitat, food.habitat) / squaresFor(this.web, food.habitat);
      return (this.amountOf(food) * reached * Number(one.eats[food.id])) / Math.max(1, grazers);
    });
    const hunted = this.eatersOf(one).length > 0 ? 0.8 : 1;
    return Math.min((sum(energies) * hunted) / one.upkeep, one.dens || 2 * squaresFor(this.web, one.habitat));
  }

  private meals(one: AnimalSpecies, ofPlants: number, ofAnimals: number): Record<string, number> {
    const foods = this.web.species.filter(({ id }) => Object.hasOwn(one.eats, id));
    return Object.fromEntries(foods.map((food) => [food.id, food.kind === 'plant' ? ofPlants : ofAnimals]));
  }

  private plantsBeside({ habitat }: PlantSpecies): PlantSpecies[] {
    return this.web.species.flatMap((one) =>
      one.kind === 'plant' && this.isPresent(one) && shareHabitat(habitat, one.habitat) ? one : [],
    );
  }

  private foodsOf(one: AnimalSpecies): WebSpecies[] {
    return this.web.species.filter((food) => this.isPresent(food) && feedsOn(one, food));
  }

  private preyOf(one: AnimalSpecies): AnimalSpecies[] {
    return this.foodsOf(one).filter((food) => food.kind === 'animal');
  }

  private eatersOf(food: WebSpecies): AnimalSpecies[] {
    return this.web.species.flatMap((one) =>
      one.kind === 'animal' && this.isPresent(one) && feedsOn(one, food) ? one : [],
    );
  }

  private isPresent(one: WebSpecies): boolean {
    return this.ids.includes(one.id) || !isWaiting(one);
  }

  /** Returns a species' expected amount, or a guess where a loop in the web means that it has not been sized yet. */
  private amountOf({ id }: WebSpecies): number {
    return this.amounts.get(id) ?? 30;
  }
}
