import './experiment.css';
import type { VNode } from 'preact';
import type { PoolPlot, Snapshot } from '../../../shared/protocol/evidence.ts';
import { t } from '../../../shared/text/message.ts';
import { Scrolls } from '../../controls/card.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { SnapshotView } from '../snapshots/snapshot-view.tsx';
import { ClassPlot, usePool } from './class-plot.tsx';

/** Shows on the projector the snapshot that the host chose, or the class's plot. */
export function Exhibit({ of }: { of: 'snapshot' | 'plot' }): VNode {
  const { snapshot } = useRoom().view.value.exhibits;
  return (
    <section class="card titled exhibit" aria-label={t('experiment.evidence')}>
      <Scrolls>{of === 'snapshot' ? <ProjectedSnapshot version={snapshot} /> : <ProjectedPlot />}</Scrolls>
    </section>
  );
}

function ProjectedSnapshot({ version }: { version: number }): VNode | null {
  const { data } = useFetched<Snapshot | null>('snapshot', version);
  return data ? <SnapshotView snapshot={data} /> : null;
}

function ProjectedPlot(): VNode {
  const runsIn = ({ series }: PoolPlot): number => series.reduce((sum, { runs }) => sum + runs.length, 0);
  const [plot, ...others] = [...usePool()].sort((a, b) => runsIn(b) - runsIn(a));
  return (
    <>
      <h2>{t('common.classPlot')}</h2>
      {plot && <ClassPlot plot={plot} tall />}
      {others.length > 0 && <p class="hint">{t('experiment.otherPlotsNote', { count: others.length })}</p>}
    </>
  );
}
