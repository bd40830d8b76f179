import type { VNode } from 'preact';
import { type AnswerValue, LARGEST_NUMBER } from '../../../../shared/lessons/question-kinds/kind.ts';
import { quantile } from '../../../../shared/statistics.ts';
import { t } from '../../../../shared/text/message.ts';
import { asTyped, formatNumber } from '../../../../shared/text/wording.ts';
import { marksBetween } from '../../../chart/scale.ts';
import { numberIn } from '../../../controls/number-input.tsx';
import { Explained } from '../../definitions/explained.tsx';
import type { KindView } from './kind-view.ts';
import { NumberKey, NumberKeyFields } from './number-key.tsx';

const ANY_NUMBER = { min: -LARGEST_NUMBER, max: LARGEST_NUMBER, integer: false } as const;
const COLUMNS = 30;

export const number: KindView<'number'> = {
  label: t('questions.number'),
  fieldNames: ['correct', 'measure', 'within', 'withinPercent'],
  blank: () => ({}),
  KeyFields: NumberKeyFields,
  Key: NumberKey,
  RowInput: ({ promptId, text, setText, sendDraft }) => (
    <input
      type="text"
      class="number"
      inputMode="decimal"
      aria-labelledby={promptId}
      value={text}
      onInput={({ currentTarget }) => setText(currentTarget.value)}
      onKeyDown={({ key }) => key === 'Enter' && sendDraft()}
    />
  ),
  sending: 'by-button',
  withMeasurement: (_draft, { value }) => asTyped(value),
  readDraft(draft) {
    const { value, fault } = numberIn(String(draft), ANY_NUMBER);
    return { value, fault: /\p{L}/u.test(String(draft)) ? t('number.digitsOnly') : fault };
  },
  display: {
    as: 'words',
    describe: (_asked, value) => formatNumber(Number(value)),
    Results: ({ results, own }) => <DotPlot values={results.map(Number).sort((a, b) => a - b)} own={own} />,
  },
};

/** Plots `values`, which must be sorted. Outliers stand at the edge, so that they do not squeeze the rest together. */
function DotPlot({ values, own }: { values: number[]; own?: AnswerValue }): VNode {
  const at = (share: number): number => values[Math.round((values.length - 1) * share)] ?? 0;
  const reach = values.length < 5 ? Number.POSITIVE_INFINITY : 4 * (at(0.75) - at(0.25) || Math.abs(at(0.5)) || 1);
  const near = values.filter((value) => value >= at(0.25) - reach && value <= at(0.75) + reach);
  const [least = 0, most = 0] = [near[0], near.at(-1)];
  const [low, high] = least === most ? [least - 1, most + 1] : [least, most];
  const x = (value: number): number => 24 + ((value - low) / (high - low)) * 352;
  const heights = new Array<number>(COLUMNS + 1).fill(0);
  const dots = near.map((value) => {
    const column = Math.round(((value - low) / (high - low)) * COLUMNS);
    heights[column] = (heights[column] ?? 0) + 1;
    return { across: 24 + (column / COLUMNS) * 352, up: heights[column] };
  });
  const gap = Math.min(12, 90 / Math.max(...heights));
  const base = 10 + gap * Math.max(...heights);
  const median = quantile(values, 0.5);
  const left = values.length - near.length;
  return (
    <figure>
      <svg
        class="dots"
        viewBox={`0 0 400 ${base + 22}`}
        role="img"
        aria-label={t('questions.answerList', { answers: values.map(formatNumber).join('; ') })}
      >
        <path d={`M10 ${base}H390`} />
        {marksBetween(low, high, 5).map((mark) => (
          <text key={mark} x={x(mark)} y={base + 16}>
            {formatNumber(mark)}
          </text>
        ))}
        {dots.map(({ across, up }, place) => (
          <circle
            key={place}
            cx={across}
            cy={base - 7 - (up - 1) * gap}
            r={5.5}
            data-own={place === near.indexOf(Number(own))}
          />
        ))}
      </svg>
      <figcaption class="hint">
        <Explained text={t('questions.medianAnswer', { median: formatNumber(Number(median.toPrecision(12))) })} />
        {left > 0 && ` ${t('questions.outliersHidden', { count: left })}`}
      </figcaption>
    </figure>
  );
}
