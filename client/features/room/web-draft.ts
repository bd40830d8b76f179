// The food web that this screen is working on. Nobody else sees it until it is started, and it outlasts a reload.

import type { ReadonlySignal } from '@preact/signals';
import type { Ecosystem } from '../../../shared/models/ecosystem/web.ts';
import type { Params } from '../../../shared/models/parameters.ts';
import { MAIN } from '../../../shared/protocol/codes.ts';
import { recallJson, remember } from '../../connection/memory.ts';
import { currentRoute } from '../../connection/paths.ts';
import { personal } from '../../connection/profile.ts';
import { roomSignal } from './room-signal.ts';

interface Draft {
  web: Ecosystem;
  /** The ids of the species whose traits are still derived from their place in the web. */
  fresh: string[];
  /** The room's web, as JSON, when the draft was begun. A draft that began as an empty place has none. */
  from?: string;
  /** The percent of the board that was water, before any was added or taken for a species that needed it. */
  water?: number;
  /** The room's settings when the draft was last synchronised with them. */
  settings?: Params;
}

const key = (): string => personal(`web ${currentRoute().replace(`/r/${MAIN}`, '/')}`);
const stored = roomSignal(() => recallJson<Draft>(key()));

export const ownDraft = stored as ReadonlySignal<Draft | undefined>;

export function setDraft(changed: Draft | undefined): void {
  stored.value = changed;
  remember(key(), changed && JSON.stringify(changed));
}
