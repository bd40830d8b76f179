// The key of a question whose answer is a number: how its author sets it, and how it is shown afterwards.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { measured } from '../../../../shared/lessons/marking.ts';
import { isPrediction } from '../../../../shared/lessons/question.ts';
import { LARGEST_NUMBER, MEASURED, type Measurement } from '../../../../shared/lessons/question-kinds/kind.ts';
import { LAST_MEASURED_TICK, toleranceOf } from '../../../../shared/lessons/question-kinds/number.ts';
import { seriesTitle } from '../../../../shared/models/series.ts';
import { t } from '../../../../shared/text/message.ts';
import { Choices } from '../../../controls/fields.tsx';
import { NumberField, SelectField } from '../../../controls/form.tsx';
import { switched } from '../../../controls/set-aside.ts';
import { useRoom } from '../../room/room-client.ts';
import { fetchReal } from '../curve-chart.tsx';
import type { FieldsProps, KeyProps } from './kind-view.ts';

const NAMES: Record<Measurement['what'], string> = {
  mean: t('graph.mean'),
  least: t('graph.least'),
  greatest: t('graph.greatest'),
  change: t('graph.netChange'),
  final: t('keys.atLastTick'),
};

const SOURCES = [
  { value: 'fixed', label: t('keys.oneNumber') },
  { value: 'measured', label: t('keys.fromOwnRun') },
] as const;

const TICKS = { min: 0, max: LAST_MEASURED_TICK };

export function NumberKeyFields({ question, model, set }: FieldsProps<'number'>): VNode {
  const { correct, measure, within, withinPercent } = question;
  const choose = (source: string): void => {
    const isMeasured = source === 'measured';
    if (isMeasured === (measure !== undefined)) return;
    const fresh = { measure: { what: 'mean', series: model.series[0]?.id ?? '', from: 0, to: 100 } } as const;
    const off = switched(question, false, isMeasured ? { correct } : fresh);
    set({ ...off, ...switched(question, true, isMeasured ? fresh : { correct: undefined }) });
  };
  const change = (fields: Partial<Measurement>): void => measure && set({ measure: { ...measure, ...fields } });
  return (
    <>
      <Choices
        label={t('keys.rightAnswer')}
        value={measure ? 'measured' : 'fixed'}
        choices={SOURCES}
        onChoose={choose}
      />
      {measure && (
        <div class="row bottoms">
          <SelectField
            label={t('experiment.whatToMeasure')}
            value={measure.what}
            options={MEASURED.map((value) => ({ value, label: NAMES[value] }))}
            onChange={(what) => change({ what: MEASURED.find((one) => one === what) })}
          />
          <SelectField
            label={t('common.species')}
            value={measure.series}
            options={model.series.map((series) => ({ value: series.id, label: seriesTitle(series) }))}
            onChange={(series) => change({ series })}
          />
          <NumberField
            label={t('keys.fromTick')}
            range={TICKS}
            value={measure.from}
            onChange={(from = 0) => change({ from })}
          />
          <NumberField
            label={t('keys.toTick')}
            range={TICKS}
            value={measure.to}
            onChange={(to = 0) => change({ to })}
          />
        </div>
      )}
      <div class="row bottoms">
        {!measure && (
          <NumberField
            label={t('keys.rightNumber')}
            range={{ min: -LARGEST_NUMBER, max: LARGEST_NUMBER, integer: false }}
            value={correct}
            onChange={(value) => set({ correct: value })}
          />
        )}
        <NumberField
          label={t('keys.within')}
          range={{ min: 0, max: LARGEST_NUMBER, integer: false }}
          value={within}
          onChange={(value) => set({ within: value })}
        />
        <NumberField
          label={t('keys.withinPercent')}
          range={{ min: 0, max: 100, integer: false }}
          value={withinPercent}
          onChange={(value) => set({ withinPercent: value })}
        />
      </div>
    </>
  );
}

export function NumberKey({ asked, own, expected }: KeyProps<'number'>): VNode | null {
  const { question } = asked;
  const happened = useWhatHappened({ asked, own });
  const key = question.measure ? (expected ?? happened) : question.correct;
  if (key === undefined)
    return question.measure && !isPrediction(question) ? <p class="key">{t('keys.differsByBoard')}</p> : null;
  const [shown, gap] = [key, Math.abs(Number(own?.value) - key)].map((value) =>
    Number(value.toFixed(question.measure ? 1 : 6)),
  );
  const tolerance = Number(toleranceOf(question, key).toPrecision(3));
  return (
    <p class="key">
      {isPrediction(question) || tolerance === 0
        ? t('keys.numberIs', { key: shown ?? 0 })
        : t('keys.numberWithin', { key: shown ?? 0, tolerance })}
      {own && isPrediction(question) && ` ${t('keys.predictionGap', { gap: gap ?? 0 })}`}
    </p>
  );
}

/** Measures the run on which a prediction was tested, once that has stopped. */
function useWhatHappened({ asked, own }: KeyProps<'number'>): number | undefined {
  const { playing } = useRoom().view.value.controls;
  const [value, setValue] = useState<number | undefined>(undefined);
  const { question } = asked;
  const moment = own?.tested ?? (asked.state === 'revealed' ? asked.moment : null);
  useEffect(() => {
    const { measure } = question;
    if (!measure || !moment || playing || !isPrediction(question)) return;
    void fetchReal(asked, moment).then((line) =>
      setValue(
        line.at(-1)?.[0] === measure.to
          ? measured(
              measure,
              line.map(([, count]) => count),
            )
          : undefined,
      ),
    );
  }, [JSON.stringify([moment, question.measure]), playing]);
  return value;
}
