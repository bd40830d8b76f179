import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import type { Cause } from '../../../shared/models/model.ts';
import { pluralTitle } from '../../../shared/models/terms.ts';
import { t } from '../../../shared/text/message.ts';
import { momentsOf } from '../../chart/series.ts';
import { Button } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { formatSigned } from '../../controls/signed-number.ts';
import { revealChart } from '../room/open-tool.ts';
import { heldTick } from '../room/reading.ts';
import { useRoom } from '../room/room-client.ts';

const changeBy = ({ event, kind }: Pick<Cause, 'event' | 'kind'>, counts: readonly number[]): number =>
  item(counts, event) * (kind === 'birth' ? 1 : -1);

export function Causes(): VNode {
  const { model, world, tick } = useRoom().frame.value;
  const { latest, total } = world.tally;
  const happened = model.causes.filter(({ event }) => item(total, event) > 0);
  if (happened.length === 0) return <p class="hint">{t('why.noBirthsOrDeaths')}</p>;
  return (
    <table class="causes">
      <thead>
        <tr>
          <th scope="col">{t('why.cause')}</th>
          <th scope="col">{t('why.atTick', { tick })}</th>
          <th scope="col">{t('why.soFar')}</th>
        </tr>
      </thead>
      {model.species.map((species, index) => {
        const own = happened.filter((cause) => cause.species === index).sort((a, b) => b.kind.localeCompare(a.kind));
        return (
          own.length > 0 && (
            <tbody key={species.id}>
              <tr>
                <th scope="rowgroup" colSpan={3}>
                  <Tile species={species} /> {pluralTitle(species)}
                </th>
              </tr>
              {own.map(({ event, kind, label }) => (
                <tr key={`${event} ${kind}`} data-kind={kind}>
                  <td>{label}</td>
                  {[latest, total].map((counts) => (
                    <td key={counts === latest}>{formatSigned(changeBy({ event, kind }, counts))}</td>
                  ))}
                </tr>
              ))}
              <tr>
                <th scope="row">{t('why.changeInCount')}</th>
                {[latest, total].map((counts) => (
                  <td key={counts === latest}>
                    <b>{formatSigned(own.reduce((sum, cause) => sum + changeBy(cause, counts), 0))}</b>
                  </td>
                ))}
              </tr>
            </tbody>
          )
        );
      })}
    </table>
  );
}

/** Lists the chart's marks, for those who cannot hover over them. */
export function Moments(): VNode | null {
  const room = useRoom();
  const moments = momentsOf(room.frame.value);
  if (moments.length === 0) return null;
  const read = (tick: number): void => {
    heldTick.value = tick;
    revealChart();
  };
  return (
    <Section title={t('why.chartMarks')}>
      <div class="row">
        {moments.map(({ tick, text, species }, place) => (
          <Button key={place} title={t('why.readChartAtMark')} onClick={() => read(tick)}>
            {species === undefined ? '▼' : '✕'} {t('common.eventAtTick', { tick, event: text })}
          </Button>
        ))}
      </div>
    </Section>
  );
}
