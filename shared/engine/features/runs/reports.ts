// Reads a room's summary, runs and counts, without changing anything.

import { exported } from '../../../models/series.ts';
import { countsByName } from '../../../models/setup.ts';
import { MOST_COUNTS } from '../../../protocol/constants.ts';
import type { RunListing } from '../../../protocol/view.ts';
import { Refusal } from '../../../refusal.ts';
import { type RunFile, toRunFile } from '../../../runs/file.ts';
import type { Run } from '../../../runs/run.ts';
import { populationsColumns, populationsRow } from '../../../runs/tables.ts';
import { inWords } from '../../../text/message.ts';
import { csvLine } from '../../../text/table.ts';
import { type Classroom, type Context, liveTimeline } from '../../core/classroom.ts';
import type { Room } from '../../core/room.ts';
import { keys, type RunRecord } from '../../storage/records.ts';
import { listedRun, readRun } from '../../timeline/lineage.ts';
import type { Counts } from '../../timeline/segments.ts';
import { Timeline } from '../../timeline/timeline.ts';

/** The CSV's rows go out in pieces of about this many characters. */
const PIECE_LENGTH = 50_000;

/** How much of a run to take, which is all of it by default, and the tick at which it is to open. */
export interface Extent {
  ticks?: number;
  changes?: number;
  tick?: number;
}

export function summaryOf({ code, controls, timeline, notice, viewers }: Room): object {
  const { model, tick, params, world, run } = timeline.replay;
  const position = { code, model: model.id, run: timeline.id, tick, head: timeline.head };
  const counts = countsByName(model, world.counts);
  return { ...position, ...controls, seed: run.seed, params, counts, viewers: viewers.size, notice };
}

/** Streams a CSV with a row for every tick of the run as it stands now, from its stored counts. */
export function populationsCsv({ state, timeline }: Room): AsyncIterable<string> {
  const batches = timeline.counts();
  return (async function* (): AsyncGenerator<string> {
    let text = csvLine(populationsColumns(timeline.model));
    let tick = 0;
    for await (const batch of batches) {
      for (const counts of batch) text += csvLine(populationsRow(timeline.model, tick++, counts));
      if (text.length < PIECE_LENGTH) continue;
      yield text;
      text = '';
      await state.env.slicer.turn();
    }
    yield text;
  })();
}

/** Lists a room's runs, newest first. */
export function listRuns(classroom: Classroom, code: string): RunListing[] {
  const runs = classroom.state.runs(code).filter(({ deleted }) => !deleted);
  return runs
    .sort((a, b) => b.id - a.id)
    .map((run) => {
      const { id, model, world, seed, how, startedAt, name, linked, spent = {} } = run;
      return {
        id,
        model,
        world,
        seed,
        how: inWords(how),
        howMessage: how,
        startedAt,
        ticks: headOf(classroom, run),
        name,
        linked,
        bytes: Object.values(spent).reduce((sum, bytes) => sum + bytes, 0),
      };
    });
}

export function isLinked({ state }: Classroom, code: string, id: number): boolean {
  return state.get(keys.run({ room: code, id }))?.linked === true;
}

/** Returns a run's file. It replays nothing, so it works even for a run that cannot be replayed. */
export async function runFile(classroom: Classroom, code: string, id: number, extent: Extent): Promise<RunFile> {
  const record = listedRun(classroom.state, { room: code, id });
  const head = headOf(classroom, record);
  // The open run is read from memory, since the steering of its latest ticks may not be stored yet.
  const open = head > record.head && liveTimeline(classroom, record)?.run;
  return cutToExtent(open || (await readRun(classroom.state, record)), head, extent);
}

export function cutToExtent(run: Run, head: number, { ticks = head, changes, tick }: Extent): RunFile {
  if (ticks > head) throw new Refusal('not-found', 'refused.tickNotReached', { tick: ticks, head });
  return toRunFile(
    { ...run, changes: run.changes.slice(0, changes).filter((change) => change.tick <= ticks) },
    ticks,
    tick,
  );
}

/** Returns a run's exact counts, by tick from `from` and then by species. They end at `to`, or at its newest tick. */
export async function countsOf(
  { classroom, code }: Context,
  id: number,
  from = 0,
  to = from + MOST_COUNTS,
  allSeries = false,
): Promise<Counts> {
  const run = { room: code, id };
  const timeline = liveTimeline(classroom, run) ?? (await Timeline.open(classroom.state, run, 'head'));
  if (to - from > MOST_COUNTS) throw new Refusal('too-large', 'limit.counts', { limit: MOST_COUNTS });
  let found: Counts = [];
  for await (const batch of timeline.counts(from)) {
    found = found.concat(batch);
    if (found.length > to - from) break;
  }
  return found.slice(0, Math.max(0, to + 1 - from)).map((row) => exported(timeline.model, row, allSeries));
}

/** Returns a run's newest tick. An open run may be some ticks ahead of its stored record. */
function headOf(classroom: Classroom, record: RunRecord): number {
  return Math.max(record.head, liveTimeline(classroom, record)?.head ?? 0);
}
