import '../../chart/histogram.css';
import './genes.css';
import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { BARS, type GeneInfo, geneTerm } from '../../../shared/models/genes.ts';
import type { Model } from '../../../shared/models/model.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { Portrait } from './portrait.tsx';

interface Group {
  label: string;
  bars: readonly number[];
}

const sumOf = (bars: readonly number[]): number => bars.reduce((sum, count) => sum + count, 0);

/** Returns the mean value of some animals, from their bars. It is exact where all values are tens. */
export const meanOfBars = (bars: readonly number[]): number =>
  sumOf(bars.map((count, bar) => count * bar * 10)) / sumOf(bars);

/** Shows two groups side by side, as the percent of each that has each value. The second is the one of interest. */
export function Histogram({ model, gene, groups }: { model: Model; gene: GeneInfo; groups: [Group, Group] }): VNode {
  const percents = groups.map(({ bars }) => bars.map((count) => (100 * count) / (sumOf(bars) || 1)));
  const top = Math.max(25, ...percents.flat());
  // A gene with alleles has only two or three values, so the other bars are left out.
  const used = Array.from({ length: BARS }, (_, bar) => bar).filter(
    (bar) =>
      !gene.alleles ||
      gene.alleles.some(({ value }) => Math.round(value / 10) === bar) ||
      groups.some(({ bars }) => bars[bar]),
  );
  const look = (bar: number): VNode => <Portrait model={model} gene={gene} value={bar * 10} />;
  const labelOf = (bar: number): string => {
    const allele = gene.alleles?.find(({ value }) => value === bar * 10);
    return allele ? `${inWords(geneTerm(allele.id))} (${bar * 10})` : String(bar * 10);
  };
  return (
    <figure class="histogram" data-testid="histogram">
      <ul class="bars-key">
        {groups.map(({ label, bars }, at) => (
          <li key={at} data-group={at}>
            {t('genes.groupOf', { label, count: sumOf(bars) })}
          </li>
        ))}
      </ul>
      <ol aria-label={t('genes.histogram')} data-few={used.length <= 3}>
        {used.map((bar) => {
          const [first = 0, second = 0] = percents.map((all) => item(all, bar));
          const said = t('genes.barInWords', {
            value: bar * 10,
            first: Math.round(first),
            firstLabel: groups[0].label,
            second: Math.round(second),
            secondLabel: groups[1].label,
          });
          return (
            <li key={bar} title={said}>
              <span class="unseen">{said}</span>
              <div aria-hidden="true">
                {[first, second].map((percent, at) => (
                  <i key={at} data-group={at} style={{ height: `${(100 * percent) / top}%` }}>
                    {used.length <= 3 && <b>{t('teacher.percent', { percent: Math.round(percent) })}</b>}
                  </i>
                ))}
              </div>
              <small aria-hidden="true">
                {(used.length <= 3 || bar % 5 === 0) && look(bar)}
                {(used.length <= 3 || bar % 5 === 0) && labelOf(bar)}
              </small>
            </li>
          );
        })}
      </ol>
    </figure>
  );
}
