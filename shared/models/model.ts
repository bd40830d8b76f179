import type { Grid, Notation } from '../grids/grid.ts';
import type { Message } from '../text/message.ts';
import type { Disturbance, DisturbanceKind, Removal } from './disturbances.ts';
import type { GeneInfo, Look, Relative, TraitReport } from './genes.ts';
import type { Parameter, Params, Preset } from './parameters.ts';
import type { Players } from './players.ts';
import type { EnergyLevel, Explanation, Farewell, Ground, Motion, Piece, Placed } from './scene.ts';
import type { Steering } from './steering.ts';
import type { Tally } from './tally.ts';

export interface Species {
  /** The species' CSV column. It is also the default for `name`, the singular, and for `picture`, the sprite. */
  id: string;
  name?: string;
  picture?: string;
  plural: string;
  /** `tint` is the bright hue on the board, and `colour` is the darker one for the species' line on the chart. */
  tint: string;
  colour: string;
  /** The drawn width of a travelling piece, in squares, which shows its rank. The default is 1. */
  scale?: number;
  /** True for a plant, which is drawn as the ground. */
  ground?: boolean;
  /** How each of its genes shows in its picture. */
  looks?: readonly Look[];
  /** True if it can hide against the ground, so that it is drawn with no outline or shadow. */
  isCamouflaged?: boolean;
}

/** A reason for births or deaths. `event` is its index in the world's tally. */
export interface Cause {
  event: number;
  species: number;
  kind: 'birth' | 'death';
  label: string;
  /** The predator's species, if this is a death by predation. */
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
  costliestSetting?: string;
}

export interface RuleSection {
  title: string;
  species?: number;
  lines: string[];
}

/** One board at one tick. Squares are numbered `row * size + col`, and species by their index in the model. */
export interface World {
  readonly size: number;
  readonly counts: readonly number[];
  /** A bitmask of the species whose count is 0 but which will come back by themselves, as plants do from roots. */
  readonly dormant?: number;
  readonly tally: Tally;

  /** Advances one tick. Only a world that has `players` is ever given steering. */
  step(steering?: Steering): void;
  /** Steps like `step`, but pauses every few animals. The world must not be read or changed until it finishes. */
  stepInParts?(steering?: Steering): Generator<void>;
  /** Applies a complete set of parameters, in which only the live ones may have changed. */
  configure(params: Params): void;
  /** Paints with a species, NOTHING or a ground's code. `why` is the cause of death of whatever is painted over. */
  paint(squares: readonly number[], brush: number, why?: Removal): void;
  /** Applies a disturbance. A world without this method is disturbed through `paint`. */
  disturb?(disturbance: Disturbance): void;
  /** Says whether the run has settled or is looping, judged from the steps since the last change. */
  conclusion(): Ending | undefined;

  /** Encodes the whole state, random state included. Checkpoints store this, so its layout must stay readable. */
  keyframe(): Uint8Array;
  /** Encodes the latest step, for a copy of the world that has not taken it yet. */
  diff(): Uint8Array;
  applyDiff(diff: Uint8Array): void;

  pieceAt(square: number): Piece | undefined;
  /** Explains a square. `id` picks one of several pieces on it. */
  explain(square: number, id?: number): Explanation;
  grid(): Grid;
  /** Returns what a line of JSONL says about this tick, beyond its number and counts. */
  details(): Record<string, unknown>;
  /** Worlds whose pieces travel have `wraps`, `motion` for the latest step, and `locate` for a piece's square. */
  readonly wraps?: boolean;
  motion?(): Motion | undefined;
  locate?(id: number): number | undefined;
  /** Returns how a piece died, if that was in the latest tick. */
  farewell?(id: number): Farewell | undefined;

  /** Worlds whose pieces share squares have `crowd` and `ground`. In those, `pieceAt` returns the top piece. */
  crowd?(): Placed[];
  ground?(): Ground;
  /** Returns each square's top species, or else its ground's code, more quickly than `pieceAt` would. */
  tops?(): Int8Array;

  readonly players?: Players;

  /** In a world with genes, reports on one of the model's `genes`, and returns a living animal's family. */
  trait?(gene: number): TraitReport;
  /** Returns the gene's mean on the light ground and on the dark, if it hides animals and some are on each. */
  traitByShade?(gene: number): [light: number, dark: number] | undefined;
  familyOf?(id: number): Relative | undefined;
  paintShade?(squares: readonly number[], shade: number): void;

  /** Returns each species' energy accounts, in a world that has energy. */
  energy?(): EnergyLevel[];
  /** Describes anything that is holding the world back just now, such as a drought. */
  remark?(): Message | undefined;
}

/** The extra members of a model that is made from data. Its runs carry `value`. */
export interface ModelData {
  /** The `format` of its files. */
  format: string;
  value: object;
  /** The names in the data that a user made up. */
  ownWords: readonly string[];
  /** A key that is equal for two files that differ only in their names, looks and parameter values. */
  shape: string;
  /** Returns the model of another file in this format, or refuses a faulty file. */
  read(file: unknown): Model;
  /** Returns `value` as a file that starts with these parameters. */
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
  /** Its name for readers of any language, if that is made from other names. */
  named?: Message;
  /** The species that it is about. It has no value while that has no members, whatever is recorded for it. */
  species?: number;
  /** The top of its scale, if that is fixed. */
  most?: number;
  /** True if charts leave it out until it is asked for. */
  isMinor?: boolean;
  /** Set for one that follows from the counts. Programs rely on the columns that they get, so it is sent only if asked for. */
  isDerived?: boolean;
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
  /** The model's presets. The first is the default. */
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
  paintsShade?: boolean;
  /** The genes of all its species, in the order of the species. */
  genes?: readonly GeneInfo[];
  /** Whether its worlds have `players`. */
  playable?: boolean;
  data?: ModelData;
  /** The page's editor for this model's data, if it has one. */
  editor?: 'food-web';
  /** How many ticks an experiment runs for until someone chooses otherwise. The default is 100. */
  experimentTicks?: number;
  rules(params: Params): RuleSection[];
  /** Returns each species' turn cost. A model that is cheap on any board, as the Plain is, leaves this out. */
  turnCosts?(params: Params): TurnCost[];
  /** Refuses parameters that are each in range but do not fit together. */
  check?(params: Params): void;
  /** Scales the starting counts to fit a board smaller than `sizeBefore`. Returns undefined if they already fit. */
  fit?(params: Params, sizeBefore: number): Params | undefined;
  /** Returns the parameters, other than size, that a given board decides. */
  paramsOf?(grid: Grid): Params;
  /** Returns warnings about a board that is odd but can still be loaded. */
  warningMessages?(grid: Grid, params: Params): Message[];
  /** Makes a world at tick 0. It trusts its arguments, which `Model.start` checks. */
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
