// Measures real data and a run in the same ways, over the same stretch of time.

import type { VNode } from 'preact';
import { cycleLengthOf, lagOf, type Point, swingOf } from '../../../shared/real-data/cycles.ts';
import { summarise } from '../../../shared/statistics.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { Explained } from '../definitions/explained.tsx';
import { Headings } from '../definitions/headings.tsx';
import { Measured } from '../questions/into-answer.tsx';
import { nameInRun, type Pair } from './comparison.ts';

const NAMES = [
  t('data.cycleLength'),
  t('data.lag'),
  t('data.swing'),
  t('graph.mean'),
  t('graph.least'),
  t('graph.greatest'),
  t('graph.netChange'),
];

/** The first few measurements are about cycles, and the rest are those that the graph makes of any run. */
const OF_CYCLES = 3;

export interface MeasuredRow {
  name: string;
  values: (number | undefined)[];
}

const tidy = (value: number | undefined): number | undefined =>
  value && Number(Math.abs(value) < 1 ? value.toPrecision(2) : value.toFixed(1));

function measure(name: string, points: Point[], leader: Point[] | undefined): MeasuredRow {
  const { mean, least, greatest, change } =
    points.length > 0 ? summarise(points, 1, 0, points.length - 1) : ({} as Record<string, undefined>);
  const swing = swingOf(points);
  const values = [
    cycleLengthOf(points),
    leader && lagOf(leader, points),
    swing && Math.round(swing),
    mean,
    least,
    greatest,
    change,
  ];
  return { name, values: values.map(tidy) };
}

/** Gives a row for each series of the data and one for its partner. A lag is counted from the first series. */
export function measurePairs(pairs: readonly Pair[], [from, to]: readonly [number, number]): MeasuredRow[] {
  const within = (points: Point[]): Point[] => points.filter(([time]) => time >= from && time <= to);
  const [first] = pairs;
  return pairs.flatMap((pair) => {
    const leader = pair === first ? undefined : first;
    return [
      measure(pair.name, within(pair.real), leader && within(leader.real)),
      ...(pair.run
        ? [measure(nameInRun(pair.run.series), within(pair.run.points), leader?.run && within(leader.run.points))]
        : []),
    ];
  });
}

export const describeRow = ({ name, values }: MeasuredRow): string =>
  `${name}: ${values.flatMap((value, at) => (value === undefined ? [] : `${NAMES[at]?.toLowerCase()} ${formatNumber(value)}`)).join('; ')}`;

export function Measurements({ rows }: { rows: readonly MeasuredRow[] }): VNode {
  const table = (from: number, to: number): VNode => (
    <table class="numbers" aria-label={from === 0 ? t('data.cycles') : t('graph.measurements')}>
      <Headings of={[t('common.species'), ...NAMES.slice(from, to)]} />
      <tbody>
        {rows.map(({ name, values }, row) => (
          <tr key={row}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {values.slice(from, to).map((value, at) => (
              <td key={at}>
                {value === undefined ? (
                  '–'
                ) : (
                  <Measured
                    value={value}
                    sentence={`${name}, ${NAMES[from + at]?.toLowerCase()}: ${formatNumber(value)}.`}
                  >
                    {formatNumber(value)}
                  </Measured>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <>
      {table(0, OF_CYCLES)}
      <p class="hint">
        <Explained text={t('data.measurementsHelp')} />
      </p>
      {table(OF_CYCLES, NAMES.length)}
    </>
  );
}
