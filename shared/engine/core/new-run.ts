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
  /** Set to restart the same board. Paint at tick 0 counts as part of that board, as long as its size is the same. */
  keepsPaint?: boolean;
}

/** Starts a run and takes the room to it. A full class may still do so, or it could never delete its one large run. */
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
    // A round that opened at tick 0 is kept too, and opens afresh.
    const round = lastOfRounds(present.run, 0);
    if (round?.type === 'round') run.changes.push(round);
    if (run.changes.length > 0) checkSpace(context);
  }
  const timeline = await room.timed(() => Timeline.begin(state, room.nextRun, run, { how, given }));
  // A loaded board decides its own size, so a chosen size stays pending until the next random board.
  return { ...switchTo(timeline, run.grid === null ? {} : stillPending(room, timeline)), result };
}

/** Starts a new run from the same seed or board, with the present parameters. */
export function startAgain(context: RoomContext, how?: 'without-paint'): Promise<JumpOutcome> {
  const { timeline, chosenParams: params } = context.room;
  const { seed, grid } = timeline.run;
  return beginRun(context, timeline.model, { seed, grid, params, keepsPaint: !how }, message('start.reset'));
}

/** Returns the room's pending settings that would still change something after it has switched to `next`. */
function stillPending({ timeline, controls }: Room, next: Timeline): Params {
  const waiting = isSameWorld(timeline, next) ? Object.entries(controls.pending) : [];
  return Object.fromEntries(waiting.filter(([key, value]) => next.run.params[key] !== value));
}

const isSameWorld = ({ model: one }: Timeline, { model: other }: Timeline): boolean =>
  one.id === other.id && one.data?.shape === other.data?.shape;

/** Puts the room on an earlier run. Pending settings are kept, or the sender is warned that they could not be. */
export function switchKeepingSettings(room: Room, timeline: Timeline): JumpOutcome {
  const { controls, timeline: present } = room;
  const outcome = switchTo(timeline, stillPending(room, timeline));
  // A room remembers the settings of each model that it leaves, but not those of each food web within one model.
  const lost = timeline.model.id === present.model.id && !isSameWorld(present, timeline);
  if (!lost || Object.keys(controls.pending).length === 0) return outcome;
  const settings = describeValues(present.model.parameters, controls.pending);
  return { ...outcome, result: warningsOf([message('warning.settingsLeftBehind', { settings })]) };
}

/** Puts the room on another run, paused. */
export function switchTo(timeline: Timeline, pending: Params = {}): JumpOutcome {
  return { kind: 'jump', timeline, controls: { ...STOPPED, pending } };
}
