import { decodeText, isJsonFile } from '../../shared/grids/decode.ts';
import { writeGrid } from '../../shared/grids/write.ts';
import { MODELS } from '../../shared/models/index.ts';
import { modelNamed, modelOfFile, modelOfGrid } from '../../shared/models/lookup.ts';
import type { Model, World } from '../../shared/models/model.ts';
import { MAX_SIZE } from '../../shared/models/parameters.ts';
import { valuesOf, withGaps } from '../../shared/models/series.ts';
import { checkNotOverruled, countsByName, modelOfPreset } from '../../shared/models/setup.ts';
import { fromRunFile } from '../../shared/runs/file.ts';
import { Replay } from '../../shared/runs/replay.ts';
import type { Run } from '../../shared/runs/run.ts';
import { startRun } from '../../shared/runs/start.ts';
import { populationsColumns, populationsRow } from '../../shared/runs/tables.ts';
import { csvLine } from '../../shared/text/table.ts';
import { OperatorError } from '../operator-error.ts';
import { systemSecrets } from '../secrets.ts';
import { pairs } from './arguments.ts';
import { readFileJson, readInput, worldGiven } from './input.ts';
import { Output } from './output.ts';

const DEFAULT_MODEL = 'plain';

export interface RunOptions {
  cycles?: number;
  model?: string;
  preset?: string;
  seed?: number;
  set?: string[];
  format: keyof typeof EACH_TICK;
}

interface Job {
  model: Model;
  run: Run;
  ticks: number;
}

const EACH_TICK = {
  grid: (): string => '',
  csv: ({ tick, model, world }: Replay): string => csvLine(populationsRow(model, tick, valuesOf(model, world))),
  jsonl: ({ tick, model, world }: Replay): string =>
    `${JSON.stringify({ tick, counts: countsByName(model, world.counts), ...extrasByName(model, world), ...world.details() })}\n`,
};

export async function run(file: string | undefined, options: RunOptions): Promise<void> {
  const text = file === undefined ? undefined : decodeText(await readInput(file));
  const json = text !== undefined && isJsonFile(text) ? readFileJson(text) : undefined;
  const world = modelOfFile(MODELS, json);
  const job = json !== undefined && !world ? savedRun(json, options) : newRun(world ?? text, options);
  const replay = new Replay(job.model, job.run);
  const output = new Output(job.ticks, 'cycles');
  if (options.format === 'csv') output.add(csvLine(populationsColumns(job.model)));
  for (;;) {
    if (output.add(EACH_TICK[options.format](replay))) await output.flush(replay.tick);
    if (replay.tick === job.ticks) break;
    replay.step();
  }
  if (options.format === 'grid') output.add(writeGrid(replay.world.grid()));
  await output.flush();
}

function savedRun(file: unknown, options: RunOptions): Job {
  const saved = fromRunFile(MODELS, file, MAX_SIZE);
  const clash = (['preset', 'seed', 'set'] as const).find((flag) => options[flag] !== undefined);
  if (clash || (options.model ?? saved.model.id) !== saved.model.id) {
    throw new OperatorError('bad-parameter', `A saved run replays exactly, so --${clash ?? 'model'} cannot change it.`);
  }
  return { ...saved, ticks: options.cycles ?? saved.ticks };
}

function newRun(given: Model | string | undefined, { cycles, preset, seed, ...options }: RunOptions): Job {
  const grid = typeof given === 'string' ? given : undefined;
  const named =
    typeof given === 'object'
      ? worldGiven(given, { preset, ...options })
      : modelNamed(MODELS, options.model ?? DEFAULT_MODEL);
  const model = modelOfPreset(grid === undefined || options.model ? named : modelOfGrid(MODELS, grid, named), preset);
  const params = pairs('--set', options.set);
  const started = startRun(model, { seed: seed ?? systemSecrets.newSeed(), preset, params, grid }, MAX_SIZE);
  checkNotOverruled(model, params, started.run.params);
  if (cycles === undefined) throw new OperatorError('bad-parameter', 'Say how many ticks to run, such as --cycles 10.');
  for (const warning of started.warnings) process.stderr.write(`wildlife: Warning: ${warning}\n`);
  if (seed === undefined && (grid === undefined || model.stepsByChance))
    process.stderr.write(`seed: ${started.run.seed}\n`);
  return { model, run: started.run, ticks: cycles };
}

function extrasByName(model: Model, world: World): { series?: Record<string, number | null | undefined> } {
  const extras = withGaps(model, valuesOf(model, world)).slice(model.species.length);
  return model.extraSeries
    ? { series: Object.fromEntries(model.extraSeries.map(({ id }, at) => [id, extras[at]])) }
    : {};
}
