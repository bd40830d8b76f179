// Fetches a model and its pictures when a room needs them, so that the first load has only the room's own.

import { modelOf } from '../../../shared/models/lookup.ts';
import type { Model } from '../../../shared/models/model.ts';
import type { Keyframe } from '../../../shared/protocol/events.ts';
import { fetchArt } from '../../board/fetch-art.ts';
import { isDrawable, loadImages } from '../../board/sprites.ts';

/** The models that this page has loaded so far. */
export const models: Model[] = [];

const picturesIn = (run: Keyframe['run']): string[] =>
  run.data ? modelOf(models, run).species.map(({ id, picture = id }) => picture) : [];

export function isReadyFor(run: Keyframe['run']): boolean {
  return models.some(({ id }) => id === run.model) && picturesIn(run).every(isDrawable);
}

export async function fetchFor(run: Keyframe['run']): Promise<void> {
  const fetched = run.data
    ? [(await import('../../../shared/models/ecosystem/index.ts')).ecosystem]
    : (await import('../../../shared/models/given.ts')).GIVEN_MODELS;
  models.push(...fetched.filter((model) => !models.includes(model)));
  await fetchArt(picturesIn(run));
  await loadImages();
}
