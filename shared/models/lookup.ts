// Finds the model that a name, a run, a file or a board is for.

import type { GridInput } from '../grids/grid.ts';
import { likeness } from '../grids/read.ts';
import { Refusal } from '../refusal.ts';
import { unknownName } from '../text/phrases.ts';
import type { Model, Species } from './model.ts';
import type { Round } from './players.ts';

export function modelNamed(models: readonly Model[], id: string): Model {
  const model = models.find((candidate) => candidate.id === id);
  if (model) return model;
  const known = models.map((candidate) => candidate.id);
  throw new Refusal('bad-parameter', 'unknown.model', unknownName(id, known));
}

/** Returns a run's model, which may be built from the run's own data. */
export function modelOf(models: readonly Model[], { model: id, data }: { model: string; data?: unknown }): Model {
  const model = modelNamed(models, id);
  return model.data ? model.data.read(data) : model;
}

/** Returns the model that a parsed JSON file describes, or undefined if no model has the file's format. */
export function modelOfFile(models: readonly Model[], file: unknown): Model | undefined {
  const format = (file as { format?: unknown } | null)?.format;
  return models.find(({ data }) => data && data.format === format)?.data?.read(file);
}

/** Returns the model whose board `input` most resembles, so even a faulty board is judged by the right letters. */
export function modelOfGrid(models: readonly Model[], input: GridInput, fallback: Model): Model {
  const score = (model: Model): number => likeness(input, model.notation);
  const readers = [fallback, ...models].filter(({ data }) => !data);
  return readers.reduce((best, model) => (score(model) > score(best) ? model : best), readers[0] ?? fallback);
}

/** Returns a key made from the species' ids. Runs with the same key can share a chart. */
export const lineupOf = ({ species }: { species: readonly Species[] }): string => species.map(({ id }) => id).join();

export const animalsOf = ({ species }: Pick<Model, 'species'>): Species[] => species.filter(({ ground }) => !ground);

/** Returns the indexes of the species that can be played: the round's, or every animal if there is no round. */
export function playableSpecies(model: Model, round: Round | undefined): readonly number[] {
  return round?.species ?? animalsOf(model).map((one) => model.species.indexOf(one));
}
