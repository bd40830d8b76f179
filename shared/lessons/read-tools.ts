// Checks the tool that a lesson's step opens, and how the step sets up the graph and the experiment.

import { z } from 'zod';
import type { Model } from '../models/model.ts';
import { type Params, parameterNamed } from '../models/parameters.ts';
import { seriesNamed } from '../models/series.ts';
import { because, listOf, natural, word } from '../protocol/parse.ts';
import { realDataSchema } from '../real-data/read-real-data.ts';
import { Refusal } from '../refusal.ts';
import { checkValuesFit, MEASURES, MOST_REPEATS, MOST_TICKS, MOST_VALUES, measuresOf } from '../runs/experiment.ts';
import { message } from '../text/message.ts';
import { GRAPH_SCALES, STEP_TOOLS, type Step } from './lesson.ts';

const MOST_SERIES = 40;

const span = z.tuple([natural, natural]).refine(([from, to]) => from <= to, because(message('mistake.reversedSpan')));

export const toolFields = {
  tool: z.enum(STEP_TOOLS).optional(),
  graph: z
    .strictObject({
      series: listOf(word, MOST_SERIES).optional(),
      scale: z.enum(GRAPH_SCALES).optional(),
      spans: listOf(span, 2).optional(),
    })
    .optional(),
  experiment: z
    .strictObject({
      key: word,
      from: z.number().optional(),
      to: z.number().optional(),
      steps: z.int().min(2).max(MOST_VALUES).optional(),
      repeats: z.int().min(1).max(MOST_REPEATS).optional(),
      ticks: z.int().min(1).max(MOST_TICKS).optional(),
      measure: z.strictObject({ what: z.enum([...MEASURES, 'gap']), species: word }).optional(),
    })
    .optional(),
  data: realDataSchema.optional(),
};

/** Refuses a tool, a series or a setting that the step's world does not have. */
export function checkTools(
  { tool, graph, experiment, data }: Pick<Step, keyof typeof toolFields>,
  model: Model,
  params: Params,
): void {
  if ((tool === 'web' || tool === 'energy') && model.editor !== 'food-web')
    throw new Refusal('bad-lesson', 'lesson.toolNeedsEcosystem', { tool });
  for (const id of graph?.series ?? []) seriesNamed(model, id);
  for (const { beside } of data?.series ?? []) if (beside) seriesNamed(model, beside);
  if (!experiment) return;
  const { key, from, to, measure } = experiment;
  if (parameterNamed(model.parameters, key).type !== 'number')
    throw new Refusal('bad-lesson', 'lesson.experimentNeedsNumber', { key });
  checkValuesFit(model, params, key, [from ?? [], to ?? []].flat());
  const isGap = measure?.what === 'gap' && data?.time && data.series.some(({ beside }) => beside === measure.species);
  if (measure && !isGap && !measuresOf(seriesNamed(model, measure.species)).some(({ what }) => what === measure.what))
    throw new Refusal('bad-lesson', 'lesson.cannotMeasure', { what: measure.what, series: measure.species });
}
