// The commands on a room's list of runs.
import type { RunListing } from '../../shared/protocol/view.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Run } from '../../shared/runs/run.ts';
import { figure } from '../../shared/wording.ts';
import type { Decision } from './decision.ts';
import { switchTo } from './starting.ts';
import type { RoomState } from './state.ts';
import { noSuchRun, Timeline } from './timeline.ts';

export async function listRuns({ services, code, timeline }: RoomState): Promise<RunListing[]> {
  const runs = await services.store.listRuns(code);
  return runs.map((run) => (run.id === timeline.place.id ? { ...run, ticks: timeline.head } : run));
}

async function timelineOf({ services, code, timeline }: RoomState, id: number): Promise<Timeline> {
  return id === timeline.place.id ? timeline : Timeline.open(services, { room: code, id });
}

/** A run and how far it has come, without replaying any of it. */
export async function runOf({ services, code, timeline }: RoomState, id: number): Promise<{ run: Run; head: number }> {
  const found = id === timeline.place.id ? timeline : await services.store.findRun(code, id);
  if (!found) throw noSuchRun(id);
  return found;
}

export async function reopenRun(state: RoomState, id: number): Promise<Decision> {
  const timeline = await timelineOf(state, id);
  if (timeline === state.timeline) return {};
  return { ...switchTo(state, timeline), said: `reopened run ${id}` };
}

export async function nameRun(state: RoomState, id: number, name: string): Promise<Decision> {
  await checkRoomToKeep(state, id, name !== '');
  return {
    write: (writer) => writer.nameRun(state.code, id, name || null),
    runsChanged: true,
    said: name ? `named run ${id}` : `took the name off run ${id}`,
  };
}

/** The link says how far the run had come, so that it replays the same whatever is done to the run later. */
export async function linkRun(state: RoomState, id: number): Promise<Decision> {
  await checkRoomToKeep(state, id, true);
  const { head, run } = await runOf(state, id);
  const path = `/r/${state.code}/runs/${id}?ticks=${head}&changes=${run.changes.length}`;
  return { write: (writer) => writer.linkRun(state.code, id), runsChanged: true, result: { path } };
}

export async function deleteRun(state: RoomState, id: number): Promise<Decision> {
  if (id === state.timeline.place.id) throw new Refusal('bad-request', 'That run is open. Open another one first.');
  listingOf(await listRuns(state), id);
  return { write: (writer) => writer.deleteRun(state.code, id), runsChanged: true, said: `deleted run ${id}` };
}

export async function compareRun(state: RoomState, id: number | null): Promise<Decision> {
  if (id === null) return { overlay: null, said: 'cleared the comparison' };
  // The label is never the run's name, which is a participant's own text and would go up on the projector.
  return { ...compare(state, await timelineOf(state, id), `Run ${id}`), said: `laid run ${id} over the chart` };
}

export function compare(
  state: RoomState,
  { model, chart }: Pick<Timeline, 'model' | 'chart'>,
  label: string,
): Decision {
  if (model !== state.timeline.model) {
    throw new Refusal('bad-request', `That run is on ${model.name}, so it cannot go on this chart.`);
  }
  return { overlay: { label, model: model.id, chart: structuredClone(chart) } };
}

function listingOf(runs: RunListing[], id: number): RunListing {
  const run = runs.find((candidate) => candidate.id === id);
  if (!run) throw noSuchRun(id);
  return run;
}

async function checkRoomToKeep(state: RoomState, id: number, keeping: boolean): Promise<void> {
  const runs = await listRuns(state);
  const isKept = ({ name, linked }: RunListing): boolean => name !== null || linked;
  const { namedRunsPerRoom } = state.services.limits;
  if (isKept(listingOf(runs, id)) || !keeping || runs.filter(isKept).length < namedRunsPerRoom) return;
  const limit = figure(namedRunsPerRoom);
  throw new Refusal('limit', `This room has its limit of ${limit} named or linked runs. The host can delete some.`);
}
