// Lazy loads ecosystems and their pictures when a room needs them, to keep them out of the first load.

import { GIVEN_MODELS } from '../../../shared/models/given.ts';
import { modelOf } from '../../../shared/models/lookup.ts';
import type { Model } from '../../../shared/models/model.ts';
import type { Keyframe } from '../../../shared/protocol/events.ts';
import { hasSprite, isDrawable, loadImages } from '../../board/sprites.ts';

/** The models that this page has loaded so far. */
export const models: Model[] = [...GIVEN_MODELS];

const picturesIn = (run: Keyframe['run']): string[] =>
  run.data ? modelOf(models, run).species.map(({ id, picture = id }) => picture) : [];

/** Each ready-made ecosystem has an otter or a wolf, which selects the small set of pictures that it needs. */
const ART: Record<string, () => Promise<unknown>> = {
  otter: () => import('../../board/water-art.ts'),
  wolf: () => import('../../board/land-art.ts'),
};

export function isReadyFor(run: Keyframe['run']): boolean {
  return models.some(({ id }) => id === run.model) && picturesIn(run).every(isDrawable);
}

export async function fetchFor(run: Keyframe['run']): Promise<void> {
  const { MODELS } = await import('../../../shared/models/index.ts');
  models.splice(0, models.length, ...MODELS);
  const pictures = picturesIn(run);
  await Promise.all(pictures.map((picture) => ART[picture]?.()));
  if (!pictures.every(hasSprite)) await import('../../board/palette-art.ts');
  await loadImages();
}
