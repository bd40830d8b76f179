// The package's whole public surface.

import type { Grid, GridInput } from './grids/grid.ts';
import { readGrid as readInNotation } from './grids/read.ts';
import { MODELS } from './models/index.ts';
import { modelOfGrid } from './models/lookup.ts';
import type { Model } from './models/model.ts';
import { plain } from './models/plain/index.ts';

export { writeGrid } from './grids/write.ts';
export { ecosystem, ecosystemFrom } from './models/ecosystem/index.ts';
export { Animal as FoodChainAnimal } from './models/food-chain/animal.ts';
export { Bird } from './models/food-chain/bird.ts';
export { Cricket } from './models/food-chain/cricket.ts';
export { Frog } from './models/food-chain/frog.ts';
export { Hunter } from './models/food-chain/hunter.ts';
export { foodChain } from './models/food-chain/index.ts';
export { Mouse } from './models/food-chain/mouse.ts';
export { Snake } from './models/food-chain/snake.ts';
export type { StartOptions, World } from './models/model.ts';
export type { Params } from './models/parameters.ts';
export { Animal, type MyAge } from './models/plain/animal.ts';
export { Badger, Empty, Fox, Grass, Rabbit } from './models/plain/life-forms.ts';
export { type Census, Living } from './models/plain/living.ts';
export { Plain } from './models/plain/plain.ts';
export { type Grid, type Model, plain };

/** Reads a board of `model`, or of whichever model its letters belong to. Throws an error that names line and cause. */
export function readGrid(input: GridInput, model: Model = modelOfGrid(MODELS, input, plain)): Grid {
  return readInNotation(input, model.notation);
}
