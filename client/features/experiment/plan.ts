// Turns the sentence that a student fills in into an experiment.

import { signal } from '@preact/signals';
import { dequal } from 'dequal/lite';
import { clamp } from '../../../shared/clamp.ts';
import { lastWhere } from '../../../shared/item.ts';
import type { ExperimentSetUp } from '../../../shared/lessons/lesson.ts';
import type { Model } from '../../../shared/models/model.ts';
import {
  countKey,
  largest,
  MAX_ROOM_SIZE,
  type NumberParameter,
  type Params,
} from '../../../shared/models/parameters.ts';
import { pluralTerm } from '../../../shared/models/terms.ts';
import { partnersOf, ticksNeededFor } from '../../../shared/real-data/fit.ts';
import { isTimed, type RealData, type TimedData } from '../../../shared/real-data/real-data.ts';
import { Refusal } from '../../../shared/refusal.ts';
import {
  type Axes,
  checkValuesFit,
  type Design,
  gapMeasuresOf,
  type Measure,
  MOST_REPEATS,
  MOST_TICKS,
  MOST_VALUES,
  measuresOf,
  valuesBetween,
} from '../../../shared/runs/experiment.ts';
import { t } from '../../../shared/text/message.ts';
import type { NumberRange } from '../../../shared/text/numbers.ts';
import { asTyped } from '../../../shared/text/wording.ts';
import { recallJson, remember } from '../../connection/memory.ts';
import { personal } from '../../connection/profile.ts';
import { numberIn } from '../../controls/number-input.tsx';
import { realDataIn } from '../real-data/chosen-data.ts';
import type { RoomClient } from '../room/room-client.ts';

/** The sentence's blanks, as the student typed them. */
export interface Plan extends Record<Blank, string> {
  key: string;
  measure: Measure;
  /** The lesson's step that this plan began from, if any. */
  setUpFor?: string;
}

export type Blank = 'from' | 'to' | 'steps' | 'repeats' | 'ticks';

export const BLANKS: Record<Blank, string> = {
  from: t('experiment.from'),
  to: t('experiment.to'),
  steps: t('experiment.steps'),
  repeats: t('experiment.runsPerValue'),
  ticks: t('experiment.ticksPerRun'),
};

export interface Planned {
  model: Model;
  /** The plan as it was run, with the number of distinct values that it really had. */
  plan: Plan;
  /** The room and the run that the experiment's world came from. */
  code: string;
  run: number;
  axes: Axes;
  design: Design & Required<Pick<Design, 'vary'>>;
}

const typed = signal(recallJson<Plan>(personal('experiment')));

export function setPlan(plan: Plan): void {
  typed.value = plan;
  remember(personal('experiment'), JSON.stringify(plan));
}

export const numberParametersOf = ({ parameters }: Model): NumberParameter[] =>
  parameters.filter((one) => one.type === 'number');

/** Lists what an experiment can measure in this model, beginning with the gaps from any real data. */
export const measuresFor = (model: Model, data: RealData | undefined): Measure[] => [
  ...gapMeasuresOf(model, data),
  ...model.series.flatMap(measuresOf),
];

/** The numbers that each blank takes, apart from `from` and `to`, which depend on the parameter. */
export const BLANK_RANGES = {
  steps: { min: 2, max: MOST_VALUES },
  repeats: { min: 1, max: MOST_REPEATS },
  ticks: { min: 1, max: MOST_TICKS },
};

/** Returns a range from about half of the parameter's current value to one and a half times it. */
export function rangeAround(parameter: NumberParameter, params: Params): Pick<Plan, 'key' | 'from' | 'to'> {
  const now = Number(params[parameter.key]);
  const within = (value: number): string =>
    asTyped(
      clamp(
        parameter.integer ? Math.round(value) : Number(value.toFixed(2)),
        parameter.min,
        largest(parameter, MAX_ROOM_SIZE),
      ),
    );
  return { key: parameter.key, from: within(now / 2), to: within(Math.max(now * 1.5, now + 4 * Number(now < 1))) };
}

