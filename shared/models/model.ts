import type { Grid, Notation } from '../grids/grid.ts';
import type { Message } from '../text/message.ts';
import type { Disturbance, DisturbanceKind, Removal } from './disturbances.ts';
import type { Parameter, Params, Preset } from './parameters.ts';
import type { Players } from './players.ts';
import type { EnergyLevel, Explanation, Farewell, Ground, Motion, Piece, Placed } from './scene.ts';
import type { Steering } from './steering.ts';
import type { Tally } from './tally.ts';

export interface Species {
  /** The CSV column. Unless they are given, it is also the singular and the name of the sprite. */
  id: string;
  name?: string;
  picture?: string;
  plural: string;
  /** Its hue: bright on the board, and darker for its line on the chart. */
  tint: string;
  colour: string;
  /** How many squares across a travelling one is drawn, which tells its rank. It is 1 unless given. */
  scale?: number;
  /** True for a plant, which is drawn as the ground. */
  ground?: boolean;
}

/** A reason for births or deaths. `event` is its place in the world's tally. */
export interface Cause {
  event: number;
  species: number;
  kind: 'birth' | 'death';
  label: string;
  /** The species that took it, where one did. */
  by?: number;
}

export interface Ending<Text = Message> {
  /** True when nothing new can happen. False for a longer loop, which is only announced. */
  settled: boolean;
  message: Text;
}

/** The most that the turn of one member of a species can cost, in the units of `workload.ts`. */
export interface TurnCost {
  work: number;
  /** The key of the parameter that causes most of that work, if one does. */
  dearSetting?: string;
}

export interface RuleSection {
  title: string;
  species?: number;
  lines: string[];
}

/** One board at one tick. Squares are numbered `row * size + col`, and species by their place in the model's list. */
export interface World {
  readonly size: number;
  readonly counts: readonly number[];
  /** A bit for each species whose count is 0 but which will come back by itself, as a plant does from its roots. */
  readonly dormant?: number;
  readonly tally: Tally;

  /** Only a world that has `players` is ever steered. */
  step(steering?: Steering): void;
  /** The same step, pausing every few animals. The world must not be read or changed until it has finished. */
  stepInParts?(steering?: Steering): Generator<void>;
  /** Takes a complete set of parameters, of which only live ones differ. */
  configure(params: Params): void;
  /** The brush is a species, NOTHING, or a ground's code. `why` is the cause of death of whatever is painted over. */
  paint(squares: readonly number[], brush: number, why?: Removal): void;
  /** A world without this is disturbed through `paint`. */
  disturb?(disturbance: Disturbance): void;
  /** What has become of the run, judged from the steps since the last change. */
  conclusion(): Ending | undefined;

  /** The whole state, chance included. Stored checkpoints hold this, so its layout must stay readable. */
  keyframe(): Uint8Array;
  /** The latest step, for a copy of the world that has not taken it yet. */
  diff(): Uint8Array;
  applyDiff(diff: Uint8Array): void;

  pieceAt(square: number): Piece | undefined;
  /** `id` picks one of several pieces on the square. */
  explain(square: number, id?: number): Explanation;
  grid(): Grid;
  /** What a line of JSONL says about this tick, beyond its number and counts. */
  details(): Record<string, unknown>;
  /** For worlds whose pieces travel: whether they cross the edges, the latest step, and where a piece is now. */
  readonly wraps?: boolean;
  motion?(): Motion | undefined;
  locate?(id: number): number | undefined;
  /** How a piece ended, if that was in the latest tick. */
  farewell?(id: number): Farewell | undefined;

  /** For worlds whose pieces share squares, and stand on ground. `pieceAt` then gives what is on top. */
  crowd?(): Placed[];
  ground?(): Ground;
  /** A quicker way to the species on top of each square, or else its ground's code. */
  tops?(): Int8Array;

  readonly players?: Players;

  /** Each species' accounts, in a world that has energy. */
  energy?(): EnergyLevel[];
  /** Something that is holding the world back just now. */
  remark?(): Message | undefined;
}

/** What a model that is made from data has. Its runs carry `value`. */
export interface ModelData {
  /** The `format` of its files. */
  format: string;
  value: object;
  /** The names in it that somebody made up. */
  ownWords: readonly string[];
  /** The same for two that differ only in their names, their looks and their parameters' values. */
  shape: string;
  /** The model of another such file. It refuses a faulty one. */
  read(file: unknown): Model;
  /** `value` as a file that starts with these parameters. */
  withParams(params: Params): object;
}

/** A number that a run has at every tick. The chart, the graph, exports, experiments and questions take any series. */
export interface Series {
  /** The name of its column in a table. */
  id: string;
  /** Its name as it stands in a sentence, such as "wolves" or "mean depth". */
  name: string;
  colour: string;
  /** Its values are rounded to this many decimal places. */
  decimals: number;
  /** True for the number of a species. Such series share one scale, and only they can die out. */
  isCount: boolean;
}

/** A series that a model has besides the counts of its species. */
export interface ExtraSeries extends Omit<Series, 'isCount'> {
  /** Returns its value, which must not be negative. It may depend only on what a keyframe holds. */
  read(world: World): number;
}

export interface ModelDefinition {
  id: string;
  name: string;
  summary: string;
  species: readonly Species[];
  /** A new one must go at the end, since stored runs hold these by their place. */
  extraSeries?: readonly ExtraSeries[];
  /** Must include `size`. */
  parameters: readonly Parameter[];
  /** The first is the default. */
  presets: readonly Preset[];
  causes: readonly Cause[];
  /** Where each species stands in a diagram of who eats whom, from 0 to 1 across and down. */
  foodWeb?: readonly (readonly [x: number, y: number])[];
  notation: Notation;
  samples: readonly { name: string; text: string }[];
  /** Whether the seed goes on mattering once the board is laid out. */
  stepsByChance: boolean;

  disturbances: readonly DisturbanceKind[];
  /** Whether land, water and barriers can be painted. */
  paintsGround?: boolean;
  /** Whether its worlds have `players`. */
  playable?: boolean;
  data?: ModelData;
  /** The page's editor for this model's data, if it has one. */
  editor?: 'food-web';
  /** How many ticks an experiment runs for until someone chooses otherwise. The default is 100. */
  experimentTicks?: number;
  rules(params: Params): RuleSection[];
  /** By species. A model whose step costs little on any board, as the Plain's does, leaves this out. */
  turnCosts?(params: Params): TurnCost[];
  /** Refuses parameters that are each in range but do not fit together. */
  check?(params: Params): void;
  /** Scales the starting counts to fit a board that is smaller than `sizeBefore`. Returns undefined if they already fit. */
  fit?(params: Params, sizeBefore: number): Params | undefined;
  /** The parameters, other than size, that a given board decides. */
  paramsOf?(grid: Grid): Params;
  /** What is odd about a board that can still be loaded. */
  warningMessages?(grid: Grid, params: Params): Message[];
  /** Trusts its arguments; `Model.start` checks them. */
  create(params: Params, seed: number, grid?: Grid): World;
  restore(keyframe: Uint8Array, params: Params): World;
}

export interface StartOptions {
  seed?: number;
  preset?: string;
  params?: Params;
  grid?: Grid;
}

export interface Model extends ModelDefinition {
  /** The count of each species, in the order of `species`, and then the extra series. */
  series: readonly Series[];
  start(options?: StartOptions): World;
}
