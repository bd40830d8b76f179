// The commands that begin a new run. The old one stays in the room's list.
import type { GridInput } from '../../shared/grids/grid.ts';
import { modelNamed, modelOfGrid } from '../../shared/models/index.ts';
import type { Model } from '../../shared/models/model.ts';
import { MAX_ROOM_SIZE, type Params, whole } from '../../shared/models/parameters.ts';
import { presetNamed } from '../../shared/models/setup.ts';
import { Refusal } from '../../shared/refusal.ts';
import { type RunRequest, startRun } from '../../shared/runs/start.ts';
import type { RunAbout } from '../store/records.ts';
import { type Decision, STOPPED } from './decision.ts';
import type { RoomState } from './state.ts';
import { Timeline } from './timeline.ts';

export function reset(state: RoomState): Decision {
  const { model, run } = state.timeline;
  const decision = begin(state, model, { seed: run.seed, grid: run.grid, params: chosenParams(state) }, 'Reset');
  return { ...decision, said: 'reset the run', topic: 'reset' };
}

export function newBoard(state: RoomState, seed = state.services.newSeed()): Decision {
  const decision = begin(state, state.timeline.model, { seed, params: chosenParams(state) }, 'Random board');
  return { ...decision, said: `started a new board with seed ${seed}`, topic: 'newBoard' };
}

export function restartByItself(state: RoomState): Decision {
  const request = { seed: state.services.newSeed(), params: chosenParams(state) };
  const { move } = begin(state, state.timeline.model, request, 'Started by itself', 'automatic');
  return { move, controls: { pending: {} } };
}

/** Keeps the seed and a given board, and the size too if the preset's animals fit on it. */
export function choosePreset(state: RoomState, id: string): Decision {
  const { model, run } = state.timeline;
  const { name } = presetNamed(model, id);
  const start = (params: Params): Decision =>
    begin(state, model, { seed: run.seed, grid: run.grid, preset: id, params }, `${name} rules`);
  const said = `chose the ${name} rules`;
  try {
    return { ...start({ size: whole(chosenParams(state), 'size') }), said };
  } catch (error) {
    if (error instanceof Refusal) return { ...start({}), said };
    throw error;
  }
}

export function switchModel(state: RoomState, id: string): Decision {
  const model = modelNamed(state.services.models, id);
  if (model === state.timeline.model) return {};
  return {
    ...begin(state, model, { seed: state.timeline.run.seed }, 'Random board'),
    said: `switched to ${model.name}`,
  };
}

/** A board of another model takes the room to that model. */
export function loadBoard(state: RoomState, grid: GridInput): Decision {
  const { model: present, run, replay } = state.timeline;
  const model = modelOfGrid(state.services.models, grid, present);
  const params = model === present ? replay.params : {};
  const decision = begin(state, model, { seed: run.seed, grid, params }, 'Loaded board', 'given');
  return { ...decision, said: model === present ? 'loaded a board' : `loaded a board of ${model.name}` };
}

/** Puts the room on another run, paused. A comparison does not outlive its model. */
export function switchTo(state: RoomState, timeline: Timeline, pending: Params = {}): Decision {
  const overlay = timeline.model === state.timeline.model ? undefined : null;
  return { move: { type: 'switch', timeline }, controls: { ...STOPPED, pending }, overlay };
}

export function chosenParams({ timeline, controls }: RoomState): Params {
  return { ...timeline.replay.params, ...controls.pending };
}

function begin(
  state: RoomState,
  model: Model,
  request: RunRequest,
  how: string,
  origin: RunAbout['origin'] = 'person',
): Decision {
  const { run, warnings } = startRun(model, request, MAX_ROOM_SIZE);
  // A given board decides its own size, so a size that was chosen goes on waiting for a random one.
  const waiting =
    model === state.timeline.model && run.grid === state.timeline.run.grid && run.grid !== null
      ? state.controls.pending
      : {};
  const pending = Object.fromEntries(Object.entries(waiting).filter(([key, value]) => run.params[key] !== value));
  const timeline = Timeline.begin(state.services, state.nextPlace, run, { how, origin });
  return { ...switchTo(state, timeline, pending), result: { warnings } };
}
