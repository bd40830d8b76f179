import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { decodeText, isJsonFile } from '../../shared/grids/decode.ts';
import { checkFormat } from '../../shared/grids/formats.ts';
import { MODELS } from '../../shared/models/index.ts';
import { modelNamed, modelOfFile } from '../../shared/models/lookup.ts';
import type { Model } from '../../shared/models/model.ts';
import { MAX_SIZE, type Params } from '../../shared/models/parameters.ts';
import { checkSeed, modelOfPreset, resolveParams } from '../../shared/models/setup.ts';
import { trialsColumns } from '../../shared/runs/tables.ts';
import { csvLine } from '../../shared/text/table.ts';
import { quoted } from '../../shared/text/wording.ts';
import { OperatorError } from '../operator-error.ts';
import { list, pairs, splitPair } from './arguments.ts';
import { readFileJson, readInput, worldGiven } from './input.ts';
import { Output } from './output.ts';
import type { RowTask } from './sweep-worker.ts';

export interface SweepOptions {
  model?: string;
  cycles: number;
  seeds: string;
  means?: boolean;
  preset?: string;
  set?: string[];
  vary?: string[];
  workers?: number;
}

type Axis = [key: string, values: (number | string)[]];

export async function sweep(file: string | undefined, options: SweepOptions): Promise<void> {
  const { preset, cycles: ticks, workers = availableParallelism() } = options;
  const model = await modelToSweep(file, options);
  const seeds = list('--seeds', options.seeds).map((seed) => checkSeed(typeof seed === 'number' ? seed : Number.NaN));
  const fixed = pairs('--set', options.set);
  const axes = axesOf(options.vary ?? [], fixed);
  const resolve = (params: Params): Params => resolveParams(model, { preset, params }, MAX_SIZE);
  // Every combination is checked before any is run, so that a mistake does not cut a long sweep short.
  let total = 0;
  for (const params of combinations(axes, fixed)) {
    resolve(params);
    total += seeds.length;
  }

  const filename = new URL('sweep-worker.js', import.meta.url).href;
  const pool = new Piscina<RowTask, string>({ filename, minThreads: Math.min(workers, total), maxThreads: workers });
  const output = new Output(total, 'runs');
  // Rows are written in the order that the runs were queued, whichever worker finishes first.
  const running: Promise<string>[] = [];
  let done = 0;
  const writeOldest = async (): Promise<void> => {
    const row = await running.shift();
    done++;
    if (output.add(row ?? '')) await output.flush(done);
  };
  output.add(csvLine(trialsColumns(model, options.means)));
  for (const params of combinations(axes, fixed)) {
    const start = { model: model.id, data: model.data?.value, params: resolve(params), grid: null, changes: [] };
    for (const seed of seeds) {
      if (running.push(pool.run({ run: { ...start, seed }, ticks, means: options.means })) >= workers * 8)
        await writeOldest();
    }
  }
  while (running.length > 0) await writeOldest();
  await output.flush();
  await pool.destroy();
}

async function modelToSweep(file: string | undefined, options: SweepOptions): Promise<Model> {
  if (file === undefined) {
    if (options.model === undefined) throw new OperatorError('bad-parameter', 'Give an ecosystem file, or a --model.');
    return modelOfPreset(modelNamed(MODELS, options.model), options.preset);
  }
  const text = decodeText(await readInput(file));
  const json = isJsonFile(text) ? readFileJson(text) : undefined;
  const world = modelOfFile(MODELS, json);
  if (!world) checkFormat(json, 'wildlife-ecosystem', 'bad-parameter');
  if (!world) throw new OperatorError('bad-parameter', `${quoted(file, 200)} is not an ecosystem file.`);
  return worldGiven(world, options);
}

function axesOf(texts: string[], fixed: Params): Axis[] {
  const axes = texts
    .map((text) => splitPair('--vary', text))
    .map(([key, values]): Axis => [key, list('--vary', values)]);
  const keys = [...Object.keys(fixed), ...axes.map(([key]) => key)];
  const twice = keys.find((key, place) => keys.indexOf(key) !== place);
  if (twice) throw new OperatorError('bad-parameter', `${twice} is given twice. List all its values in one --vary.`);
  return axes;
}

/** Yields every combination of the axes' values (their Cartesian product). The first axis changes slowest. */
function* combinations([axis, ...rest]: Axis[], chosen: Params): Generator<Params> {
  if (!axis) yield chosen;
  else for (const value of axis[1]) yield* combinations(rest, { ...chosen, [axis[0]]: value });
}
