// A catch-up is a keyframe without the parts that a screen already has. On a long run, those are most of it.

import { dequal } from 'dequal/lite';
import { deflateSync } from 'fflate';
import type { Params } from '../../models/parameters.ts';
import { toBase64 } from '../../protocol/base64.ts';
import type { Keyframe, Packet } from '../../protocol/events.ts';
import { chartSince } from '../../runs/chart.ts';
import { notableIn } from '../../runs/run.ts';
import type { Room } from '../core/room.ts';
import { firstMarked, keyframeOf } from './frames.ts';

/** What a screen holds after a frame. */
export interface Held {
  epoch: number;
  seq: number;
  run: number;
  params: Params;
  head: number;
  span: number;
  changes: number;
  firstMarked: number;
}

const holdings = new WeakMap<Packet, Held>();

/** Returns what a screen holds after a frame that has just been made. The result is cached for all its recipients. */
export function heldAfter(frame: Packet, room: Room): Held {
  const known = holdings.get(frame);
  if (known) return known;
  const held = heldNow(room);
  holdings.set(frame, held);
  return held;
}

function heldNow(room: Room): Held {
  const { id, replay, chart, run } = room.timeline;
  return {
    epoch: room.epochs.current,
    seq: room.seq,
    run: id,
    params: replay.params,
    head: chart.head,
    span: chart.span,
    changes: notableIn(run).length,
    firstMarked: firstMarked(room),
  };
}

/**
 * Returns whether what a screen holds is still part of the room's run. Call it at every frame that the screen misses,
 * since a run that is reloaded after a failure may shrink and then regrow differently.
 */
export function stillHolds(held: Held, room: Room): boolean {
  const { id, chart, run } = room.timeline;
  return id === held.run && chart.head >= held.head && chart.span >= held.span && notableIn(run).length >= held.changes;
}

export function catchUpOf(room: Room, held: Held | undefined): Packet {
  const whole = keyframeOf(room);
  if (!held || !stillHolds(held, room)) return whole;
  const { run: _run, params, board: _board, chart, marks, ...rest } = whole[1] as Keyframe;
  const first = firstMarked(room);
  const keptMarks = first < held.firstMarked ? 0 : Math.max(0, held.changes - first);
  return [
    'catchUp',
    {
      ...rest,
      board: deflatedBoardOf(room, whole),
      after: { epoch: held.epoch, seq: held.seq },
      params: /* guard: changed-params-sent */ dequal(params, held.params) ? undefined : params,
      chart: chartSince(chart, held.head),
      keptMarks,
      marks: marks.slice(keptMarks),
    },
  ];
}

const deflated = new WeakMap<Packet, string>();

/** Compresses the board once for each frame, however many screens need it. */
function deflatedBoardOf({ timeline }: Room, frame: Packet): string {
  const board = deflated.get(frame) ?? toBase64(deflateSync(timeline.replay.world.keyframe()));
  deflated.set(frame, board);
  return board;
}
