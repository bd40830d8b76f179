import { z } from 'zod';
import { modelNamed } from '../models/index.ts';
import type { Model } from '../models/model.ts';
import { whole } from '../models/parameters.ts';
import { listOf, natural, naturals, paramsSchema, parse, word } from '../protocol/parse.ts';
import { Refusal } from '../refusal.ts';
import { message } from '../text/message.ts';
import { checkEdit } from './replay.ts';
import type { Run } from './run.ts';
import { startRun } from './start.ts';

const FORMAT = 'wildlife-run';
const VERSION = 1;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });

const fileSchema = headerSchema.extend({
  model: word,
  seed: natural,
  ticks: natural,
  /** The tick that was on screen, if that was not the newest. */
  tick: natural.optional(),
  params: paramsSchema,
  grid: z.string().nullable(),
  changes: listOf(
    z.discriminatedUnion('type', [
      z.object({ tick: natural, type: z.literal('params'), values: paramsSchema }),
      z.object({ tick: natural, type: z.literal('paint'), squares: naturals(), species: word.nullable() }),
    ]),
  ),
});

export type RunFile = z.infer<typeof fileSchema>;

export function toRunFile({ model, seed, params, grid, changes }: Run, ticks: number, tick = ticks): RunFile {
  return { format: FORMAT, version: VERSION, model, seed, ticks, ...(tick < ticks && { tick }), params, grid, changes };
}

export function fromRunFile(
  models: readonly Model[],
  data: unknown,
  maxSize: number,
): { model: Model; run: Run; ticks: number; tick?: number } {
  const { version } = parse(headerSchema, data, message('input.runFile'), 'bad-run-file');
  if (version > VERSION) {
    throw new Refusal('bad-run-file', 'runFile.newer', { version });
  }
  const file = parse(fileSchema, data, message('input.runFile'), 'bad-run-file');
  if (file.tick !== undefined && file.tick > file.ticks) {
    throw new Refusal('bad-run-file', 'refused.tickNotReached', { tick: file.tick, head: file.ticks });
  }
  const model = modelNamed(models, file.model);
  const { run } = startRun(model, file, maxSize);
  let earliest = 0;
  for (const change of file.changes) {
    if (change.tick < earliest || change.tick > file.ticks) {
      throw new Refusal('bad-run-file', 'runFile.outOfOrder', { tick: change.tick });
    }
    checkEdit(model, whole(run.params, 'size'), change);
    earliest = change.tick;
  }
  return { model, run: { ...run, changes: file.changes }, ticks: file.ticks, tick: file.tick };
}
