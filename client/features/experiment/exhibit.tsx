import './experiment.css';
import type { VNode } from 'preact';
import type { Snapshot } from '../../../shared/protocol/evidence.ts';
import { counted } from '../../../shared/text/wording.ts';
import { Scrolls } from '../../controls/card.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { SnapshotView } from '../snapshots/snapshot-view.tsx';
import { ClassPlot, usePool } from './class-plot.tsx';

/** For the projector: the snapshot that the host is showing, or else the class's plot. */
export function Exhibit(): VNode {
  const { snapshot } = useRoom().view.value.exhibits;
  return (
    <section class="card titled exhibit" aria-label="Evidence">
      <Scrolls>{snapshot > 0 ? <Shown version={snapshot} /> : <Pool />}</Scrolls>
    </section>
  );
}

function Shown({ version }: { version: number }): VNode | null {
  const { data } = useFetched<Snapshot | null>('snapshot', version);
  return data ? <SnapshotView snapshot={data} /> : null;
}

function Pool(): VNode {
  const [plot, ...others] = usePool();
  return (
    <>
      <h2>The class’s plot</h2>
      {plot && <ClassPlot plot={plot} tall />}
      {others.length > 0 && <p class="hint">Under Experiment: {counted(others.length, 'other plot')}.</p>}
    </>
  );
}
