// This module is the package's whole public API.

import { type Model, type World, withEnglish } from './english-model.ts';
import type { Grid, GridInput } from './grids/grid.ts';
import { readGrid as readInNotation } from './grids/read.ts';
import * as ecosystems from './models/ecosystem/index.ts';
import { foodChain as foodChainModel } from './models/food-chain/index.ts';
import { MODELS } from './models/index.ts';
import { modelOfGrid } from './models/lookup.ts';
import { plain as plainModel } from './models/plain/index.ts';

export { writeGrid } from './grids/write.ts';
export { Animal as FoodChainAnimal } from './models/food-chain/animal.ts';
export { Bird } from './models/food-chain/bird.ts';
export { Cricket } from './models/food-chain/cricket.ts';
export { Frog } from './models/food-chain/frog.ts';
export { Hunter } from './models/food-chain/hunter.ts';
export { Mouse } from './models/food-chain/mouse.ts';
export { Snake } from './models/food-chain/snake.ts';
export type { StartOptions } from './models/model.ts';
export type { Params } from './models/parameters.ts';
export { Animal, type MyAge } from './models/plain/animal.ts';
export { Badger, Empty, Fox, Grass, Rabbit } from './models/plain/life-forms.ts';
export { type Census, Living } from './models/plain/living.ts';
export { Plain } from './models/plain/plain.ts';
export { readTable } from './real-data/read-table.ts';
export type { Grid, Model, World };

export const plain: Model = withEnglish(plainModel);
export const foodChain: Model = withEnglish(foodChainModel);
export const ecosystem: Model = withEnglish(ecosystems.ecosystem);

/** Returns the model of an ecosystem file. A faulty file throws an error that names the species and the cause. */
export function ecosystemFrom(file: unknown): Model {
  return withEnglish(ecosystems.ecosystemFrom(file));
}

/** Reads a board of `model`, or of the model that its letters suggest. An error names the line and the cause. */
export function readGrid(
  input: GridInput,
  model: Pick<Model, 'notation'> = modelOfGrid(MODELS, input, plainModel),
): Grid {
  return readInNotation(input, model.notation);
}
