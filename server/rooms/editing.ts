// The commands that change a run while it goes on.
import {
  checkValues,
  describeValues,
  MAX_ROOM_SIZE,
  type Params,
  parameterNamed,
} from '../../shared/models/parameters.ts';
import { Refusal } from '../../shared/refusal.ts';
import { checkEdit } from '../../shared/runs/replay.ts';
import type { Edit } from '../../shared/runs/run.ts';
import { counted, figure } from '../../shared/wording.ts';
import type { Decision, Move } from './decision.ts';
import { chosenParams } from './starting.ts';
import type { RoomState } from './state.ts';

export async function setParams(state: RoomState, values: Params): Promise<Decision> {
  const { model, replay } = state.timeline;
  checkValues(model.parameters, values, MAX_ROOM_SIZE);
  const chosen = { ...chosenParams(state), ...values };
  model.check?.(chosen);
  const differing = (acts: 'now' | 'on-start'): Params =>
    Object.fromEntries(
      Object.entries(chosen).filter(
        ([key, value]) => value !== replay.params[key] && parameterNamed(model.parameters, key).acts === acts,
      ),
    );
  const live = differing('now');
  return {
    move: Object.keys(live).length > 0 ? await record(state, { type: 'params', values: live }) : undefined,
    controls: { pending: differing('on-start') },
    said: `set ${describeValues(model.parameters, values)}`,
    topic: `params ${Object.keys(values)}`,
  };
}

export async function paint(state: RoomState, painted: number[], species: string | null): Promise<Decision> {
  const squares = [...new Set(painted)];
  const move = await record(state, { type: 'paint', squares, species });
  const plural = state.timeline.model.species.find(({ id }) => id === species)?.plural;
  return {
    move,
    said: plural ? `painted ${plural}` : `erased ${counted(squares.length, 'square')}`,
    topic: `paint ${species}`,
  };
}

/** At the head a change joins the run. In the past it starts a new one, so that the old future is kept. */
async function record(state: RoomState, edit: Edit): Promise<Move> {
  const { timeline, services } = state;
  const { tick, model, run, replay } = timeline;
  checkEdit(model, replay.world.size, edit);
  const change = { tick, ...edit };
  const kept = run.changes.filter((earlier) => earlier.tick <= tick);
  if (JSON.stringify([...kept, change]).length > services.limits.changeBytesPerRun) {
    const limit = figure(services.limits.changeBytesPerRun);
    throw new Refusal('limit', `This run holds as many changes as it can (${limit} bytes). Start a new one to go on.`);
  }
  if (tick === timeline.head) return { type: 'change', change };
  const branch = await timeline.branch(state.nextPlace, `Changed at tick ${figure(tick)}`);
  branch.change(change);
  return { type: 'switch', timeline: branch };
}
