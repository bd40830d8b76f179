import type { Grid } from '../../grids/grid.ts';
import { item } from '../../item.ts';
import { type Message, message } from '../../text/message.ts';
import { BitReader, BitWriter } from '../bits.ts';
import type { Disturbance } from '../disturbances.ts';
import { MEAN_UNIT, type Relative, type TraitReport } from '../genes.ts';
import type { Ending, World } from '../model.ts';
import type { Params } from '../parameters.ts';
import { MOST_ON_A_SQUARE } from '../parameters.ts';
import { Players } from '../players.ts';
import { Random } from '../random.ts';
import {
  type EnergyLevel,
  type Explanation,
  type Farewell,
  type Ground,
  groundCode,
  type Journey,
  type Motion,
  NOTHING,
  type Piece,
  type Placed,
} from '../scene.ts';
import type { Steering } from '../steering.ts';
import { describeSurvivors } from '../survivors.ts';
import { Tally } from '../tally.ts';
import type { Animal } from './animal.ts';
import { BARE_SPELLINGS, type Catalogue } from './catalogue.ts';
import { Community } from './community.ts';
import { disturb, paintSquare } from './edits.ts';
import { explainAnimal, explainGround, factsOf } from './explain.ts';
import { readCommunity, steeringIn, writeCommunity, writeDiff } from './frames.ts';
import { describeFamily } from './gene-words.ts';
import { ENERGY_UNIT, eventCount, kindsOf, LAND, WATER } from './kinds.ts';
import { layOut } from './landscape.ts';
import { withParams } from './parameters.ts';
import { tickInParts } from './tick.ts';
import { gaugeOf, vitalsOf } from './vitals.ts';
import type { Ecosystem } from './web.ts';
import { genesOf } from './web.ts';

const [LAND_CODE, WATER_CODE, BARRIER_CODE] = [groundCode('land'), groundCode('water'), groundCode('barrier')];

export class EcosystemWorld implements World {
  readonly size: number;
  readonly tally: Tally;
  readonly players: Players<Animal> = new Players({
    living: () => this.community.alive,
    vitalsOf: (animal) => vitalsOf(this.community.field, animal),
    gaugeOf,
    enemiesNear: ({ kind, square }, reach) =>
      this.community.kinds.reduce(
        (sum, { species }) =>
          sum + (kind.enemies & (1 << species) ? this.community.field.numberNear(square, species, reach) : 0),
        0,
      ),
    hunt: {
      begin: () => {
        for (const pool of this.community.heredity.pools) pool.beginHunt();
      },
      take: (animal) => {
        this.community.heredity.noteCaught(animal);
        this.community.kill(animal, animal.kind.caught);
      },
      edit: (change) => this.edit(change),
      end: () => {
        for (const pool of this.community.heredity.pools) pool.endHunt();
      },
    },
  });
  private readonly community: Community;
  /** The first animal id that the latest step could give out. It is undefined before any step and after an edit. */
  private firstBorn: number | undefined;

  private constructor(
    /** The web, with the numbers that are now in force. */
    private web: Ecosystem,
    private readonly catalogue: Catalogue,
    random: Random,
  ) {
    this.size = web.size;
    this.community = new Community(web.size, web.edges === 'wrap', kindsOf(web), random);
    if (web.shade !== undefined)
      this.community.shade = { squares: new Int8Array(web.size ** 2).fill(-1), usual: web.shade };
    this.tally = new Tally(eventCount(this.community.kinds));
  }

  static create(web: Ecosystem, catalogue: Catalogue, seed: number): EcosystemWorld {
    const world = new EcosystemWorld(web, catalogue, Random.seeded(seed));
    layOut(world.community, web);
    for (const pool of world.community.heredity.pools) pool.begin();
    world.community.takeEvents();
    world.community.ledger.close('edit');
    return world;
  }

  static restore(web: Ecosystem, catalogue: Catalogue, keyframe: Uint8Array): EcosystemWorld {
    const reader = new BitReader(keyframe);
    const world = new EcosystemWorld(web, catalogue, Random.read(reader));
    readCommunity(reader, world.community);
    world.tally.read(reader);
    world.players.read(reader);
    return world;
  }

  get counts(): readonly number[] {
    return this.community.counts.slice();
  }

  get wraps(): boolean {
    return this.community.field.wraps;
  }

  get dormant(): number {
    return this.community.dormant;
  }

  step(steering?: Steering): void {
    for (const _ of this.stepInParts(steering));
  }

