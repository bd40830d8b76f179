import { foodChain } from './food-chain/index.ts';
import type { Model } from './model.ts';
import { plain } from './plain/index.ts';

/** The two models with fixed rules. The page starts with these, and fetches the rest when a room needs one. */
export const GIVEN_MODELS: readonly Model[] = [foodChain, plain];
