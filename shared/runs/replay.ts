import { readGrid } from '../grids/read.ts';
import type { Model, World } from '../models/model.ts';
import { checkValues, MAX_SIZE, type Params, parameterNamed } from '../models/parameters.ts';
import { Refusal } from '../refusal.ts';
import { unknownName } from '../wording.ts';
import type { Edit, Run } from './run.ts';

/** A world part of the way through a run, with the first `applied` of its changes in it. */
export interface Checkpoint {
  tick: number;
  applied: number;
  keyframe: Uint8Array;
}

/** Walks a run forward. Rooms, exports, the command line and sweeps all step through this. */
export class Replay {
  readonly world: World;
  tick: number;
  params: Params;
  private applied: number;

  constructor(
    readonly model: Model,
    readonly run: Run,
    from?: Checkpoint,
  ) {
    this.tick = from?.tick ?? 0;
    this.applied = from?.applied ?? 0;
    const earlier = run.changes.slice(0, this.applied).map((change) => (change.type === 'params' ? change.values : {}));
    this.params = earlier.reduce<Params>((params, values) => Object.assign(params, values), { ...run.params });
    this.world = from
      ? model.restore(from.keyframe, this.params)
      : model.create(this.params, run.seed, run.grid === null ? undefined : readGrid(run.grid, model.notation));
    this.applyChanges();
  }

  /** Says whether the new tick has recorded changes, which its diff does not carry. */
  step(): boolean {
    this.world.step();
    this.tick++;
    return this.applyChanges();
  }

  /** Applies the run's changes at this tick that are not in the world yet. */
  applyChanges(): boolean {
    const before = this.applied;
    for (let next = this.run.changes[before]; next?.tick === this.tick; next = this.run.changes[++this.applied]) {
      if (next.type === 'params') {
        this.params = { ...this.params, ...next.values };
        this.world.configure(this.params);
      } else {
        const { species } = next;
        this.world.paint(
          next.squares,
          this.model.species.findIndex(({ id }) => id === species),
        );
      }
    }
    return this.applied > before;
  }

  checkpoint(): Checkpoint {
    return { tick: this.tick, applied: this.applied, keyframe: this.world.keyframe() };
  }
}

export function checkEdit(model: Model, size: number, edit: Edit): void {
  if (edit.type === 'params') {
    checkValues(model.parameters, edit.values, MAX_SIZE);
    const fixed = Object.keys(edit.values).find((key) => parameterNamed(model.parameters, key).acts !== 'now');
    if (fixed) throw new Refusal('bad-parameter', `${fixed} cannot change during a run.`);
    return;
  }
  const known = model.species.map(({ id }) => id);
  if (edit.species !== null && !known.includes(edit.species)) {
    throw new Refusal('bad-parameter', unknownName('species', edit.species, known));
  }
  for (const square of edit.squares) checkSquare(size, square);
}

export function checkSquare(size: number, square: number): void {
  if (square >= size * size) throw new Refusal('bad-parameter', `A ${size}×${size} board has no square ${square}.`);
}
