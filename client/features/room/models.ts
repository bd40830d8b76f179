import { GIVEN_MODELS } from '../../../shared/models/given.ts';
import type { Model } from '../../../shared/models/model.ts';
import { loadImages } from '../../board/sprites.ts';

/** The models that this page has so far. */
export const models: Model[] = [...GIVEN_MODELS];

/** Ecosystems and their pictures stay out of the first load, until a room turns out to have one. */
export async function fetchModels(): Promise<void> {
  const [{ MODELS }] = await Promise.all([
    import('../../../shared/models/index.ts'),
    import('../../board/palette-art.ts'),
  ]);
  await loadImages();
  models.splice(0, models.length, ...MODELS);
}
