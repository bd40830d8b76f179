// Proposes changes that might mend a web, given which species was in trouble and why.

import { clamp } from '../../clamp.ts';
import { item } from '../../item.ts';
import { rankQuantile } from '../../statistics.ts';
import type { Random } from '../random.ts';
import type { Failure } from './balance-judge.ts';
import { swingOf } from './balance-trial.ts';
import { feedsOn, isWaiting, squaresFor, sum, tidy } from './numbers.ts';
import { ANIMAL_TRAITS, CROWDING_REACH, GAIN, PLANT_TRAITS } from './traits.ts';
import type { AnimalSpecies, AnimalTraits, Ecosystem, PlantSpecies, WebSpecies } from './web.ts';
import { conservesEnergy } from './web.ts';

/** A possible change: its weight in the random choice, and the species after the change. */
type Remedy = [weight: number | boolean, changed: WebSpecies];

/** Trouble before this tick may come from the numbers that the run started with. */
const EARLY = 100;
/** No meal lasts more ticks than this, or an animal could see out a whole trial without eating. */
const LONGEST_MEAL = 300;

/** Returns the web with one remedy applied, which is a weighted random choice. */
export function remedied(web: Ecosystem, failure: Failure, random: Random): Ecosystem {
  const remedies = new Diagnosis(web, failure).remedies();
  const weights = remedies.map(([weight, changed]) =>
    web.species.some((one) => JSON.stringify(one) === JSON.stringify(changed)) ? 0 : Math.round(100 * Number(weight)),
  );
  let left = random.below(sum(weights));
  for (const [place, [, changed]] of remedies.entries()) {
    left -= item(weights, place);
    if (left < 0) return { ...web, species: web.species.map((one) => (one.id === changed.id ? changed : one)) };
  }
  return web;
}

const withTrait = (one: AnimalSpecies, trait: keyof AnimalTraits, value: number): AnimalSpecies => ({
  ...one,
  [trait]: tidy(value, ANIMAL_TRAITS[trait]),
});

const scaled = (one: AnimalSpecies, trait: keyof AnimalTraits, by: number): AnimalSpecies =>
  withTrait(one, trait, one[trait] * by);

const regrowing = (one: PlantSpecies, by: number): PlantSpecies => ({
  ...one,
  regrow: tidy(one.regrow * by, PLANT_TRAITS.regrow),
});

function fed(one: AnimalSpecies, by: number, foods: readonly WebSpecies[]): AnimalSpecies {
  const gains = foods.map(({ id }) => [id, tidy(Math.min(Number(one.eats[id]) * by, LONGEST_MEAL * one.upkeep), GAIN)]);
  return { ...one, eats: { ...one.eats, ...Object.fromEntries(gains) } };
}

class Diagnosis {
  private readonly present: WebSpecies[];
  private readonly animals: AnimalSpecies[];
  private readonly early: boolean;

  constructor(
    private readonly web: Ecosystem,
    private readonly failure: Failure,
  ) {
    this.present = web.species.filter((one) => !isWaiting(one));
    this.animals = this.present.filter((one) => one.kind === 'animal');
    this.early = failure.trial.ticks < EARLY;
  }

  remedies(): Remedy[] {
    const barren = this.animals.find(({ breed }) => breed === 0);
    if (barren) return [[1, withTrait(barren, 'breed', 10)]];
    const { species, why } = this.failure;
    const one = item(this.web.species, species);
    if (one.kind === 'plant') return this.forBare(one);
    if (why === 'topHeavy') return this.forTopHeavy(one);
    // Livening up any animal that swings as little as this one would help just as much.
    if (why === 'flat')
      return this.animals.flatMap((other) =>
        other === one || this.swingOf(other) <= this.swingOf(one) ? this.forFlat(other) : [],
      );
    const common: Remedy[] = [
      [this.early && one.count < 40 ? 40 / one.count : 0, withTrait(one, 'count', Math.max(20, one.count * 1.5))],
      [this.isCapped(one) && one.dens < 40 ? 3 : 0, withTrait(one, 'dens', Math.max(20, one.dens * 1.4))],
      [one.breed < 3 ? 4 : 0, withTrait(one, 'breed', one.crowding > 0 ? one.breed * 1.5 : 6)],
    ];
    if (why === 'ages' && one.crowding > 0) return [[1, scaled(one, 'breed', 1.4)]];
    if (why === 'eaten') return [...common, ...this.forEaten(one)];
    if (why === 'starves') return [...common, ...this.forStarving(one)];
    return [...common, [3, withTrait(one, 'lifespan', 0)], [1, scaled(one, 'breed', 1.5)]];
  }

