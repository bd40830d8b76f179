import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { seriesTitle, valuesOf } from '../../../shared/models/series.ts';
import { pluralTitle } from '../../../shared/models/terms.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { MarkerAt } from '../../chart/marker.tsx';
import { countsAt } from '../../chart/series.ts';
import { Tile } from '../../controls/icon.tsx';
import { hiddenIn, readTick, toggleSeries } from '../room/reading.ts';
import { useRoom } from '../room/room-client.ts';

/** Returns the number of columns that gives even rows of at most `most` species. */
const columnsFor = (species: number, most: number): number => Math.ceil(species / Math.ceil(species / most));

/** Shows the legend, with the counts now or at the tick being read. Pressing a species toggles its line. */
export function Counts(): VNode {
  const { model, world, chart } = useRoom().frame.value;
  const tick = readTick.value;
  const counts = tick === undefined ? valuesOf(model, world).map(formatNumber) : countsAt(chart, tick).counts;
  const hidden = hiddenIn(model);

  return (
    <ul
      class="counts"
      aria-label={tick === undefined ? t('figures.counts') : t('figures.countsAtTick', { tick })}
      style={{ '--columns': columnsFor(model.species.length, 7), '--few-columns': columnsFor(model.species.length, 4) }}
      data-species={model.species.length}
      data-many={model.species.length > 4}
      data-crowded={model.species.length > 8}
      data-reading={tick !== undefined}
    >
      {model.species.map((species, index) => (
        <li key={species.id}>
          <button
            type="button"
            aria-pressed={!hidden.includes(species.id)}
            title={t('figures.toggleLine')}
            data-long={item(counts, index).length > 6}
            style={{ '--hue': species.colour }}
            onClick={() => toggleSeries(species.id)}
          >
            <Tile species={species} />
            <b data-testid={`count-${species.id}`}>{item(counts, index)}</b>
            <span class="name">{pluralTitle(species)}</span>
            <LineMarker series={index} colour={species.colour} />
          </button>
        </li>
      ))}
      {model.series.map(
        (series, index) =>
          !series.isCount &&
          !(series.isMinor && hidden.includes(series.id)) && (
            <li key={series.id} class="extra-series">
              <button
                type="button"
                aria-pressed={!hidden.includes(series.id)}
                title={t('figures.toggleLine')}
                style={{ '--hue': series.colour }}
                onClick={() => toggleSeries(series.id)}
              >
                <b data-testid={`series-${series.id}`}>
                  {counts[series.species ?? -1] === '0' ? '–' : item(counts, index)}
                </b>
                <span>{t('figures.seriesOnOwnScale', { series: seriesTitle(series) })}</span>
                <LineMarker series={index} colour={series.colour} />
              </button>
            </li>
          ),
      )}
    </ul>
  );
}

function LineMarker({ series, colour }: { series: number; colour: string }): VNode {
  return (
    <svg class="line-key" viewBox="-6 -6 12 12" aria-hidden="true">
      <MarkerAt series={series} colour={colour} x={0} y={0} />
    </svg>
  );
}
