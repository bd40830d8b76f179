import type { GridInput } from '../grids/grid.ts';
import { likeness } from '../grids/read.ts';
import { Refusal } from '../refusal.ts';
import { unknownName } from '../text/phrases.ts';
import { foodChain } from './food-chain/index.ts';
import type { Model } from './model.ts';
import { plain } from './plain/index.ts';

/** Every model, in the order that the page offers them. Room `main` starts with the first. */
export const MODELS: readonly Model[] = [foodChain, plain];

export function modelNamed(models: readonly Model[], id: string): Model {
  const model = models.find((candidate) => candidate.id === id);
  if (model) return model;
  const known = models.map((candidate) => candidate.id);
  throw new Refusal('bad-parameter', 'unknown.model', unknownName(id, known));
}

/** The model whose board `input` most looks like, so that even a faulty board is judged by the right letters. */
export function modelOfGrid(models: readonly Model[], input: GridInput, fallback: Model): Model {
  const score = (model: Model): number => likeness(input, model.notation);
  return models.reduce((best, model) => (score(model) > score(best) ? model : best), fallback);
}
