import type { Projection } from '../../../protocol/projection.ts';
import { type Key, STATE } from '../../storage/records.ts';

/** What the class's projector shows. Each act of the host that the class should look at replaces it. */
export const PROJECTION = `${STATE}projection` as Key<Projection>;
