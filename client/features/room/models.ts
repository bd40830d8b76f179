// Lazy loads ecosystems and their pictures when a room needs them, to keep them out of the first load.

import { GIVEN_MODELS } from '../../../shared/models/given.ts';
import { modelOf } from '../../../shared/models/lookup.ts';
import type { Model } from '../../../shared/models/model.ts';
import type { Keyframe } from '../../../shared/protocol/events.ts';
import { fetchArt } from '../../board/fetch-art.ts';
import { isDrawable, loadImages } from '../../board/sprites.ts';

/** The models that this page has loaded so far. */
export const models: Model[] = [...GIVEN_MODELS];

const picturesIn = (run: Keyframe['run']): string[] =>
  run.data ? modelOf(models, run).species.map(({ id, picture = id }) => picture) : [];

export function isReadyFor(run: Keyframe['run']): boolean {
  return models.some(({ id }) => id === run.model) && picturesIn(run).every(isDrawable);
}

export async function fetchFor(run: Keyframe['run']): Promise<void> {
  const { MODELS } = await import('../../../shared/models/index.ts');
  models.splice(0, models.length, ...MODELS);
  await fetchArt(picturesIn(run));
  await loadImages();
}
