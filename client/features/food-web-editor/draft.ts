// The web that this screen is working on. Nobody else sees it until it is started, and it outlasts a reload.

import { computed, type ReadonlySignal } from '@preact/signals';
import { dequal } from 'dequal';
import { checkStart, withChangesSince, withParams } from '../../../shared/models/ecosystem/parameters.ts';
import { readEcosystem } from '../../../shared/models/ecosystem/read.ts';
import { withSensibleTraits } from '../../../shared/models/ecosystem/suggest.ts';
import type { Ecosystem } from '../../../shared/models/ecosystem/web.ts';
import { NEWEST_VERSION } from '../../../shared/models/ecosystem/web.ts';
import type { Params } from '../../../shared/models/parameters.ts';
import { groundCode } from '../../../shared/models/scene.ts';
import { pluralTerm } from '../../../shared/models/terms.ts';
import { MAIN } from '../../../shared/protocol/codes.ts';
import { t } from '../../../shared/text/message.ts';
import { recallJson, remember } from '../../connection/memory.ts';
import { currentRoute } from '../../connection/paths.ts';
import { personal } from '../../connection/profile.ts';
import { reasonFor } from '../../controls/toasts.tsx';
import type { RoomClient } from '../room/room-client.ts';
import { roomSignal } from '../room/room-signal.ts';

interface Draft {
  web: Ecosystem;
  /** The ids of the species whose traits are still derived from their place in the web. */
  fresh: string[];
  /** The room's web, as JSON, when the draft was begun. */
  from: string;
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

const originIn = ({ model }: RoomClient): string => JSON.stringify(model.value.data?.value);

/** True when the room has gone to another web since the draft was begun. */
export const isLeftBehind = (room: RoomClient): boolean =>
  stored.value !== undefined && stored.value.from !== originIn(room);

/** The validated draft, ready to start, or else what is wrong with it. */
export const checkedDraft = computed((): { web?: Ecosystem; fault?: string } => {
  if (!stored.value) return {};
  const unfed = stored.value.web.species.find((one) => one.kind === 'animal' && Object.keys(one.eats).length === 0);
  if (unfed) return { fault: t('web.speciesNeedsFood', { species: pluralTerm(unfed) }) };
  try {
    const web = withSensibleTraits(readEcosystem(stored.value.web), stored.value.fresh);
    checkStart(web);
    return { web };
  } catch (error) {
    return { fault: reasonFor(error) };
  }
});

/** Returns the room's own web, with its current and pending settings. */
export function roomsWeb({ model, chosenParams }: RoomClient): Ecosystem {
  return withParams(model.value.data?.value as Ecosystem, chosenParams.value);
}

/** Returns the room's web, with a map of any water, barriers and shade that have been painted. */
export function roomsWebAsPainted(room: RoomClient): Ecosystem {
  const { model, world, params, run } = room.frame.peek();
  const [signs = '', atFirst] = [world, model.create(params, run.seed)].map((one) => {
    const { terrain = [], shade } = one.ground?.() ?? {};
    const landAt = (square: number): string =>
      shade?.squares[square] === 0 ? 'o' : shade?.squares[square] === 100 ? 'x' : '.';
    return Array.from(terrain, (code, square) =>
      code === groundCode('water') ? '~' : code === groundCode('barrier') ? '#' : landAt(square),
    ).join('');
  });
  if (signs === atFirst) return roomsWeb(room);
  return { ...roomsWeb(room), map: signs.match(new RegExp(`.{${world.size}}`, 'g')) ?? [] };
}

/** Changes the draft, which starts as the room's own web. */
export function edit(
  room: RoomClient,
  change: (web: Ecosystem) => Ecosystem,
  fresh = (ids: string[]): string[] => ids,
): void {
  const draft = stored.value ?? {
    web: roomsWebAsPainted(room),
    fresh: [],
    from: originIn(room),
    settings: room.chosenParams.value,
  };
  setDraft({ ...draft, web: { ...change(draft.web), version: NEWEST_VERSION }, fresh: fresh(draft.fresh) });
}

/** Takes settings that were changed in the room into the draft, so that starting it does not put them back. */
export function followRoom(room: RoomClient): void {
  const draft = stored.value;
  const settings = room.chosenParams.value;
  if (!draft?.settings || isLeftBehind(room) || dequal(draft.settings, settings)) return;
  setDraft({ ...draft, web: withChangesSince(draft.web, draft.settings, settings), settings });
}

export async function start(room: RoomClient, web: Ecosystem): Promise<boolean> {
  const { ok } = await room.send({ type: 'loadBoard', grid: JSON.stringify(web) });
  if (ok) setDraft(undefined);
  return ok;
}
