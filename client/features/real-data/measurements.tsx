import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { Explained } from '../definitions/explained.tsx';
import { Headings } from '../definitions/headings.tsx';
import { Measured } from '../questions/into-answer.tsx';
import { MEASUREMENT_NAMES, type MeasuredRow } from './measure.ts';

/** The first few measurements are about cycles, and the rest are those that the graph makes of any run. */
const OF_CYCLES = 3;

export function Measurements({ rows }: { rows: readonly MeasuredRow[] }): VNode {
  const table = (from: number, to: number): VNode => (
    <table class="numbers" aria-label={from === 0 ? t('data.cycles') : t('graph.measurements')}>
      <Headings of={[t('common.species'), ...MEASUREMENT_NAMES.slice(from, to)]} />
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
                    sentence={`${name}, ${MEASUREMENT_NAMES[from + at]?.toLowerCase()}: ${formatNumber(value)}.`}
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
      {table(OF_CYCLES, MEASUREMENT_NAMES.length)}
    </>
  );
}