  *stepInParts(steering?: Steering): Generator<void> {
    const { community } = this;
    this.firstBorn = community.nextId;
    this.players.beginStep(steering);
    yield* tickInParts(community);
    this.players.endStep();
    this.tally.add(community.takeEvents());
    community.ledger.close('tick');
  }

  configure(params: Params): void {
    const { community } = this;
    this.web = withParams(this.web, params);
    community.setKinds(kindsOf(this.web));
    if (community.shade) community.shade.usual = this.web.shade ?? 0;
    community.ledger.close('edit');
    if (this.wraps !== (this.web.edges === 'wrap')) community.field.wraps = !this.wraps;
  }

  paint(squares: readonly number[], brush: number): void {
    this.edit(() => {
      for (const square of squares) paintSquare(this.community, square, brush);
    });
  }

  paintShade(squares: readonly number[], shade: number): void {
    const painted = this.community.shade?.squares ?? [];
    this.edit(() => {
      for (const square of squares) painted[square] = shade;
    });
  }

  trait(gene: number): TraitReport {
    return item(this.community.heredity.pools, gene).report();
  }

  /** Returns a gene's mean value, or else the percent of its copies that are one allele. */
  measureGene(gene: number, allele?: number): number {
    const { mean, count, secondCopies } = item(this.community.heredity.pools, gene);
    if (allele === undefined) return mean / MEAN_UNIT;
    return count && (50 * (allele ? secondCopies : 2 * count - secondCopies)) / count;
  }

  traitByShade(gene: number): [light: number, dark: number] | undefined {
    const { community } = this;
    const sides = [0, 1].map(() => ({ sum: 0, count: 0 }));
    for (const { kind, genome, square } of community.alive) {
      const value = genome?.values[kind.genes?.findIndex(({ place, hides }) => place === gene && hides > 0) ?? -1];
      if (value === undefined) continue;
      const side = item(sides, Number(community.shadeAt(square) > 50));
      side.sum += value / 100;
      side.count++;
    }
    const [light, dark] = sides.map(({ sum, count }) => (count > 0 ? sum / count : undefined));
    return light === undefined || dark === undefined ? undefined : [light, dark];
  }

  familyOf(id: number): Relative | undefined {
    const animal = this.community.animals.find((one) => one.id === id);
    return animal && this.community.heredity.familyOf(animal);
  }

  disturb(disturbance: Disturbance): void {
    this.edit(() => disturb(this.community, disturbance));
  }

  conclusion(): Ending | undefined {
    const { living, regrowth, counts } = this.community;
    if (living > 0 || regrowth.anyBare) return undefined;
    const survivors = describeSurvivors(this.catalogue.species, (species) => item(counts, species) > 0);
    return { settled: true, message: message('ending.still', { survivors }) };
  }

  remark(): Message | undefined {
    const { overflowed, drought } = this.community;
    if (overflowed) return message('remark.overflowing', { most: MOST_ON_A_SQUARE });
    return drought > 0 ? message('remark.drought', { count: drought }) : undefined;
  }

  keyframe(): Uint8Array {
    const writer = new BitWriter();
    this.community.random.write(writer);
    writeCommunity(writer, this.community);
    this.tally.write(writer);
    this.players.write(writer);
    return writer.finish();
  }

  diff(): Uint8Array {
    return writeDiff(this.community, this.players.steering);
  }

  applyDiff(diff: Uint8Array): void {
    this.step(steeringIn(diff));
    if (String(this.diff()) !== String(Uint8Array.from(diff)))
      throw new RangeError('This copy of the world has drifted');
  }

  pieceAt(square: number): Piece | undefined {
    const { community } = this;
    const animal = this.topAt(square);
    if (animal) return this.pieceOf(animal);
    const species = item(community.plants, square);
    return community.isGrown(square) ? { species, label: item(this.catalogue.labels, species) } : undefined;
  }

  crowd(): Placed[] {
    return this.community.alive.map((animal) => ({ piece: this.pieceOf(animal), square: animal.square }));
  }

  ground(): Ground {
    const { field, plants, shade } = this.community;
    const [terrain, grown] = [new Int8Array(field.area), new Int8Array(field.area)];
    for (let square = 0; square < field.area; square++) {
      const plant = plants[square] as number;
      const under = field.terrainAt(square);
      terrain[square] = under === LAND ? LAND_CODE : under === WATER ? WATER_CODE : BARRIER_CODE;
      grown[square] = plant !== NOTHING && (field.holds[square] as number) & (1 << plant) ? plant : NOTHING;
    }
    return { terrain, plants: grown, ...(shade && { shade: { ...shade, squares: shade.squares.slice() } }) };
  }

