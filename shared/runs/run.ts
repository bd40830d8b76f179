import { lastWhere } from '../item.ts';
import type { DisturbanceKind } from '../models/disturbances.ts';
import type { Params } from '../models/parameters.ts';
import type { Adoption, Steering } from '../models/steering.ts';

export type BoardEdit =
  | { type: 'params'; values: Params }
  /** `species` is null to erase. */
  | { type: 'paint'; squares: number[]; species: string | null }
  /** `amount` is null to remove a whole species. Only a mutation has `gene`, `allele` and `dominant`. */
  | {
      type: 'disturb';
      kind: DisturbanceKind;
      species: string | null;
      amount: number | null;
      gene?: string;
      allele?: string;
      dominant?: boolean;
    };

export interface RoundPlan {
  species: string[];
  ticks: number;
  /** Whether each player's species is chosen for them. */
  dealt: boolean;
  /** Set if the players hunt these species, and do not steer them. */
  hunt?: boolean;
}

export type Edit =
  BoardEdit | ({ type: 'round' } & RoundPlan) | { type: 'endRound' } | { type: 'adopt'; adopt: Adoption[] };

/** Steering is the first change at its tick, and acts in the step that leads there. Edits come after that step. */
export type Change = (Edit | ({ type: 'steer' } & Steering)) & { tick: number };

/** The changes that are worth describing to a reader. Steering and adoptions are too many to mention. */
export type Notable = Exclude<Change, { type: 'steer' | 'adopt' }>;

export const isNotable = <T extends { type: string }>(change: T): change is Exclude<T, { type: 'steer' | 'adopt' }> =>
  change.type !== 'steer' && change.type !== 'adopt';

const notables = new WeakMap<readonly Change[], { read: number; found: Notable[] }>();

/** Returns a run's notable changes. A list of changes only ever grows, so each is examined once and cached. */
export function notableIn({ changes }: Run): readonly Notable[] {
  const known = notables.get(changes) ?? { read: 0, found: [] };
  notables.set(changes, known);
  for (const change of changes.slice(known.read)) if (isNotable(change)) known.found.push(change);
  known.read = changes.length;
  return known.found;
}

/** How a run starts. */
export interface Start {
  model: string;
  /** The data of a model that is made from data, such as an ecosystem's food web. */
  data?: object;
  seed: number;
  /** The complete parameters, as they stood before any change. */
  params: Params;
  /** The given board as text, or null for a random one. */
  grid: string | null;
}

/** All that is needed to replay a run exactly. Tick N includes the changes made at N. */
export interface Run extends Start {
  /** The changes, ordered by tick and then by arrival. */
  changes: Change[];
}

const sizes = new WeakMap<Change, number>();

/** Returns the changes' length in a run file. Each is measured only once, since a room asks on every edit. */
export function bytesOfChanges(changes: readonly Change[]): number {
  let bytes = 1;
  for (const change of changes) {
    const size = sizes.get(change) ?? JSON.stringify(change).length + 1;
    sizes.set(change, size);
    bytes += size;
  }
  return bytes;
}

/** Returns the parameters in force once the first `count` of a run's changes have been made. */
export function paramsAfter(run: Run, count: number): Params {
  const params = { ...run.params };
  for (const change of run.changes.slice(0, count)) if (change.type === 'params') Object.assign(params, change.values);
  return params;
}

/** Returns the latest change that opened or ended a round, at or before `tick`. */
export function lastOfRounds(run: Run, tick: number): Notable | undefined {
  return lastWhere(
    notableIn(run),
    (change) => change.tick <= tick && (change.type === 'round' || change.type === 'endRound'),
  );
}
