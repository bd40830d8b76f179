import type { Model } from '../models/model.ts';
import { MAX_ROOM_SIZE, type Params } from '../models/parameters.ts';
import { lastOfRounds } from '../runs/run.ts';
import { type RunRequest, startRun } from '../runs/start.ts';
import { type Message, message } from '../text/message.ts';
import type { Outcome } from './outcome.ts';
import type { Room } from './room.ts';
import { checkRoomForRun, checkSpace } from './space.ts';
import { STOPPED } from './stepping.ts';
import { Timeline } from './timeline/timeline.ts';

interface NewRun extends RunRequest {
  /** For the same board again. Paint at tick 0 is part of that board, while its size stays the same. */
  keepsPaint?: boolean;
}

/** Starts a run and takes the room to it. A full class may still do so, or its one large run could not be deleted. */
export function beginRun(room: Room, model: Model, request: NewRun, how: Message, given = false): Outcome {
  checkRoomForRun(room.state);
  const { run, model: _, ...result } = startRun(model, request, MAX_ROOM_SIZE);
  if (request.keepsPaint && run.params.size === room.timeline.run.params.size) {
    run.changes = room.timeline.run.changes.filter(({ tick, type }) => tick === 0 && type === 'paint');
    // So is the round that it began with, which opens afresh.
    const round = lastOfRounds(room.timeline.run, 0);
    if (round?.type === 'round') run.changes.push(round);
    if (run.changes.length > 0) checkSpace(room.state);
  }
  // A given board decides its own size, so a size that was chosen goes on waiting for a random one.
  const sameBoard = model === room.timeline.model && run.grid !== null && run.grid === room.timeline.run.grid;
  const waiting = Object.entries(sameBoard ? room.controls.pending : {});
  const pending = Object.fromEntries(waiting.filter(([key, value]) => run.params[key] !== value));
  const timeline = room.timed(() => Timeline.begin(room.state, room.nextRun, run, { how, given }));
  return { ...switchTo(timeline, pending), result };
}

/** A new run from the same seed or board, with the present parameters. */
export function startAgain(room: Room, how?: 'without-paint'): Outcome {
  const { model, run } = room.timeline;
  return beginRun(
    room,
    model,
    { seed: run.seed, grid: run.grid, params: room.chosenParams, keepsPaint: !how },
    message('start.reset'),
  );
}

/** Puts the room on another run, paused. */
export function switchTo(timeline: Timeline, pending: Params = {}): Outcome {
  return { timeline, controls: { ...STOPPED, pending } };
}
