import type { VNode } from 'preact';
import { fullNameOf } from '../../../shared/models/terms.ts';
import type { Figure, PoolPlot } from '../../../shared/protocol/evidence.ts';
import { poolTable } from '../../../shared/runs/pool-table.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { Fitted } from '../../chart/fitted.tsx';
import { ConfirmButton } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { stemOf } from '../../controls/file-name.ts';
import { TableDownload } from '../../controls/table-download.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { describeDots, dotFigure } from './dot-figure.ts';

/** These colours are colour-blind safe. Series also stand side by side, in the order of the legend. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#9a4f96', '#8a6d00', '#454e5e'];

export function usePool(): PoolPlot[] {
  const { pool } = useRoom().view.value.exhibits;
  const { data = [] } = useFetched<PoolPlot[]>('pool', pool);
  return pool > 0 ? data : [];
}

export function ClassPlot({
  plot: { axes, setting, measured, series },
  tall,
}: {
  plot: PoolPlot;
  tall?: boolean;
}): VNode {
  const coloured = series.map((one, at) => ({ ...one, colour: COLOURS[at % COLOURS.length] ?? '' }));
  const values = [...new Set(series.flatMap(({ runs }) => runs.map(([value]) => value)))].sort((a, b) => a - b);
  const figure: Figure = {
    ...dotFigure({ axes, setting: inWords(setting), measured, values, series: coloured }),
    legend: coloured.map(({ world, label, runs, colour }, at) => ({
      colour,
      dash: 0,
      label: `${series.length > 1 ? `${at + 1}. ` : ''}${fullNameOf({ name: world })}: ${inWords(label)} (${t('common.runs', { count: runs.length })})`,
    })),
    source: '',
    findings: [],
  };
  return (
    <figure>
      <Fitted figure={figure} tall={tall} />
      <figcaption class="hint">
        {t('experiment.runLength', { count: axes.ticks })} {describeDots(axes)}
        {series.length > 1 && ` ${t('experiment.setOrderNote')}`}
      </figcaption>
    </figure>
  );
}

export function ClassPlots(): VNode | null {
  const room = useRoom();
  const plots = usePool();
  if (plots.length === 0) return null;
  return (
    <Section title={t('common.classPlot')}>
      {plots.map((plot) => (
        <ClassPlot key={JSON.stringify([plot.axes, plot.measured, plot.series[0]?.world])} plot={plot} />
      ))}
      <Allowed to="clearPool" class="row">
        <TableDownload
          label={t('download.classResults')}
          name={() => stemOf([room.view.value.classroom.name ?? room.classCode, t('experiment.classPlotFileName')])}
          table={() => poolTable(plots)}
        />
        <ConfirmButton
          question={t('experiment.confirmClearClassPlot')}
          onClick={() => room.send({ type: 'clearPool' })}
        >
          {t('experiment.clearClassPlot')}
        </ConfirmButton>
      </Allowed>
    </Section>
  );
}
