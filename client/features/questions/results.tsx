import type { VNode } from 'preact';
import type { AnswerValue } from '../../../shared/lessons/question.ts';
import type { Asked } from '../../../shared/protocol/lesson-view.ts';
import { quantile } from '../../../shared/runs/statistics.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { marksBetween } from '../../chart/scale.ts';
import { placeOf } from '../room/selection.ts';
import { optionsOf } from './options.ts';

const COLUMNS = 30;

/** Any answer but a curve, in words. */
export function describeAnswer({ question, moment }: Asked, value: AnswerValue): string {
  if (typeof value !== 'number') return String(value);
  if (question.kind === 'choice') return optionsOf(question)[value] ?? '';
  return question.kind === 'square' && moment ? placeOf(value, moment.size) : formatNumber(value);
}

/** The class's answers, without names. A curve has a chart of its own, and squares are also shown on the board. */
export function Results({ asked, own }: { asked: Asked; own?: AnswerValue }): VNode {
  const { question, results = [] } = asked;
  if (question.kind === 'text') {
    if (results.length === 0) return <p class="hint">{t('questions.hostNotPicked')}</p>;
    return (
      <ul class="texts">
        {results.map((text, at) => (
          <li key={at} dir="auto">
            {text}
          </li>
        ))}
      </ul>
    );
  }
  if (results.length === 0) return <p class="hint">{t('questions.nobodyAnswered')}</p>;
  if (question.kind === 'number') return <DotPlot values={results.map(Number).sort((a, b) => a - b)} own={own} />;
  const timesOf = (value: AnswerValue): number => results.filter((given) => given === value).length;
  const values =
    question.kind === 'choice'
      ? [...question.options.keys()]
      : [...new Set(results)].sort((a, b) => timesOf(b) - timesOf(a)).slice(0, 3);
  const most = Math.max(...values.map(timesOf));
  return (
    <ul class="bars">
      {values.map((value) => (
        <li key={String(value)} style={{ '--share': timesOf(value) / most }}>
          <span class="grow">
            <bdi>{describeAnswer(asked, value)}</bdi>{' '}
            {value === own && <span class="badge">{t('questions.yours')}</span>}
          </span>
          <b>{timesOf(value)}</b>
        </li>
      ))}
    </ul>
  );
}

/** `values` are in order. A wild guess stands at the edge, so that it does not squeeze the rest together. */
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
        aria-label={t('questions.theAnswers', { answers: values.map(formatNumber).join('; ') })}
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
        {t('questions.middleAnswerMedian', { median: formatNumber(Number(median.toPrecision(12))) })}
        {left > 0 && ` ${t('questions.tooFarOut', { count: left })}`}
      </figcaption>
    </figure>
  );
}
