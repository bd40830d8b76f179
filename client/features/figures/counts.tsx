import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { seriesTitle, valuesOf } from '../../../shared/models/series.ts';
import { pluralTitle } from '../../../shared/models/terms.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { countsAt } from '../../chart/series.ts';
import { Tile } from '../../controls/icon.tsx';
import { hiddenSpecies, readTick, toggleSpecies } from '../room/reading.ts';
import { useRoom } from '../room/room-client.ts';

const MOST_IN_A_ROW = 7;

/** Shows the legend, with the counts now or at the tick being read. Pressing a species toggles its line. */
export function Counts(): VNode {
  const { model, world, chart } = useRoom().frame.value;
  const tick = readTick.value;
  const counts = tick === undefined ? valuesOf(model, world).map(formatNumber) : countsAt(chart, tick).counts;
  const hidden = hiddenSpecies.value;

  return (
    <ul
      class="counts"
      aria-label={tick === undefined ? t('figures.counts') : t('figures.countsAtTick', { tick })}
      style={{ '--species': Math.ceil(model.species.length / Math.ceil(model.species.length / MOST_IN_A_ROW)) }}
      data-species={model.species.length}
      data-many={model.species.length > 4}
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
            onClick={() => toggleSpecies(species.id)}
          >
            <Tile species={species} />
            <b data-testid={`count-${species.id}`}>{item(counts, index)}</b>
            <span class="name">{pluralTitle(species)}</span>
          </button>
        </li>
      ))}
      {model.series.map(
        (series, index) =>
          !series.isCount && (
            <li key={series.id} class="extra-series">
              <button
                type="button"
                aria-pressed={!hidden.includes(series.id)}
                title={t('figures.toggleLine')}
                style={{ '--hue': series.colour }}
                onClick={() => toggleSpecies(series.id)}
              >
                <b data-testid={`series-${series.id}`}>{item(counts, index)}</b>
                <span>{t('figures.seriesOnOwnScale', { series: seriesTitle(series) })}</span>
              </button>
            </li>
          ),
      )}
    </ul>
  );
}