  tops(): Int8Array {
    const { terrain: tops, plants } = this.ground();
    for (let square = 0; square < tops.length; square++)
      if (plants[square] !== NOTHING) tops[square] = plants[square] as number;
    const levels = new Uint8Array(tops.length);
    for (const { square, kind, fate } of this.community.animals) {
      if (fate !== NOTHING || kind.level <= (levels[square] as number)) continue;
      levels[square] = kind.level;
      tops[square] = kind.species;
    }
    return tops;
  }

  motion(): Motion | undefined {
    const { firstBorn } = this;
    if (firstBorn === undefined) return undefined;
    const { animals } = this.community;
    // An animal that is eaten in the tick of its birth is never shown.
    const cast = animals.filter(({ id }) => id < firstBorn);
    const places = new Map(cast.map((animal, place) => [animal, place]));
    const journeys = cast.map((animal): Journey => {
      const { from, rows, cols, takenBy, kind } = animal;
      const journey: Journey = {
        piece: this.pieceOf(animal),
        from,
        by: { rows, cols },
        gait: kind.shutOutOf & LAND ? 'slither' : 'walk',
      };
      if (animal.fate !== NOTHING) journey.fate = this.fateOf(animal);
      if (takenBy) journey.taken = { by: places.get(takenBy) ?? -1, across: { rows: 0, cols: 0 }, shot: false };
      return journey;
    });
    const born = animals.filter(({ id, fate }) => id >= firstBorn && fate === NOTHING);
    return { journeys, births: born.map((animal) => ({ piece: this.pieceOf(animal), square: animal.square })) };
  }

  locate(id: number): number | undefined {
    return this.community.animals.find((animal) => animal.id === id && animal.fate === NOTHING)?.square;
  }

  farewell(id: number): Farewell | undefined {
    const animal = this.community.animals.find((one) => one.id === id && one.fate !== NOTHING);
    return animal && { square: animal.square, fate: this.fateOf(animal), facts: factsOf(this.web, animal) };
  }

  explain(square: number, id?: number): Explanation {
    const { community, web } = this;
    const animal = community.field.animalsAt(square).find((one) => one.id === id) ?? this.topAt(square);
    return animal ? explainAnimal(community, web, animal) : explainGround(community, web, square);
  }

  energy(): EnergyLevel[] {
    const { kinds, ledger } = this.community;
    const stored = this.community.storedEnergy();
    return kinds.map(({ species, level }) => ({
      species,
      level,
      stored: item(stored, species) / ENERGY_UNIT,
      total: ledger.accountOf(species, 'total'),
      lately: ledger.accountOf(species, 'lately'),
    }));
  }

  grid(): Grid {
    const codeOf = (top: number): number =>
      top >= 0 ? BARE_SPELLINGS.length + top : [LAND_CODE, WATER_CODE, BARRIER_CODE].indexOf(top);
    return {
      notation: this.catalogue.notation,
      size: this.size,
      codes: Uint8Array.from(this.tops(), codeOf),
    };
  }

  details(): Record<string, unknown> {
    const { size, web } = this;
    return {
      animals: this.community.alive.map((animal) => {
        const { id, kind, square, energy, age } = animal;
        const one = item(web.species, kind.species);
        return {
          id,
          species: one.id,
          row: Math.floor(square / size),
          col: square % size,
          energy: energy / ENERGY_UNIT,
          age,
          ...describeFamily(genesOf(one), this.community.heredity.familyOf(animal)),
        };
      }),
    };
  }

  private edit(change: () => void): void {
    change();
    this.firstBorn = undefined;
    this.tally.amend(this.community.takeEvents());
    this.community.ledger.close('edit');
  }

  /** Returns the animal that is drawn on top of a square, which is the one on the highest level. */
  private topAt(square: number): Animal | undefined {
    const animals = this.community.field.animalsAt(square);
    return animals.reduce((top, animal) => (animal.kind.level > (top?.kind.level ?? 0) ? animal : top), animals[0]);
  }

  private pieceOf({ id, kind: { species }, direction, genome }: Animal): Piece {
    const piece: Piece = {
      id,
      species,
      heading: direction * 2,
      label: item(this.catalogue.labels, species),
      shares: true,
    };
    if (genome) piece.look = genome.look;
    return piece;
  }

  private fateOf({ fate }: Animal): string {
    return this.catalogue.causes.find(({ event }) => event === fate)?.label ?? '';
  }
}
