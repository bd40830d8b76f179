import type { Directory } from '../classes/directory.ts';
import type { Services } from '../rooms/services.ts';
import type { Listening } from './addresses.ts';
import type { Guards } from './guards.ts';
import type { Metrics } from './metrics.ts';
import type { Visitors } from './visitors.ts';

/** What the routes and the sockets both work with. */
export interface Gateway {
  services: Services;
  directory: Directory;
  guards: Guards;
  visitors: Visitors;
  metrics: Metrics;
  listening: Listening;
}