/** Returns the plan as this student left it. A lesson step's set-up replaces it until the student edits that. */
export function planIn({ model: { value: model }, params, view, classCode }: RoomClient): Plan {
  const plan = typed.value;
  const numeric = numberParametersOf(model);
  const fits = ({ key, measure }: ExperimentSetUp): boolean =>
    numeric.some((one) => one.key === key) && (!measure || model.series.some(({ id }) => id === measure.species));
  const { lesson, assignment } = view.value;
  const setUp = lesson?.experiment && fits(lesson.experiment) ? lesson.experiment : undefined;
  const setUpFor = setUp && JSON.stringify([classCode, assignment, setUp]);
  if (plan && fits({ key: plan.key, measure: plan.measure }) && (!setUp || plan.setUpFor === setUpFor)) return plan;
  const first =
    numeric.find(({ key }) => key === setUp?.key) ??
    lastWhere(numeric, ({ key }) => model.species.some(({ id }) => key === countKey(id))) ??
    (numeric[0] as NumberParameter);
  const range = rangeAround(first, params.value);
  return {
    key: range.key,
    from: setUp?.from === undefined ? range.from : asTyped(setUp.from),
    to: setUp?.to === undefined ? range.to : asTyped(setUp.to),
    steps: String(setUp?.steps ?? 5),
    repeats: String(setUp?.repeats ?? 20),
    ticks: String(setUp?.ticks ?? model.experimentTicks ?? 100),
    measure: setUp?.measure ?? { what: 'mean', species: model.species[0]?.id ?? '' },
    ...(setUpFor && { setUpFor }),
  };
}

/** Gives each team, and each person outside one, their own seeds, so that the class's plot shows different runs. */
function firstSeed({ inTeam, code, view }: RoomClient): number {
  if (inTeam) return 1000 * Number(code.split('-')[1]) + 1;
  const { you } = view.value;
  return you.host
    ? 1
    : 1000 * (200 + [...you.id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0)) + 1;
}

/** Returns this screen's real data, if a run of the room's world can be measured against them. */
export function comparableData(room: RoomClient): TimedData | undefined {
  const data = realDataIn(room);
  return isTimed(data) && partnersOf(room.model.value, data).some((place) => place >= 0) ? data : undefined;
}

/** Builds an experiment from a plan, or throws its fault. Runs start on random boards, with the room's settings. */
export function designFrom(room: RoomClient, plan: Plan): Planned {
  const { model, run } = room.frame.value;
  const params = room.chosenParams.value;
  const { key, measure } = plan;
  const parameter = numberParametersOf(model).find((one) => one.key === key) as NumberParameter;
  const read = (blank: Blank, range: NumberRange): number => {
    const { value, fault } = numberIn(plan[blank], range);
    if (value === undefined)
      throw new Refusal('bad-parameter', 'experiment.fieldError', { blank: BLANKS[blank], fault: fault ?? '' });
    return value;
  };
  const range = { ...parameter, max: largest(parameter, MAX_ROOM_SIZE) };
  const [from, to] = [read('from', range), read('to', range)];
  const steps = read('steps', BLANK_RANGES.steps);
  const values = valuesBetween(parameter, from, to, steps);
  if (values.length < 2) throw new Refusal('bad-parameter', 'experiment.rangeNeedsTwoValues');
  const seeds = Array.from({ length: read('repeats', BLANK_RANGES.repeats) }, (_, at) => firstSeed(room) + at);
  const ticks = read('ticks', BLANK_RANGES.ticks);
  checkValuesFit(model, params, key, values);
  const starting = countKey(measure.species);
  const measured = model.species.find(({ id }) => id === measure.species);
  if (measured && measure.what === 'extinction' && (key === starting ? values[0] : params[starting]) === 0)
    throw new Refusal('bad-parameter', 'experiment.speciesAbsentAtStart', { species: pluralTerm(measured) });
  const data = measure.what === 'gap' ? comparableData(room) : undefined;
  if (measure.what === 'gap' && !data) throw new Refusal('bad-parameter', 'data.needData');
  if (data && ticks < ticksNeededFor(data))
    throw new Refusal('bad-parameter', 'data.needMoreTicks', { ticks: ticksNeededFor(data) });
  const base = { model: model.id, data: model.data?.value, seed: 0, params, grid: null, changes: [] };
  return {
    model,
    plan: values.length < steps ? { ...plan, steps: String(values.length) } : plan,
    code: room.code,
    run: run.id,
    axes: { key, ticks, measure },
    design: { base, vary: { key, values }, seeds, ticks, ...(data && { data }) },
  };
}

/** Whether the room still has the world and the other settings with which an experiment was run. */
export function isOfThisWorld(room: RoomClient, { model, axes: { key }, design: { base } }: Planned): boolean {
  const present = room.model.value;
  const isSameWorld = model.id === present.id && dequal(model.data?.value, present.data?.value);
  return isSameWorld && dequal({ ...base.params, [key]: 0 }, { ...room.chosenParams.value, [key]: 0 });
}
