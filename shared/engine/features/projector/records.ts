import type { Projection } from '../../../protocol/projection.ts';
import type { Classroom } from '../../core/classroom.ts';
import { type Key, STATE } from '../../storage/records.ts';

/** What the class's projector shows. Each act of the host that the class should look at replaces it. */
export const PROJECTION = `${STATE}projection` as Key<Projection>;

/** Returns the value that shows the board, even if a round's results are up just now. */
export function boardProjection({ state, rooms }: Classroom): Projection {
  const overResults = rooms.peek(state.code)?.timeline.replay.world.players?.justOver;
  return { shows: 'board', ...(overResults && { overResults }) };
}
