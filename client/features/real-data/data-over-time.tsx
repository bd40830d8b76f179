// Shows real data as points, with the run as lines beside them.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../../shared/clamp.ts';
import type { Model } from '../../../shared/models/model.ts';
import { roundTo, seriesTitle } from '../../../shared/models/series.ts';
import type { Figure } from '../../../shared/protocol/evidence.ts';
import { fitOf, partnersOf, ticksNeededFor } from '../../../shared/real-data/fit.ts';
import { MOST_TICKS_PER_UNIT, type TimedData } from '../../../shared/real-data/real-data.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { asTyped } from '../../../shared/text/wording.ts';
import { Fitted } from '../../chart/fitted.tsx';
import { Button } from '../../controls/button.tsx';
import { NumberField, SelectField } from '../../controls/form.tsx';
import { rich } from '../../controls/rich.ts';
import { Measured, SnapshotIntoAnswer } from '../questions/into-answer.tsx';
import { TakeSnapshot } from '../snapshots/snapshots.tsx';
import { figureOfPairs, pairsOf } from './comparison.ts';
import { describeRow, measurePairs } from './measure.ts';
import { Measurements } from './measurements.tsx';

/** The data must last about this many ticks, or there would be too little of a run to compare them with. */
const FEWEST_TICKS = 20;

interface DataProps {
  data: TimedData;
  model: Model;
  onChange(data: TimedData): void;
}

export function DataOverTime({
  data,
  model,
  onChange,
  rows,
  source,
}: DataProps & { rows: readonly (readonly number[])[]; source: string }): VNode {
  const [span, setSpan] = useState<[number, number] | undefined>(undefined);
  const fit = fitOf(model, data, rows);
  const pairs = pairsOf(model, data, rows, fit);
  const drawn = figureOfPairs(data, pairs);
  const measured = measurePairs(pairs, span ?? [drawn.x.from, drawn.x.to]);
  const gap = fit && roundTo(fit.gap, 1);
  const ticks = { from: fit?.start ?? 0, to: (fit?.start ?? 0) + ticksNeededFor(data) };
  const percent = t('data.percent', { percent: gap ?? 0 });
  const finding = t('data.gap', { gap: percent, ...ticks });
  const figure: Figure = {
    ...drawn,
    source,
    spans: span ? [{ from: span[0], to: span[1], label: '' }] : [],
    changes: [],
    findings: [...(fit ? [finding] : []), ...measured.map(describeRow)],
  };
  return (
    <>
      <Fitted figure={figure} onSpan={(from, to) => setSpan([from, to])} />
      <p class="news" data-testid="gap">
        {gap !== undefined
          ? rich('data.gap', {
              ...ticks,
              gap: (
                <Measured value={gap} sentence={finding}>
                  <b>{percent}</b>
                </Measured>
              ),
            })
          : partnersOf(model, data).some((place) => place >= 0)
            ? t('data.runTooShort', { tick: ticks.to })
            : t('data.noPartner')}
      </p>
      <div class="row">
        {span && (
          <Button onClick={() => setSpan(undefined)}>
            {t('data.measureAll', { from: asTyped(span[0]), to: asTyped(span[1]) })}
          </Button>
        )}
        <SnapshotIntoAnswer figure={figure} />
        <TakeSnapshot figure={figure} />
      </div>
      <Measurements rows={measured} />
      <Matching data={data} model={model} onChange={onChange} />
    </>
  );
}

/** Shows the fields that say which of the model's series stands for each of the data's, and how fast its time runs. */
export function Matching({ data, model, onChange }: DataProps): VNode {
  const options = [
    { value: '', label: t('common.none') },
    ...model.series.map((one) => ({ value: one.id, label: seriesTitle(one) })),
  ];
  const span = Number(data.time.values.at(-1)) - Number(data.time.values[0]);
  const match = (place: number, id: string): void =>
    onChange({
      ...data,
      series: data.series.map((one, at) => (at === place ? { ...one, beside: id || null } : one)),
    });
  return (
    <div class="row bottoms">
      {data.series.map(({ name, beside }, place) => (
        <SelectField
          key={place}
          label={t('data.besideLabel', { name: translated(name) })}
          value={beside ?? ''}
          options={options}
          onChange={(id) => match(place, id)}
        />
      ))}
      <NumberField
        label={t('data.ticksPerUnit', { unit: translated(data.time.name).toLowerCase() })}
        range={{
          min: clamp(Number((FEWEST_TICKS / span).toPrecision(1)), 0.01, data.time.ticksPerUnit),
          max: MOST_TICKS_PER_UNIT,
          integer: false,
        }}
        value={data.time.ticksPerUnit}
        onChange={(ticksPerUnit) => ticksPerUnit && onChange({ ...data, time: { ...data.time, ticksPerUnit } })}
      />
    </div>
  );
}
