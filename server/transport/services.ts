import type { Logger } from 'pino';
import type { Engine } from '../../shared/engine/engine.ts';
import type { SqlStore } from '../store/sql-store.ts';
import type { Listening } from './addresses.ts';
import type { Metrics } from './metrics.ts';
import type { Origins } from './origins.ts';
import type { RateLimits } from './rate-limits.ts';

/** The dependencies that the HTTP routes and the socket handlers share. */
export interface Services {
  engine: Engine;
  store: SqlStore;
  log: Logger;
  rates: RateLimits;
  origins: Origins;
  metrics: Metrics;
  listening: Listening;
  /** Stops the server. Only one on a teacher's own laptop has this. */
  stopLaptop?: () => void;
}
