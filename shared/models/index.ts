import { ecosystem } from './ecosystem/index.ts';
import { GIVEN_MODELS } from './given.ts';
import type { Model } from './model.ts';

/** Every model, in the order that the page offers them. Room `main` starts with the first. */
export const MODELS: readonly Model[] = [...GIVEN_MODELS, ecosystem];
