import type { Grid } from '../../grids/grid.ts';
import { writeGrid } from '../../grids/write.ts';
import { item } from '../../item.ts';
import { message } from '../../text/message.ts';
import { BitReader, BitWriter } from '../bits.ts';
import type { Removal } from '../disturbances.ts';
import type { Ending, World } from '../model.ts';
import { TallyWithPaint } from '../paint-tally.ts';
import { numberValue, type Params } from '../parameters.ts';
import { Random } from '../random.ts';
import { type Explanation, NOTHING, type Piece } from '../scene.ts';
import { describeSurvivors } from '../survivors.ts';
import { EVENTS, LIFE_FORMS } from './events.ts';
import { explainSquare } from './explain.ts';
import { readCodes, readSpecies, writeCodes, writeSpecies } from './frames.ts';
import { CycleDetector } from './repetition.ts';
import { codeOf, NOTATION, newbornCode, PIECES, SPECIES } from './squares.ts';
import { stepThrough } from './step.ts';
import { type Table, tableFor } from './table.ts';

const SPECIES_AFTER_EVENT = EVENTS.map(({ to }) => to);

export class PlainWorld implements World {
  readonly tally = new TallyWithPaint(EVENTS.length, SPECIES.length);
  counts: readonly number[];
  private readonly boards: CycleDetector;
  /** The lookup table is fetched on the first step, since a replica never steps. */
  private table: Table | undefined;

  constructor(
    readonly size: number,
    codes: Uint8Array,
    private params: Params,
  ) {
    this.boards = new CycleDetector(codes);
    this.counts = countsOf(codes);
  }

  static random(params: Params, seed: number): PlainWorld {
    const size = numberValue(params, 'size');
    const random = Random.seeded(seed);
    const bag = LIFE_FORMS.flatMap((living) =>
      new Array<number>(numberValue(params, `weight.${living.who}`)).fill(codeOf(living)),
    );
    const codes = new Uint8Array(size * size).map(() => item(bag, random.below(bag.length)));
    return new PlainWorld(size, codes, params);
  }

  static restore(keyframe: Uint8Array, params: Params): PlainWorld {
    const reader = new BitReader(keyframe);
    const size = reader.readVarint();
    const world = new PlainWorld(size, readCodes(reader, size * size), params);
    world.tally.readRules(reader);
    world.tally.readPaint(reader);
    return world;
  }

  step(): void {
    this.table ??= tableFor(this.params);
    this.boards.rotate();
    this.record(stepThrough(this.table, this.size, this.boards.previous, this.boards.present));
  }

  configure(params: Params): void {
    this.params = params;
    this.table = undefined;
    this.boards.forget();
  }

  paint(squares: readonly number[], species: number, why: Removal = 'removed'): void {
    const code = newbornCode(species);
    const painted = [...new Set(squares)];
    const lost = countsOf(painted.map((square) => item(this.boards.present, square)));
    this.tally.addPaint(
      painted.map((square) => this.pieceAt(square)?.species ?? NOTHING),
      species,
      why,
    );
    for (const square of painted) this.boards.present[square] = code;
    this.counts = this.counts.map(
      (count, index) => count - item(lost, index) + (index === species ? painted.length : 0),
    );
    this.boards.forget();
  }

  conclusion(): Ending | undefined {
    const { period, previous } = this.boards;
    if (!period) return undefined;
    // On a board that alternates between two states, a species can be absent on every other tick.
    const before = countsOf(previous);
    const survivors = describeSurvivors(SPECIES, (species) => item(this.counts, species) + item(before, species) > 0);
    const how =
      period === 1 ? message('ending.still', { survivors }) : message('ending.repeats', { survivors, period });
    return { settled: period <= 2, message: how };
  }

  keyframe(): Uint8Array {
    const writer = new BitWriter();
    writer.writeVarint(this.size);
    writeCodes(writer, this.boards.present);
    this.tally.writeRules(writer);
    this.tally.writePaint(writer);
    return writer.finish();
  }

  diff(): Uint8Array {
    const writer = new BitWriter();
    writeSpecies(writer, this.boards.present);
    for (const count of this.tally.latest.slice(0, EVENTS.length)) writer.writeVarint(count);
    return writer.finish();
  }

  applyDiff(diff: Uint8Array): void {
    const reader = new BitReader(diff);
    this.boards.rotate();
    readSpecies(reader, this.boards.previous, this.boards.present);
    this.record(EVENTS.map(() => reader.readVarint()));
  }

  pieceAt(square: number): Piece | undefined {
    return PIECES[this.boards.present[square] ?? 0];
  }

  explain(square: number): Explanation {
    return explainSquare(this.boards.present, this.size, square, this.params);
  }

  grid(): Grid {
    return { notation: NOTATION, size: this.size, codes: this.boards.present.slice() };
  }

  details(): Record<string, unknown> {
    return { grid: writeGrid(this.grid()).split('\n', this.size) };
  }

  /** Records a step. Each event leaves a known species on its square, so counting needs no second pass. */
  private record(fired: readonly number[]): void {
    const counts = SPECIES.map(() => 0);
    for (let event = 0; event < fired.length; event++) {
      const species = SPECIES_AFTER_EVENT[event] as number;
      if (species >= 0) (counts[species] as number) += fired[event] as number;
    }
    this.counts = counts;
    this.tally.add(fired);
    this.boards.compare();
  }
}

function countsOf(codes: Iterable<number>): number[] {
  const counts = SPECIES.map(() => 0);
  for (const code of codes) {
    const piece = PIECES[code];
    if (piece) (counts[piece.species] as number)++;
  }
  return counts;
}
