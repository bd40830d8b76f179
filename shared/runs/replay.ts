import { readGrid } from '../grids/read.ts';
import type { Model, World } from '../models/model.ts';
import { checkValues, MAX_SIZE, type Params, parameterNamed } from '../models/parameters.ts';
import { Refusal } from '../refusal.ts';
import { unknownName } from '../text/phrases.ts';
import type { Edit, Run } from './run.ts';
import { paramsAfter } from './run.ts';

/** A world part of the way through a run, with the first `applied` of its changes in it. */
export interface Checkpoint {
  tick: number;
  applied: number;
  /** Null at the start, where the world is made from the run's seed or board. */
  keyframe: Uint8Array | null;
}

export const START: Checkpoint = { tick: 0, applied: 0, keyframe: null };

/** Walks a run forward. Rooms, exports, the command line and sweeps all step through this. */
export class Replay {
  readonly world: World;
  tick: number;
  params: Params;
  applied: number;

  /** It stands exactly at `from`, or else at tick 0 with the changes of that tick made. */
  constructor(
    readonly model: Model,
    readonly run: Run,
    from?: Checkpoint,
  ) {
    const { tick, applied, keyframe } = from ?? START;
    this.tick = tick;
    this.applied = applied;
    const params = paramsAfter(run, applied);
    this.params = params;
    this.world = keyframe
      ? model.restore(keyframe, params)
      : model.create(params, run.seed, run.grid === null ? undefined : readGrid(run.grid, model.notation));
    if (!from) this.applyChanges();
  }

  /** Goes to the next tick, and says whether that has recorded changes. */
  step(): boolean {
    this.stepWorld();
    return this.applyChanges();
  }

  /** The first half of a step, which is all that a diff carries. */
  stepWorld(): void {
    this.world.step();
    this.tick++;
  }

  /** The second half. */
  applyChanges(): boolean {
    const before = this.applied;
    while (this.applyNextChange());
    return this.applied > before;
  }

  /** Returns false if this tick has no more. */
  applyNextChange(): boolean {
    const change = this.run.changes[this.applied];
    if (change?.tick !== this.tick) return false;
    this.params = applyEdit(this, change);
    this.applied++;
    return true;
  }

  checkpoint(): Checkpoint & { keyframe: Uint8Array } {
    return { tick: this.tick, applied: this.applied, keyframe: this.world.keyframe() };
  }
}

/** Changes the world, on the server or in a replica, and returns the parameters that are then in force. */
export function applyEdit({ model, world, params }: Pick<Replay, 'model' | 'world' | 'params'>, edit: Edit): Params {
  if (edit.type === 'paint') {
    const species = model.species.findIndex(({ id }) => id === edit.species);
    world.paint(edit.squares, species);
    return params;
  }
  const changed = { ...params, ...edit.values };
  world.configure(changed);
  return changed;
}

export function checkEdit(model: Model, size: number, edit: Edit): void {
  if (edit.type === 'params') {
    checkValues(model.parameters, edit.values, MAX_SIZE);
    const key = Object.keys(edit.values).find((name) => parameterNamed(model.parameters, name).acts !== 'now');
    if (key) throw new Refusal('bad-parameter', 'parameter.onStart', { key });
    return;
  }
  const known = model.species.map(({ id }) => id);
  if (edit.species !== null && !known.includes(edit.species)) {
    throw new Refusal('bad-parameter', 'unknown.species', unknownName(edit.species, known));
  }
  for (const square of edit.squares) checkSquare(size, square);
}

export function checkSquare(size: number, square: number): void {
  if (square >= size * size) throw new Refusal('bad-parameter', 'parameter.square', { size, square });
}
