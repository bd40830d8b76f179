// Frames tell a room's screens about its board. They are numbered, and each is made once however many are watching.
import { toBase64 } from '../../protocol/base64.ts';
import type { Keyframe, Packet, Patch } from '../../protocol/events.ts';
import { MOST_MARKS, markOf } from '../../protocol/marks.ts';
import { openPointOf } from '../../runs/chart.ts';
import { type Change, type Edit, isNotable, notableIn } from '../../runs/run.ts';
import type { Room } from '../core/room.ts';
import { broadcast } from '../core/viewer.ts';
import type { Timeline } from '../timeline/timeline.ts';

export function keyframeOf(room: Room): Packet {
  room.keyframe ??= ['keyframe', encodeKeyframe(room)];
  return room.keyframe;
}

export function firstMarked({ timeline, unmarked }: Room): number {
  return Math.max(unmarked, notableIn(timeline.run).length - MOST_MARKS);
}

function encodeKeyframe(room: Room): Keyframe {
  const { timeline, epochs, seq } = room;
  const { id, replay, run, model, chart } = timeline;
  return {
    epoch: epochs.current,
    seq,
    run: {
      id,
      model: model.id,
      ...(model.data && { data: model.data.value }),
      seed: run.seed,
      loaded: run.grid !== null,
    },
    tick: replay.tick,
    params: replay.params,
    board: toBase64(replay.world.keyframe()),
    chart,
    marks: notableIn(run)
      .slice(firstMarked(room))
      .map((change) => markOf(model, change)),
  };
}

/** Sends the next frame. It is a keyframe if there is no patch, or if ticks have been skipped since the last frame. */
export function sendFrame(room: Room, patch?: Omit<Patch, 'seq'>): void {
  const follows = room.skipped === 0;
  const seq = nextFrame(room);
  const packet: Packet | undefined =
    patch && /* guard: patch-follows-last-frame */ follows ? ['patch', { ...patch, seq }] : undefined;
  for (const viewer of room.viewers) if (viewer.listening) viewer.send(packet ?? keyframeOf(room));
}

/** Steps the board by one tick, and sends the frame for it. */
export function stepAndSend(room: Room): void {
  const { timeline } = room;
  const epoch = room.epochs.current;
  timeline.stepWorld(room.inputs.take());
  const diff = toBase64(timeline.replay.world.diff());
  const edits = timeline.finishStep().map(withoutTick);
  if (edits.length === 0 && room.skipped === 0) broadcast(room.viewers, 'diff', epoch, nextFrame(room), diff);
  else sendFrame(room, { epoch, diff, edits });
}

/** Takes the room to another tick or run, in a new epoch. If that run is a branch, `edit` is the edit that made it. */
export function jumpTo(room: Room, next: Timeline, by: string | undefined, edit?: Edit): void {
  const { timeline: last, epochs } = room;
  const epoch = epochs.current;
  // A screen makes a branch's chart by cutting its own, unless so little is left that it must be drawn more finely.
  const cut = edit && next.chart.span === last.chart.span;
  room.unmarked = cut ? Math.min(firstMarked(room), notableIn(next.run).length - Number(isNotable(edit))) : 0;
  room.timeline = next;
  if (edit) epochs.branch();
  else epochs.advance(by);
  room.stepPresses.clear();
  const branch = { epoch: epochs.current, run: next.id, point: openPointOf(next.chart) };
  sendFrame(room, cut ? { epoch, branch, edits: [edit] } : undefined);
}

function nextFrame(room: Room): number {
  room.keyframe = undefined;
  room.skipped = 0;
  return ++room.seq;
}

function withoutTick({ tick: _, ...edit }: Change & Edit): Edit {
  return edit;
}
