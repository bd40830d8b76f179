// Runs a web once, and keeps what the search needs: which species was in trouble and why, and how the counts moved.

import { item } from '../../item.ts';
import { rankQuantile } from '../../statistics.ts';
import { Random } from '../random.ts';
import { Community } from './community.ts';
import { eventOf, kindsOf } from './kinds.ts';
import { layOut } from './landscape.ts';
import { isWaiting, sum } from './numbers.ts';
import { runTick } from './tick.ts';
import { type Ecosystem, levelsOf } from './web.ts';

export type Why = 'starves' | 'eaten' | 'ages' | 'flat' | 'bare' | 'topHeavy';

export interface Trouble {
  species: number;
  why: Why;
}

export interface Trial {
  /** `ticks` is how far the run got, and `work` is what that cost, in turns of a simple animal. */
  ticks: number;
  work: number;
  trouble?: Trouble;
  /** The count of each species at each tick, indexed by species and then by tick. */
  history: number[][];
  /** The mean energy that each species held after the run had settled. */
  stored: number[];
  /** The mean share of the ground that had a grown plant then, of the land and the water where any can grow. */
  cover: number;
}

/** The number of early ticks to ignore, since the rush at the start says nothing about how a web goes on. */
const SETTLING_TICKS = 200;
const SAMPLE_EVERY = 20;

/** A species' fall is explained by its deaths since it last had this many, or since its peak if that was lower. */
const PLENTY = 30;

/** Growing this many squares takes as long as one animal's turn. */
const SQUARES_PER_STEP = 30;
/** A birth, and the death that follows it, take as long as this many animal turns. */
const STEPS_PER_LIFE = 2;

/** Runs a web for `ticks`, or until an animal is down to `floor`, a plant is nearly bare or `mostWork` is spent. */
export function runTrial(web: Ecosystem, seed: number, ticks: number, floor: number, mostWork: number): Trial {
  const kinds = kindsOf(web);
  const community = new Community(web.size, web.edges === 'wrap', kinds, Random.seeded(seed));
  layOut(community, web);
  const { counts, field } = community;
  const judged = kinds.filter(({ species }) => !isWaiting(item(web.species, species)));
  // Moving is most of the work, and looking around costs more for each square in sight.
  const costs = kinds.map(
    ({ isPlant, speed, sight, crowding, breed }) =>
      Number(!isPlant) *
      (0.7 +
        speed * (sight > 1 ? 0.3 + (sight * (sight + 1)) / 5 : 0.3) +
        (Number.isFinite(crowding) ? breed / 3000 : 0)),
  );
  const trial: Trial = {
    ticks: 0,
    work: 8 * field.area + STEPS_PER_LIFE * community.living,
    history: counts.map((count) => [count]),
    stored: counts.map(() => 0),
    cover: 0,
  };
  const plants = judged.filter(({ isPlant }) => isPlant);
  const fertile = community.plants.filter((_, square) => plants.some((kind) => community.suits(kind, square))).length;
  let samples = 0;
  const marks = counts.map((count) => ({ count, events: community.events.slice() }));
  while (trial.ticks < ticks && trial.work < mostWork) {
    const firstBorn = community.nextId;
    runTick(community);
    trial.ticks++;
    trial.work += 20 + field.area / SQUARES_PER_STEP + STEPS_PER_LIFE * (community.nextId - firstBorn);
    if (trial.ticks >= SETTLING_TICKS && trial.ticks % SAMPLE_EVERY === 0) {
      const towards = (mean: number, value: number): number => mean + (value - mean) / samples;
      samples++;
      trial.stored = community.storedEnergy().map((energy, species) => towards(item(trial.stored, species), energy));
      trial.cover = towards(trial.cover, sum(plants.map(({ species }) => item(counts, species))) / fertile);
    }
    for (const { species, isPlant } of judged) {
      const [count, history, mark] = [item(counts, species), item(trial.history, species), item(marks, species)];
      history.push(count);
      trial.work += count * item(costs, species);
      if (count >= Math.min(mark.count, PLENTY)) marks[species] = { count, events: community.events.slice() };
      // A plant that is eaten bare grows again, so it needs less of a margin, and is given time to settle.
      if (isPlant ? count > floor / 4 || trial.ticks < SETTLING_TICKS : count > floor) continue;
      return { ...trial, trouble: { species, why: whyItFell(community, species, mark.events) } };
    }
  }
  return trial;
}

function whyItFell({ kinds, events }: Community, species: number, before: readonly number[]): Why {
  const since = (event: number): number => item(events, event) - item(before, event);
  const eaten = kinds
    .flatMap(({ foods }) => foods.filter((food) => food.species === species))
    .reduce((sum, { event }) => sum + since(event), 0);
  const [starved, aged] = [since(eventOf(species, 'starved')), since(eventOf(species, 'aged'))];
  if (item(kinds, species).isPlant || (eaten > starved && eaten >= aged)) return 'eaten';
  // An animal that has found no food has no young, even if old age takes it before hunger does.
  const hasEaten = item(kinds, species).foods.some(({ event }) => since(event) > 0);
  return aged >= starved && hasEaten ? 'ages' : 'starves';
}

/** Returns the gap between the 5th and 95th percentiles of a count after it settles, as a share of its median. */
export function swingOf(counts: readonly number[]): number {
  const at = (share: number): number => rankQuantile(counts.slice(SETTLING_TICKS), share);
  return (at(0.95) - at(0.05)) / Math.max(1, at(0.5));
}

/** Returns the swing that at least half of the animal species reach, and the species that sets it. */
export function livelinessOf(web: Ecosystem, history: readonly number[][]): { swing: number; species: number } {
  const swings = web.species
    .flatMap((one, species) =>
      one.kind === 'animal' && !isWaiting(one) ? { species, swing: swingOf(item(history, species)) } : [],
    )
    .sort((a, b) => b.swing - a.swing);
  return swings[Math.ceil(swings.length / 2) - 1] ?? { swing: Number.POSITIVE_INFINITY, species: 0 };
}

/** Returns the greatest ratio of a level's energy to that of the level below, and the species that holds most of it. */
export function topHeavinessOf({ species }: Ecosystem, { stored }: Trial): { ratio: number; species: number } {
  const levels = levelsOf(species);
  const heldAt = (level: number): number => sum(stored.filter((_, place) => levels[place] === level));
  const ratios = levels.map((level, place) => ({
    ratio: level > 0 && heldAt(level - 1) > 0 ? heldAt(level) / heldAt(level - 1) : 0,
    species: place,
  }));
  return item(
    ratios.sort((a, b) => b.ratio - a.ratio || item(stored, b.species) - item(stored, a.species)),
    0,
  );
}
