// The editor's fields for the tool that a step opens, and for how the step sets up the graph and the experiment.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  type ExperimentSetUp,
  GRAPH_SCALES,
  type GraphSetUp,
  STEP_TOOLS,
  type Step,
} from '../../../shared/lessons/lesson.ts';
import type { Model } from '../../../shared/models/model.ts';
import { largest, MAX_ROOM_SIZE } from '../../../shared/models/parameters.ts';
import { seriesNamed, seriesTitle } from '../../../shared/models/series.ts';
import { matchedTo } from '../../../shared/real-data/choosing.ts';
import { isTimed } from '../../../shared/real-data/real-data.ts';
import { describeMeasure, MOST_TICKS } from '../../../shared/runs/experiment.ts';
import { translated } from '../../../shared/text/language.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Switch } from '../../controls/fields.tsx';
import { NumberField, SelectField, TextField } from '../../controls/form.tsx';
import { switched } from '../../controls/set-aside.ts';
import { BLANK_RANGES, BLANKS, measuresFor, numberParametersOf } from '../experiment/plan.ts';
import { SCALE_NAMES } from '../graph/figures.ts';
import { SpanFields } from '../graph/spans.tsx';
import { ChooseData } from '../real-data/choose-data.tsx';
import { Matching } from '../real-data/data-over-time.tsx';

const NAMES: Record<(typeof STEP_TOOLS)[number], string> = {
  graph: t('screens.graph'),
  experiment: t('screens.experiment'),
  luck: t('screens.luck'),
  web: t('screens.foodWeb'),
  why: t('screens.why'),
  genes: t('screens.genes'),
  energy: t('common.energy'),
  rules: t('screens.rules'),
};

interface FieldsProps<Value> {
  value: Value;
  model: Model;
  set(fields: Partial<Value>): void;
}

export function ToolFields({ value: step, model, set }: FieldsProps<Step>): VNode {
  const { tool, graph, experiment, data } = step;
  const [isChoosingData, setChoosingData] = useState(false);
  const offered = STEP_TOOLS.filter(
    (one) =>
      one === tool ||
      (one === 'genes' ? model.genes : model.editor === 'food-web' || (one !== 'web' && one !== 'energy')),
  );
  return (
    <>
      <SelectField
        label={t('lessons.openOnScreen')}
        value={tool ?? ''}
        options={[
          { value: '', label: t('projector.board') },
          ...offered.map((value) => ({ value, label: NAMES[value] })),
        ]}
        onChange={(chosen) => set({ tool: STEP_TOOLS.find((one) => one === chosen) })}
      />
      <Switch on={graph !== undefined} onChange={(on) => set(switched(step, on, { graph: {} }))}>
        {t('lessons.setUpGraph')}
      </Switch>
      {graph && <GraphFields value={graph} model={model} set={(fields) => set({ graph: { ...graph, ...fields } })} />}
      <Switch
        on={data !== undefined || isChoosingData}
        onChange={(on) => {
          setChoosingData(on);
          set({ ...switched(step, on, { data: undefined }), ...(on && { tool: tool ?? 'graph' }) });
        }}
      >
        {t('lessons.carryData')}
      </Switch>
      {(data || isChoosingData) && (
        <DataFields
          value={step}
          model={model}
          set={set}
          onClear={() => {
            setChoosingData(true);
            set({ data: undefined });
          }}
        />
      )}
      <Switch
        on={experiment !== undefined}
        onChange={(on) => set(switched(step, on, { experiment: { key: numberParametersOf(model).at(-1)?.key ?? '' } }))}
      >
        {t('lessons.setUpExperiment')}
      </Switch>
      {experiment && (
        <ExperimentFields
          value={experiment}
          data={data}
          model={model}
          set={(fields) => set({ experiment: { ...experiment, ...fields } })}
        />
      )}
    </>
  );
}

