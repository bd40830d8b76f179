import { z } from 'zod';
import { checkFormat } from '../grids/formats.ts';
import { DISTURBANCES } from '../models/disturbances.ts';
import { modelOf } from '../models/lookup.ts';
import type { Model } from '../models/model.ts';
import { numberValue } from '../models/parameters.ts';
import { type Adoption, MOST_PLAYERS } from '../models/steering.ts';
import { LONGEST_ROUND } from '../protocol/constants.ts';
import { because, listOf, natural, naturals, paramsSchema, parse, word } from '../protocol/parse.ts';
import { Refusal } from '../refusal.ts';
import { message } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { checkDisturbances, checkEdit } from './edits.ts';
import type { Run } from './run.ts';
import { startRun } from './start.ts';

const FORMAT = 'wildlife-run';
/** Version 2 adds `data`, disturbances and players. A run with none is saved as version 1, for older readers. */
const VERSION = 2;
/** The most species that a round may list, which is more than any model has. */
const MOST_OPEN = 20;

const params = z.strictObject({ type: z.literal('params'), values: paramsSchema });
const paint = z.strictObject({ type: z.literal('paint'), squares: naturals(), species: word.nullable() });
const disturb = z.strictObject({
  type: z.literal('disturb'),
  kind: z.enum(DISTURBANCES),
  species: word.nullable().default(null),
  amount: natural.nullable().default(null),
  gene: word.optional(),
  allele: word.optional(),
  dominant: z.boolean().optional(),
});

export const editSchema = z.discriminatedUnion('type', [params, paint, disturb]);

export const roundFields = {
  species: listOf(word, MOST_OPEN).refine(({ length }) => length > 0, because(message('mistake.empty'))),
  ticks: z.int().min(1).max(LONGEST_ROUND),
  dealt: z.boolean().default(false),
  hunt: z.boolean().optional(),
};

const adoptions = listOf<Adoption>(
  z.tuple([natural.max(MOST_PLAYERS - 1), natural, word.min(1).optional()]),
  MOST_PLAYERS,
);
const moves = z
  .string()
  .max(MOST_PLAYERS)
  .refine((text) => /^[1-9.]*$/.test(text), because(message('mistake.moves')));

const at = z.strictObject({ tick: natural });

export const changeSchema = z.discriminatedUnion('type', [
  at.extend(params.shape),
  at.extend(paint.shape),
  at.extend(disturb.shape),
  at.extend({ type: z.literal('round'), ...roundFields }),
  at.extend({ type: z.literal('endRound') }),
  at.extend({ type: z.literal('adopt'), adopt: adoptions }),
  at.extend({ type: z.literal('steer'), moves, adopt: adoptions.optional() }),
]);

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });

const fileSchema = z.strictObject({
  ...headerSchema.shape,
  model: word,
  data: z.unknown().optional(),
  seed: natural,
  ticks: natural,
  /** The tick that was on screen, if that was not the newest. */
  tick: natural.optional(),
  params: paramsSchema,
  grid: z.string().nullable(),
  changes: listOf(changeSchema),
});

export type RunFile = z.infer<typeof fileSchema>;

export function toRunFile({ model, data, seed, params, grid, changes }: Run, ticks: number, tick = ticks): RunFile {
  const version = data || changes.some(({ type }) => type !== 'params' && type !== 'paint') ? VERSION : 1;
  return {
    format: FORMAT,
    version,
    model,
    ...(data && { data }),
    seed,
    ticks,
    ...(tick < ticks && { tick }),
    params,
    grid,
    changes,
  };
}

export function fromRunFile(
  models: readonly Model[],
  data: unknown,
  maxSize: number,
): { model: Model; run: Run; ticks: number; tick?: number } {
  checkFormat(data, FORMAT, 'bad-run-file');
  const { version } = parse(headerSchema, data, message('input.runFile'), 'bad-run-file');
  if (version > VERSION) {
    throw new Refusal('bad-run-file', 'runFile.newer', { version });
  }
  const file = parse(fileSchema, data, message('input.runFile'), 'bad-run-file');
  if (file.tick !== undefined && file.tick > file.ticks) {
    throw new Refusal('bad-run-file', 'refused.tickNotReached', { tick: file.tick, head: file.ticks });
  }
  const model = modelOf(models, file);
  if (!model.data && file.data != null) {
    const mistake = message('mistake.unknownKey', { key: quoted('data') });
    throw new Refusal('bad-run-file', 'invalid.whole', { what: message('input.runFile'), mistake });
  }
  const { run } = startRun(model, file, maxSize);
  let earliest = 0;
  for (const change of file.changes) {
    if (change.tick < earliest + Number(change.type === 'steer') || change.tick > file.ticks) {
      throw new Refusal('bad-run-file', 'runFile.outOfOrder', { tick: change.tick });
    }
    checkEdit(model, numberValue(run.params, 'size'), change);
    earliest = change.tick;
  }
  checkDisturbances(file.changes);
  return { model, run: { ...run, changes: file.changes }, ticks: file.ticks, tick: file.tick };
}
