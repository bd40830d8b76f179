import type { Grid } from '../../grids/grid.ts';
import { item } from '../../item.ts';
import { message } from '../../text/message.ts';
import { BitReader, BitWriter } from '../bits.ts';
import type { Removal } from '../disturbances.ts';
import type { Ending, World } from '../model.ts';
import { TallyWithPaint } from '../paint-tally.ts';
import { numberValue, type Params } from '../parameters.ts';
import { Players } from '../players.ts';
import { Random } from '../random.ts';
import { type Explanation, type Farewell, type Motion, NOTHING, type Piece } from '../scene.ts';
import type { Steering } from '../steering.ts';
import { describeSurvivors } from '../survivors.ts';
import { type Animal, HUNTER } from './animal.ts';
import { EVENT_COUNT } from './events.ts';
import { explainSquare } from './explain.ts';
import { Field } from './field.ts';
import { readAnimals, readTick, writeAnimals, writePlay, writeTick } from './frames.ts';
import { motionOf } from './motion.ts';
import { ANY_WAY } from './moves.ts';
import { startingCounts, type Traits, traitsOf } from './parameters.ts';
import { Population, type TickEvents } from './population.ts';
import { KINDS, NOTATION, nameOf, pieceOf, SPECIES } from './species.ts';
import { tickInParts } from './tick.ts';
import { gaugeOf, vitalsOf } from './vitals.ts';

export class FoodChainWorld implements World {
  readonly tally = new TallyWithPaint(EVENT_COUNT, SPECIES.length);
  readonly players: Players<Animal> = new Players({
    living: () => this.animals,
    vitalsOf: (animal) => vitalsOf(this.population.field, this.traits, animal),
    gaugeOf: (animal) => gaugeOf(this.traits, animal),
    enemiesNear: (animal, reach) => {
      const { field } = this.population;
      return field.around(animal, reach).filter((square) => field.at(square)?.kind.diet.includes(animal.kind.species))
        .length;
    },
  });
  private readonly population: Population;
  private traits: Traits;
  private latest: TickEvents | undefined;

  private constructor(
    readonly size: number,
    params: Params,
    private random: Random,
  ) {
    this.population = new Population(new Field(size, params.edges === 'wrap'));
    this.traits = traitsOf(params);
  }

  static create(params: Params, seed: number, grid?: Grid): FoodChainWorld {
    const random = Random.seeded(seed);
    const world = new FoodChainWorld(numberValue(params, 'size'), params, random);
    (grid?.codes ?? scatter(params, random)).forEach((code, square) => {
      if (code > 0) world.population.add(code - 1, square, random.below(ANY_WAY.length));
    });
    return world;
  }

  static restore(keyframe: Uint8Array, params: Params): FoodChainWorld {
    const reader = new BitReader(keyframe);
    const world = new FoodChainWorld(reader.readVarint(), params, Random.read(reader));
    readAnimals(reader, world.population);
    world.tally.readRules(reader);
    world.players.read(reader);
    world.tally.readPaint(reader);
    return world;
  }

  get counts(): readonly number[] {
    return this.population.counts.slice();
  }

  get animals(): readonly Animal[] {
    return this.population.animals;
  }

  get wraps(): boolean {
    return this.population.field.wraps;
  }

  step(steering?: Steering): void {
    for (const _ of this.stepInParts(steering));
  }

  *stepInParts(steering?: Steering): Generator<void> {
    this.players.beginStep(steering);
    this.latest = yield* tickInParts(this.population, this.traits, this.random);
    this.players.endStep();
    this.tally.add(this.latest.events);
  }

  configure(params: Params): void {
    this.traits = traitsOf(params);
    this.population.field.wraps = params.edges === 'wrap';
  }

  paint(squares: readonly number[], species: number, why: Removal = 'removed'): void {
    const paintedOver: number[] = [];
    for (const square of squares) {
      const occupant = this.population.field.at(square);
      paintedOver.push(occupant?.kind.species ?? NOTHING);
      if (occupant) this.population.remove(occupant);
      if (species !== NOTHING) this.population.add(species, square, this.random.below(ANY_WAY.length));
    }
    this.tally.addPaint(paintedOver, species, why);
  }

  conclusion(): Ending | undefined {
    const { reach, breed, hunger } = this.traits;
    const alive = (species: number): boolean => item(this.population.counts, species) > 0;
    const living = KINDS.filter(({ species }) => alive(species));
    const settled = [...breed, ...hunger].some(Boolean)
      ? living.every(({ species }) => species === HUNTER)
      : living.every(({ species, diet }) => reach[species] === 0 || !diet.some(alive));
    if (!settled) return undefined;
    const key = living.some(({ diet }) => diet.some(alive)) ? 'ending.nobodyHunts' : 'ending.nothingToHunt';
    return { settled, message: message(key, { survivors: describeSurvivors(SPECIES, alive) }) };
  }

  keyframe(): Uint8Array {
    const writer = new BitWriter();
    writer.writeVarint(this.size);
    this.random.write(writer);
    writeAnimals(writer, this.population);
    this.tally.writeRules(writer);
    this.players.write(writer, this.tally.hasPaint);
    this.tally.writePaint(writer);
    return writer.finish();
  }

  diff(): Uint8Array {
    if (!this.latest) throw new Error('There is no diff before the first step');
    const writer = new BitWriter();
    this.random.write(writer);
    writeTick(writer, this.population, this.latest);
    writePlay(writer, this.players, this.latest);
    return writer.finish();
  }

  applyDiff(diff: Uint8Array): void {
    const reader = new BitReader(diff);
    this.random = Random.read(reader);
    this.latest = readTick(reader, this.population, this.traits, this.players);
    this.tally.add(this.latest.events);
  }

  pieceAt(square: number): Piece | undefined {
    const animal = this.population.field.at(square);
    return animal && pieceOf(animal);
  }

  motion(): Motion | undefined {
    return this.latest && motionOf(this.latest, this.population.field);
  }

  locate(id: number): number | undefined {
    const animal = this.animals.find((candidate) => candidate.id === id);
    return animal && this.population.field.squareOf(animal);
  }

  farewell(id: number): Farewell | undefined {
    const animal = this.latest?.cast.find((one) => one.id === id);
    const fate = this.motion()?.journeys.find(({ piece }) => piece.id === id)?.fate;
    return animal && fate ? { square: this.population.field.squareOf(animal), fate, facts: [] } : undefined;
  }

  explain(square: number): Explanation {
    return explainSquare(this.population, square, this.traits);
  }

  grid(): Grid {
    return { notation: NOTATION, size: this.size, codes: this.population.field.codes.slice() };
  }

  details(): Record<string, unknown> {
    const { kills = [], births = [], starved = [] } = this.latest ?? {};
    return {
      animals: this.animals.map(({ id, kind, row, col }) => ({ id, species: nameOf(kind.species), row, col })),
      kills: kills.map(({ predator, prey }) => ({
        predator: predator.id,
        prey: prey.id,
        row: prey.row,
        col: prey.col,
      })),
      births: births.map(({ id }) => id),
      starved: starved.map(({ id }) => id),
    };
  }
}

/** Returns the codes of a starting board, with the animals shuffled among the empty squares. */
function scatter(params: Params, random: Random): number[] {
  const codes = new Array<number>(numberValue(params, 'size') ** 2).fill(0);
  let placed = 0;
  startingCounts(params).forEach((count, species) => {
    codes.fill(species + 1, placed, placed + count);
    placed += count;
  });
  return random.shuffle(codes);
}
