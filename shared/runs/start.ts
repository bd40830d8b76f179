import type { GridInput } from '../grids/grid.ts';
import { readGrid } from '../grids/read.ts';
import { writeGrid } from '../grids/write.ts';
import type { Model } from '../models/model.ts';
import type { Params } from '../models/parameters.ts';
import { checkSeed, resolveParams } from '../models/setup.ts';
import type { Run } from './run.ts';

export interface RunRequest {
  seed: number;
  preset?: string;
  params?: Params;
  grid?: GridInput | null;
}

/** Checks what a user asked for and makes a run of it. */
export function startRun(model: Model, request: RunRequest, maxSize: number): { run: Run; warnings: string[] } {
  const grid = request.grid == null ? undefined : readGrid(request.grid, model.notation, maxSize);
  const params = resolveParams(model, { preset: request.preset, params: request.params, grid }, maxSize);
  return {
    run: { model: model.id, seed: checkSeed(request.seed), params, grid: grid ? writeGrid(grid) : null, changes: [] },
    warnings: (grid && model.warnings?.(grid, params)) ?? [],
  };
}
