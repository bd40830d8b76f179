// Measures real data and a run in the same ways, over the same stretch of time.

import { cycleLengthOf, lagOf, type Point, swingOf } from '../../../shared/real-data/cycles.ts';
import { summarise } from '../../../shared/statistics.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { nameInRun, type Pair } from './comparison.ts';

export const MEASUREMENT_NAMES = [
  t('data.cycleLength'),
  t('data.lag'),
  t('data.swing'),
  t('graph.mean'),
  t('graph.least'),
  t('graph.greatest'),
  t('graph.netChange'),
];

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
  `${name}: ${values.flatMap((value, at) => (value === undefined ? [] : `${MEASUREMENT_NAMES[at]?.toLowerCase()} ${formatNumber(value)}`)).join('; ')}`;
