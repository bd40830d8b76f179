import type { Model } from '../../models/model.ts';
import { describeValues, MAX_ROOM_SIZE, type Params } from '../../models/parameters.ts';
import { loadAtStart } from '../../models/workload.ts';
import { lastOfRounds } from '../../runs/run.ts';
import { type RunRequest, startRun, warningsOf } from '../../runs/start.ts';
import { type Message, message } from '../../text/message.ts';
import { checkRoomForRun, checkSpace } from '../shares/space.ts';
import { Timeline } from '../timeline/timeline.ts';
import type { RoomContext } from './classroom.ts';
import type { JumpOutcome } from './outcome.ts';
import { checkLoad } from './overload.ts';
import type { Room } from './room.ts';
import { STOPPED } from './stepping.ts';

interface NewRun extends RunRequest {
  /** For the same board again. Paint at tick 0 is part of that board, while its size stays the same. */
  keepsPaint?: boolean;
}

/** Starts a run and takes the room to it. A full class may still do so, or its one large run could not be deleted. */
export async function beginRun(
  context: RoomContext,
  model: Model,
  request: NewRun,
  how: Message,
  given = false,
): Promise<JumpOutcome> {
  const { room } = context;
  const { state, timeline: present } = room;
  checkRoomForRun(state);
  const { run, model: started, ...result } = startRun(model, request, MAX_ROOM_SIZE);
  checkLoad(state.env.limits, loadAtStart(started, run.params));
  if (request.keepsPaint && run.params.size === present.run.params.size) {
    run.changes = present.run.changes.filter(({ tick, type }) => tick === 0 && type === 'paint');
    // So is the round that it began with, which opens afresh.
    const round = lastOfRounds(present.run, 0);
    if (round?.type === 'round') run.changes.push(round);
    if (run.changes.length > 0) checkSpace(context);
  }
  const timeline = await room.timed(() => Timeline.begin(state, room.nextRun, run, { how, given }));
  // A given board decides its own size, so a size that was chosen goes on waiting for a random one.
  return { ...switchTo(timeline, run.grid === null ? {} : stillWaiting(room, timeline)), result };
}

/** A new run from the same seed or board, with the present parameters. */
export function startAgain(context: RoomContext, how?: 'without-paint'): Promise<JumpOutcome> {
  const { timeline, chosenParams: params } = context.room;
  const { seed, grid } = timeline.run;
  return beginRun(context, timeline.model, { seed, grid, params, keepsPaint: !how }, message('start.reset'));
}

/** The settings that wait in a room, as far as they would still change anything once it has gone to `next`. */
function stillWaiting({ timeline, controls }: Room, next: Timeline): Params {
  const waiting = isSameWorld(timeline, next) ? Object.entries(controls.pending) : [];
  return Object.fromEntries(waiting.filter(([key, value]) => next.run.params[key] !== value));
}

const isSameWorld = ({ model: one }: Timeline, { model: other }: Timeline): boolean =>
  one.id === other.id && one.data?.shape === other.data?.shape;

/** Puts the room on an earlier run. Settings that wait go on waiting, or the sender is told that they could not. */
export function switchKeepingSettings(room: Room, timeline: Timeline): JumpOutcome {
  const { controls, timeline: present } = room;
  const outcome = switchTo(timeline, stillWaiting(room, timeline));
  // The room remembers the settings of a model that it leaves, but not those of one food web among others.
  const lost = timeline.model.id === present.model.id && !isSameWorld(present, timeline);
  if (!lost || Object.keys(controls.pending).length === 0) return outcome;
  const settings = describeValues(present.model.parameters, controls.pending);
  return { ...outcome, result: warningsOf([message('warning.settingsLeftBehind', { settings })]) };
}

/** Puts the room on another run, paused. */
export function switchTo(timeline: Timeline, pending: Params = {}): JumpOutcome {
  return { kind: 'jump', timeline, controls: { ...STOPPED, pending } };
}
