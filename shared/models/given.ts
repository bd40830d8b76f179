import { foodChain } from './food-chain/index.ts';
import type { Model } from './model.ts';
import { plain } from './plain/index.ts';

/** The two models with fixed rules. The page fetches them apart from the ecosystem. */
export const GIVEN_MODELS: readonly Model[] = [foodChain, plain];
