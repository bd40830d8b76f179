// Begins, checks, changes and starts this screen's draft of a web.

import { computed } from '@preact/signals';
import { dequal } from 'dequal';
import { ecosystem } from '../../../shared/models/ecosystem/index.ts';
import { checkStart, withChangesSince, withParams } from '../../../shared/models/ecosystem/parameters.ts';
import { readEcosystem } from '../../../shared/models/ecosystem/read.ts';
import { withHabitats } from '../../../shared/models/ecosystem/reshaping.ts';
import { withSensibleTraits } from '../../../shared/models/ecosystem/suggest.ts';
import type { Ecosystem } from '../../../shared/models/ecosystem/web.ts';
import { NEWEST_VERSION, UNNAMED } from '../../../shared/models/ecosystem/web.ts';
import { groundCode } from '../../../shared/models/scene.ts';
import { pluralTerm, singularTerm } from '../../../shared/models/terms.ts';
import { t } from '../../../shared/text/message.ts';
import { reasonFor } from '../../controls/toasts.tsx';
import type { RoomClient } from '../room/room-client.ts';
import { ownDraft, setDraft } from '../room/web-draft.ts';
import { hasTeachersThings } from '../teacher/teacher-state.ts';
import { keepWorld } from './keep-world.ts';

const idsIn = ({ species }: Ecosystem): string => species.map(({ id }) => id).join();

/** Whether a web has a ready world's name and species. */
const isReadyMade = (web: Ecosystem): boolean =>
  ecosystem.presets.some(({ name, data }) => name === web.name && idsIn(data as Ecosystem) === idsIn(web));

const originIn = ({ model }: RoomClient): string => JSON.stringify(model.value.data?.value);

/** True when the room has gone to another web since the draft was begun. */
export const isLeftBehind = (room: RoomClient): boolean =>
  ownDraft.value?.from !== undefined && ownDraft.value.from !== originIn(room);

/** True when the draft began as an empty place, and not as the room's web. */
export const isFromScratch = (): boolean => ownDraft.value !== undefined && ownDraft.value.from === undefined;

/** Returns the world that is being edited, which a kept copy may replace. A draft from scratch has none. */
export const editedWorld = ({ model }: RoomClient): Ecosystem | undefined =>
  isFromScratch() ? undefined : (model.value.data?.value as Ecosystem | undefined);

/** The validated draft, ready to start, or else what is wrong with it. */
export const checkedDraft = computed((): { web?: Ecosystem; fault?: string } => {
  if (!ownDraft.value) return {};
  const { species } = ownDraft.value.web;
  if (species.length === 0) return { fault: t('web.addFirstPlant') };
  const twin = species.find((one, at) =>
    species.slice(0, at).some(({ name }) => name.toLowerCase() === one.name.toLowerCase()),
  );
  if (twin) return { fault: t('web.sameName', { name: singularTerm(twin) }) };
  const unfed = species.find((one) => one.kind === 'animal' && Object.keys(one.eats).length === 0);
  if (unfed) return { fault: t('web.speciesNeedsFood', { species: pluralTerm(unfed) }) };
  try {
    const web = withSensibleTraits(readEcosystem(ownDraft.value.web), ownDraft.value.fresh);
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

/** Returns the room's web, with a map if any ground has been painted. `keepsShores` also maps randomly placed water. */
export function roomsWebAsPainted(room: RoomClient, keepsShores = false): Ecosystem {
  const { model, world, params, run } = room.frame.peek();
  const [signs = '', atFirst] = [world, model.create(params, run.seed)].map((one) => {
    const { terrain = [], shade } = one.ground?.() ?? {};
    const landAt = (square: number): string =>
      shade?.squares[square] === 0 ? 'o' : shade?.squares[square] === 100 ? 'x' : '.';
    return Array.from(terrain, (code, square) =>
      code === groundCode('water') ? '~' : code === groundCode('barrier') ? '#' : landAt(square),
    ).join('');
  });
  const hasChanceWater = !roomsWeb(room).map && signs.includes('~') && signs.includes('.');
  if (signs === atFirst && !(keepsShores && hasChanceWater)) return roomsWeb(room);
  return { ...roomsWeb(room), map: signs.match(new RegExp(`.{${world.size}}`, 'g')) ?? [] };
}

/**
 * Changes the draft, which starts as the room's own web. `fresh` updates the list of species whose traits are still
 * suggested automatically.
 */
export function editDraft(
  room: RoomClient,
  change: (web: Ecosystem) => Ecosystem,
  fresh = (ids: string[]): string[] => ids,
): void {
  const draft: NonNullable<typeof ownDraft.value> = ownDraft.value ?? {
    web: roomsWebAsPainted(room),
    fresh: [],
    from: originIn(room),
    settings: room.chosenParams.value,
  };
  const { water = draft.web.water } = draft;
  const web = withHabitats({ ...change(draft.web), water, version: NEWEST_VERSION });
  // A ready world that gains or loses a species is no longer that world.
  const isRenamed = web.species.length !== draft.web.species.length && isReadyMade(draft.web);
  setDraft({ ...draft, water, web: isRenamed ? { ...web, name: UNNAMED } : web, fresh: fresh(draft.fresh) });
}

/** Takes settings that were changed in the room into the draft, so that starting it does not put them back. */
export function followRoom(room: RoomClient): void {
  const draft = ownDraft.value;
  const settings = room.chosenParams.value;
  if (!draft?.settings || isLeftBehind(room) || dequal(draft.settings, settings)) return;
  const web = withChangesSince(draft.web, draft.settings, settings);
  setDraft({ ...draft, web, settings, ...(web.water !== draft.web.water && { water: web.water }) });
}

/** Loads a web into the room, and returns whether that succeeded. A teacher's own web is also added to their worlds. */
export async function startWeb(room: RoomClient, web: Ecosystem): Promise<boolean> {
  const earlier = editedWorld(room);
  const { ok } = await room.send({ type: 'loadBoard', grid: JSON.stringify(web) });
  if (ok) setDraft(undefined);
  if (ok && (room.view.value.you.host || hasTeachersThings()) && !isReadyMade(web)) await keepWorld(web, earlier);
  return ok;
}