  private forBare(one: PlantSpecies): Remedy[] {
    return [
      [4, regrowing(one, 0.6)],
      [
        sum(this.present.map((other) => (other.kind === 'plant' ? other.share : 0))) < 90 ? 6 : 0,
        { ...one, share: tidy(Math.max(10, one.share * 2), PLANT_TRAITS.share) },
      ],
      ...this.eatersOf(one).flatMap((eater): Remedy[] => [
        [eater.crowding + eater.dens > 0 ? 1 : 0, fed(eater, 1.3, [one])],
        [eater.crowding + eater.dens > 0 ? 1 : 4, this.capped(eater)],
      ]),
    ];
  }

  private forTopHeavy(one: AnimalSpecies): Remedy[] {
    const staples = this.staplesOf(one);
    // An animal that is never full goes on storing energy.
    const full = one.full > 0 ? one.full * 0.75 : Math.max(1.5 * one.breedAt, 2 * Math.max(...Object.values(one.eats)));
    return [
      [one.full > 0 ? 2 : 6, withTrait(withTrait(one, 'full', full), 'breedAt', Math.min(one.breedAt, 0.7 * full))],
      [1, this.capped(one)],
      ...staples.map((food): Remedy => {
        if (food.kind === 'plant') return [2 / staples.length, fed(one, 1.4, [food])];
        return [2 / staples.length, scaled(scaled(food, 'full', 1.3), 'breedAt', 1.3)];
      }),
    ];
  }

  private forEaten(one: AnimalSpecies): Remedy[] {
    const eaters = this.eatersOf(one);
    const pressure = (eater: AnimalSpecies): number => this.countOf(eater, 0.8) * eater.catch * eater.speed;
    const all = Math.max(1, sum(eaters.map(pressure)));
    return [
      [0.7, withTrait(one, 'breed', Math.min(30, one.breed * 1.4))],
      [1, fed(one, 1.3, this.staplesOf(one))],
      [one.crowding > 0 && 0.5, scaled(one, 'crowding', 1.5)],
      ...this.rivalsOf(one).map((rival): Remedy => [this.leadOver(rival, one) / 2, this.capped(rival)]),
      ...eaters.flatMap((eater): Remedy[] => {
        const blame = pressure(eater) / all;
        return [
          [2 * blame, scaled(eater, 'catch', 0.7)],
          [(eater.dens ? 1.5 : 4) * blame, this.capped(eater)],
          [this.early && eater.count > 30 ? blame : 0, scaled(eater, 'count', 0.6)],
        ];
      }),
    ];
  }

  private forStarving(one: AnimalSpecies): Remedy[] {
    const staples = this.staplesOf(one);
    const hunts = staples.some(({ kind }) => kind === 'animal');
    const meal = Math.max(...staples.map(({ id }) => Number(one.eats[id])));
    // A species that boomed has eaten all its food, and richer meals would only make that worse.
    const boomed = this.countOf(one, 0.99) > 60 && staples.some((food) => this.crashed(food)) && !this.isCapped(one);
    return [
      [boomed ? 1 : 4, fed(one, 1.3, staples)],
      [boomed ? 4 : 0, this.capped(one)],
      [boomed && this.early ? 1 : 0, scaled(one, 'count', 0.6)],
      [hunts && !boomed, scaled(one, 'catch', 1.3)],
      [one.speed < 1 + Number(hunts) ? 4 : 0, withTrait(one, 'speed', 1 + Number(hunts))],
      [one.breedAt < meal ? 2 : 0, withTrait(one, 'breedAt', 2 * meal)],
      [one.full > 0 && one.full < 3 * meal ? 2 : 0, withTrait(one, 'full', Math.max(5 * meal, 2 * one.breedAt))],
      // A meal gives no more than the prey holds, and prey that saves up before it breeds holds more.
      ...staples.flatMap((food): Remedy[] =>
        food.kind === 'animal' && food.breedAt < 2 * meal && conservesEnergy(this.web)
          ? [[2 / staples.length, withTrait(food, 'breedAt', Math.max(10, food.breedAt * 1.5))]]
          : [],
      ),
      [one.upkeep > 1 || hunts ? 3 : 0, withTrait(one, 'upkeep', Math.min(1, one.upkeep * 0.7))],
      [one.sight < 3 && one.full > 0 ? 2 : 0, withTrait(one, 'sight', one.sight + 1)],
      ...this.rivalsOf(one).map((rival): Remedy => [this.leadOver(rival, one), this.capped(rival)]),
      ...staples.map((food): Remedy => {
        if (food.kind === 'plant') return [1 / staples.length, regrowing(food, 0.75)];
        return [
          1 / staples.length,
          this.isCapped(food) ? scaled(food, 'dens', 1.3) : fed(food, 1.3, this.staplesOf(food)),
        ];
      }),
    ];
  }

