// Reads the board that a lesson's step opens on, which is a world at its start or a saved moment.

import { z } from 'zod';
import { missingFormat } from '../grids/formats.ts';
import { modelNamed, modelOfFile } from '../models/lookup.ts';
import type { Model } from '../models/model.ts';
import { MAX_ROOM_SIZE } from '../models/parameters.ts';
import { checkNotOverruled } from '../models/setup.ts';
import { natural, paramsSchema, parse, word } from '../protocol/parse.ts';
import { Refusal } from '../refusal.ts';
import { message } from '../text/message.ts';
import { fromRunFile, toRunFile } from './file.ts';
import type { Run } from './run.ts';
import { startRun } from './start.ts';

/** A saved moment may be no later than this tick, since it is replayed while a class waits. */
const LATEST_TICK = 10_000;

/** The default seed is fixed, so that a lesson is the same every time that it is taught. */
const USUAL_SEED = 1;

export const startFields = {
  model: word,
  preset: word.optional(),
  seed: z.number().optional(),
  params: paramsSchema.optional(),
  grid: z.string().optional(),
};

const requestSchema = z.strictObject({ ...startFields, ticks: natural.default(0), changes: z.unknown().default([]) });

export interface Opening {
  model: Model;
  /** The run, without any changes after `ticks`. */
  run: Run;
  ticks: number;
}

export function readOpening(models: readonly Model[], world: object): Opening {
  const made = modelOfFile(models, world);
  if (made) return { model: made, run: startRun(made, { seed: USUAL_SEED }, MAX_ROOM_SIZE).run, ticks: 0 };
  const saved = fromRunFile(models, 'format' in world ? world : asRunFile(models, world), MAX_ROOM_SIZE);
  const { model, run, tick: ticks = saved.ticks } = saved;
  if (ticks > LATEST_TICK) throw new Refusal('too-large', 'limit.moment', { limit: LATEST_TICK });
  return { model, run: { ...run, changes: run.changes.filter(({ tick }) => tick <= ticks) }, ticks };
}

function asRunFile(models: readonly Model[], world: object): object {
  const mistake = 'model' in world ? undefined : missingFormat({ ...world });
  if (mistake) throw new Refusal('bad-request', 'invalid.whole', { what: message('input.stepsWorld'), mistake });
  const { ticks, changes, seed = USUAL_SEED, ...asked } = parse(requestSchema, world, message('input.stepsWorld'));
  const { model, run } = startRun(modelNamed(models, asked.model), { ...asked, seed }, MAX_ROOM_SIZE);
  checkNotOverruled(model, asked.params ?? {}, run.params);
  return { ...toRunFile(run, ticks), changes };
}
