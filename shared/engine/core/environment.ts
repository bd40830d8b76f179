import type { Model } from '../../models/model.ts';
import type { Clock } from '../scheduling/clock.ts';
import type { Lateness } from '../scheduling/tick-timer.ts';
import type { TimeSlicer } from '../scheduling/time-slicer.ts';
import type { Store } from '../storage/store.ts';
import type { Limits } from './limits.ts';
import type { Ownership } from './ownership.ts';

/** The engine's only source of randomness, and its hash function. */
export interface Secrets {
  /** Returns a random whole number from 0 to `limit - 1`. */
  randomBelow(limit: number): number;
  /** Returns a host key that nobody can guess. */
  newKey(): string;
  /**
   * Returns a one-way hash in letters, digits, `-` and `_`. Stored ids and keys rely on it, so it must never change.
   */
  hash(secret: string): string;
  newSeed(): number;
}

/** Returns the start of a hash, which is long enough for an id. Stored ids rely on it, so it must never change. */
export const shortHash = (secrets: Secrets, text: string): string => secrets.hash(text).slice(0, 16);

/** Everything that the engine is given of the outside world, except the `Outlet` that comes with each connection. */
export interface Environment {
  models: readonly Model[];
  limits: Limits;
  store: Store;
  ownership: Ownership;
  clock: Clock;
  slicer: TimeSlicer;
  secrets: Secrets;
  /** Set where the engine serves one person on their own device, so that room `main` is not open to strangers. */
  singleUser?: true;
  log: { error(details: object, message: string): void };
  onTick(lateness: Lateness): void;
}

/** How long a room goes on ticking, and stays in memory, after the last viewer has left. */
export const GRACE_MS = 10_000;
