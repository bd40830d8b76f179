import type { DisturbanceKind } from '../models/disturbances.ts';
import type { Params } from '../models/parameters.ts';

export type Edit =
  | { type: 'params'; values: Params }
  /** `species` is null to erase. */
  | { type: 'paint'; squares: number[]; species: string | null }
  /** `amount` is null to remove a whole species. */
  | { type: 'disturb'; kind: DisturbanceKind; species: string | null; amount: number | null };

export type Change = Edit & { tick: number };

/** How a run starts. */
export interface Start {
  model: string;
  /** For a model that is made from data, such as an ecosystem's food web. */
  data?: object;
  seed: number;
  /** Complete, as they stood before any change. */
  params: Params;
  /** The given board as text, or null for a random one. */
  grid: string | null;
}

/** All that is needed to replay a run exactly. Tick N includes the changes made at N. */
export interface Run extends Start {
  /** By tick, and then by arrival. */
  changes: Change[];
}

const sizes = new WeakMap<Change, number>();

/** Their length in a run file. Each is measured once, since a room asks on every edit. */
export function bytesOfChanges(changes: readonly Change[]): number {
  let bytes = 1;
  for (const change of changes) {
    const size = sizes.get(change) ?? JSON.stringify(change).length + 1;
    sizes.set(change, size);
    bytes += size;
  }
  return bytes;
}

/** The parameters in force once the first `count` of a run's changes have been made. */
export function paramsAfter(run: Run, count: number): Params {
  const params = { ...run.params };
  for (const change of run.changes.slice(0, count)) if (change.type === 'params') Object.assign(params, change.values);
  return params;
}