function GraphFields({ value: { series, scale = 'shared', spans = [] }, model, set }: FieldsProps<GraphSetUp>): VNode {
  const all = model.series.map(({ id }) => id);
  const shown = series ?? all;
  const toggle = (id: string): void => set({ series: all.filter((other) => shown.includes(other) !== (other === id)) });
  const start = (spans[0]?.[1] ?? -1) + 1;
  return (
    <div class="stack boxed">
      <fieldset class="row" aria-label={t('common.species')}>
        {model.series.map((one) => (
          <Button key={one.id} pressed={shown.includes(one.id)} onClick={() => toggle(one.id)}>
            <bdi>{seriesTitle(one)}</bdi>
          </Button>
        ))}
      </fieldset>
      <SelectField
        label={t('graph.scale')}
        value={scale}
        options={GRAPH_SCALES.map((value) => ({ value, label: SCALE_NAMES[value] }))}
        onChange={(chosen) => set({ scale: GRAPH_SCALES.find((one) => one === chosen) })}
      />
      <SpanFields
        spans={spans}
        head={MOST_TICKS}
        onChange={(changed) => set({ spans: changed.map(([from, to]) => [from, to]) })}
      />
      {spans.length < 2 && (
        <Button onClick={() => set({ spans: [...spans, [start, start + 100]] })}>{t('lessons.addSpan')}</Button>
      )}
    </div>
  );
}

function DataFields({ value: { data }, model, set, onClear }: FieldsProps<Step> & { onClear(): void }): VNode {
  if (!data)
    return (
      <div class="boxed">
        <ChooseData onChoose={(chosen) => set({ data: matchedTo(model, chosen) })} />
      </div>
    );
  return (
    <div class="stack boxed">
      <b dir="auto">{translated(data.name)}</b>
      {isTimed(data) && <Matching data={data} model={model} onChange={(changed) => set({ data: changed })} />}
      <TextField
        label={t('lessons.dataSource')}
        longest={500}
        inGlossary="other"
        value={data.source ?? ''}
        onChange={(source) => set({ data: { ...data, source: source.trim() ? source : undefined } })}
      />
      <Button onClick={onClear}>{t('data.useOther')}</Button>
    </div>
  );
}

function ExperimentFields({ value, data, model, set }: FieldsProps<ExperimentSetUp> & Pick<Step, 'data'>): VNode {
  const numeric = numberParametersOf(model);
  const parameter = numeric.find(({ key }) => key === value.key);
  const measures = measuresFor(model, data);
  const within = parameter && { ...parameter, max: largest(parameter, MAX_ROOM_SIZE) };
  const ranges = { from: within, to: within, ...BLANK_RANGES };
  const chosen = measures.findIndex(
    ({ what, species }) => what === value.measure?.what && species === value.measure.species,
  );
  return (
    <div class="stack boxed">
      <SelectField
        label={t('experiment.whatToChange')}
        value={value.key}
        options={[
          ...(parameter ? [] : [{ value: value.key, label: value.key }]),
          ...numeric.map(({ key, label }) => ({ value: key, label })),
        ]}
        onChange={(key) => set({ key, from: undefined, to: undefined })}
      />
      <div class="row bottoms">
        {(['from', 'to', 'steps', 'repeats', 'ticks'] as const).map((blank) => {
          const range = ranges[blank];
          return (
            range && (
              <NumberField
                key={value.key + blank}
                label={BLANKS[blank]}
                range={range}
                value={value[blank]}
                onChange={(number) => set({ [blank]: number })}
              />
            )
          );
        })}
      </div>
      <SelectField
        label={t('experiment.whatToMeasure')}
        value={String(chosen)}
        options={[
          { value: '-1', label: t('common.choose') },
          ...measures.map((one, at) => ({
            value: String(at),
            label: capitalised(inWords(describeMeasure(seriesNamed(model, one.species), one))),
          })),
        ]}
        onChange={(at) => set({ measure: measures[Number(at)] })}
      />
    </div>
  );
}
