import type { GridInput } from '../grids/grid.ts';
import { readGrid } from '../grids/read.ts';
import { writeGrid } from '../grids/write.ts';
import type { Model } from '../models/model.ts';
import type { Params } from '../models/parameters.ts';
import { checkSeed, modelOfPreset, resolveParams } from '../models/setup.ts';
import { Refusal } from '../refusal.ts';
import { inWords, type Message } from '../text/message.ts';
import type { Run } from './run.ts';

export interface RunRequest {
  seed: number;
  preset?: string;
  params?: Params;
  grid?: GridInput | null;
}

/** Warnings about a board that was odd but was still loaded, in English and as messages. */
export interface Warnings {
  warnings: string[];
  warningMessages: Message[];
}

/** Checks what a user asked for and makes a run of it. */
export function startRun(named: Model, request: RunRequest, maxSize: number): { model: Model; run: Run } & Warnings {
  const model = modelOfPreset(named, request.preset);
  if (model.data && request.grid != null) throw new Refusal('bad-grid', 'grid.notForWebs');
  const grid = request.grid == null ? undefined : readGrid(request.grid, model.notation, maxSize);
  const params = resolveParams(model, { preset: request.preset, params: request.params, grid }, maxSize);
  const warningMessages = (grid && model.warningMessages?.(grid, params)) ?? [];
  const made = { model: model.id, ...(model.data && { data: model.data.value }) };
  return {
    model,
    run: { ...made, seed: checkSeed(request.seed), params, grid: grid ? writeGrid(grid) : null, changes: [] },
    ...warningsOf(warningMessages),
  };
}

export function warningsOf(warningMessages: Message[]): Warnings {
  return { warnings: warningMessages.map(inWords), warningMessages };
}
