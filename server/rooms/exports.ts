import { Refusal } from '../../shared/refusal.ts';
import { populationsHeader, populationsRow } from '../../shared/runs/csv.ts';
import { type RunFile, toRunFile } from '../../shared/runs/file.ts';
import { Replay } from '../../shared/runs/replay.ts';
import type { Run } from '../../shared/runs/run.ts';
import { runOf } from './kept-runs.ts';
import type { Services } from './services.ts';
import type { RoomState } from './state.ts';

/** How much of a run to take; all of it by default. */
export interface Extent {
  ticks?: number;
  changes?: number;
}

/** Every tick of the run as it stands now. It is replayed as it is read. */
export function populationsCsv({ services, timeline }: RoomState): AsyncIterable<string> {
  const { model, run, head } = timeline;
  const replay = new Replay(model, { ...run, changes: run.changes.slice() });
  return (async function* (): AsyncGenerator<string> {
    yield populationsHeader(model) + populationsRow(replay);
    while (replay.tick < head) {
      let rows = '';
      await services.pacer.slice(() => {
        replay.step();
        rows += populationsRow(replay);
        return replay.tick < head;
      });
      yield rows;
    }
  })();
}

export async function runFile(state: RoomState, id: number, extent: Extent): Promise<RunFile> {
  const { run, head } = await runOf(state, id);
  return cut(run, head, extent);
}

/** Undefined unless someone has made a link to this run. */
export async function linkedRunFile(
  { store }: Services,
  room: string,
  id: number,
  extent: Extent,
): Promise<RunFile | undefined> {
  const linked = (await store.listRuns(room)).some((listing) => listing.id === id && listing.linked);
  const stored = linked ? await store.findRun(room, id) : undefined;
  return stored && cut(stored.run, stored.head, extent);
}

function cut(run: Run, head: number, { ticks = head, changes }: Extent): RunFile {
  if (ticks > head) throw new Refusal('not-found', `That run has not reached tick ${ticks}.`);
  return toRunFile({ ...run, changes: run.changes.slice(0, changes).filter(({ tick }) => tick <= ticks) }, ticks);
}