  private forFlat(one: AnimalSpecies): Remedy[] {
    const staples = this.staplesOf(one);
    const plants = staples.filter((food) => food.kind === 'plant');
    const throng = clamp(this.countOf(one, 0.5) / 400, 0.3, 10);
    if (this.isCapped(one))
      return [
        [1.5, scaled(one, 'dens', 1.4)],
        [plants.length > 0 ? 0.5 : 2.5, fed(one, 0.8, staples)],
        [1.5, this.crowded(one)],
      ];
    return [
      [one.crowding === 0, withTrait(one, 'breed', Math.min(30, one.breed * 1.4))],
      [one.crowding > 0 && 4, withTrait(one, 'breed', one.breed * 0.7)],
      [one.crowding > 1 && 2, withTrait(one, 'crowding', Math.floor(one.crowding * 0.75))],
      [plants.length > 0 && 0.5, scaled(one, 'breedAt', 0)],
      [throng > 3 ? throng : 0, fed(one, 0.6, staples)],
      ...plants.map((plant): Remedy => [2 * throng, regrowing(plant, throng > 3 ? 2 : 1.4)]),
      ...this.eatersOf(one).map((eater): Remedy => [1.5, scaled(eater, this.isCapped(eater) ? 'dens' : 'catch', 1.3)]),
    ];
  }

  /** Returns the species held to less than its count in its better times, by crowding if it has that and otherwise by dens. */
  private capped(one: AnimalSpecies): AnimalSpecies {
    if (one.crowding > 0) return one.crowding > 3 ? scaled(one, 'crowding', 0.8) : scaled(one, 'breed', 0.75);
    return withTrait(
      one,
      'dens',
      Math.max(16, Math.min(one.dens || Number.POSITIVE_INFINITY, this.countOf(one, 0.8)) * 0.75),
    );
  }

  /** Returns the species limited by crowding instead of dens. That softer limit lets its numbers rise and fall. */
  private crowded(one: AnimalSpecies): AnimalSpecies {
    const near = (one.dens * (2 * CROWDING_REACH + 1) * (2 * CROWDING_REACH + 1)) / squaresFor(this.web, one.habitat);
    return withTrait({ ...one, dens: 0 }, 'crowding', Math.max(1, near));
  }

  private swingOf(one: AnimalSpecies): number {
    return swingOf(this.historyOf(one));
  }

  private historyOf(one: WebSpecies): number[] {
    return item(this.failure.trial.history, this.web.species.indexOf(one));
  }

  private isCapped(one: AnimalSpecies): boolean {
    return one.dens > 0 && this.countOf(one, 0.6) >= one.dens * 0.93;
  }

  private crashed(one: WebSpecies): boolean {
    return this.countOf(one, 0.03) * 4 < this.countOf(one, 0.97);
  }

  private leadOver(rival: AnimalSpecies, one: AnimalSpecies): number {
    return Math.min(2, this.countOf(rival, 0.7) / Math.max(1, this.countOf(one, 0.7)) / 2);
  }

  private countOf(one: WebSpecies, share: number): number {
    return rankQuantile(this.historyOf(one), share);
  }

  /** Returns an animal's main foods: its prey if it has any, or else its plants. */
  private staplesOf(one: AnimalSpecies): WebSpecies[] {
    const prey = this.animals.filter((food) => feedsOn(one, food));
    return prey.length > 0 ? prey : this.present.filter((food) => feedsOn(one, food));
  }

  private eatersOf(food: WebSpecies): AnimalSpecies[] {
    return this.animals.filter((one) => feedsOn(one, food));
  }

  private rivalsOf(one: AnimalSpecies): AnimalSpecies[] {
    return this.animals.filter((other) => other !== one && this.staplesOf(one).some((food) => feedsOn(other, food)));
  }
}
