// The commands that move a room in time, and the one that points at its board.

import { z } from 'zod';
import { natural, ticksPerSecond } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { checkSquare } from '../../../runs/edits.ts';
import { message } from '../../../text/message.ts';
import { describeSpeed } from '../../../text/phrases.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { boardCommand } from '../../core/command.ts';
import { NO_CHANGE, type StoredOutcome } from '../../core/outcome.ts';
import { identify } from '../../core/participants.ts';
import { mayControlRoom } from '../../core/permissions.ts';
import type { Room } from '../../core/room.ts';
import { hasHeavyChangesNext, STOPPED } from '../../core/stepping.ts';
import { asAuthor, broadcast } from '../../core/viewer.ts';
import { checkSpace } from '../../shares/space.ts';

export const play = boardCommand({
  fields: {},
  may: mayControlRoom,
  availability: { lessonControl: 'playPause', spoilsPrediction: false, needsClassmates: false },
  decide(context) {
    const { room } = context;
    checkCanGoOn(context);
    if (room.controls.playing && !room.controls.goal) return NO_CHANGE;
    return { kind: 'records', controls: { playing: true, goal: null }, feed: message('feed.played') };
  },
});

export const pause = boardCommand({
  fields: {},
  may: mayControlRoom,
  availability: { lessonControl: 'playPause', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  decide: ({ room }) =>
    room.controls.playing
      ? { kind: 'records', controls: STOPPED, feed: message('feed.paused', { tick: room.timeline.tick }) }
      : NO_CHANGE,
});

export const step = boardCommand({
  fields: { from: natural },
  may: mayControlRoom,
  availability: { lessonControl: 'play', spoilsPrediction: false, needsClassmates: false },
  async decide(context, { from }) {
    const { room, sender } = context;
    const { tick } = room.timeline;
    if (!room.stepPresses.counts(sender.participant?.id, room.controls.playing ? tick : from, tick)) return NO_CHANGE;
    checkCanGoOn(context);
    const move: StoredOutcome = hasHeavyChangesNext(room)
      ? { kind: 'jump', timeline: await room.timeline.at(tick + 1) }
      : { kind: 'step', extent: 'one-tick' };
    return { ...move, controls: STOPPED, feed: message('feed.stepped', { tick: tick + 1 }), topic: 'move' };
  },
});

export const stepBack = boardCommand({
  fields: {},
  may: mayControlRoom,
  availability: { lessonControl: 'rewind', spoilsPrediction: false, needsClassmates: false },
  decide: ({ room }) =>
    room.timeline.tick === 0 ? { kind: 'records', controls: STOPPED } : goTo(room, room.timeline.tick - 1),
});

export const seek = boardCommand({
  fields: { tick: natural },
  may: mayControlRoom,
  availability: { lessonControl: 'rewind', spoilsPrediction: false, needsClassmates: false },
  decide: ({ room }, { tick }) => goTo(room, tick),
});

export const runFor = boardCommand({
  fields: { ticks: z.int().positive(), fast: z.boolean().optional() },
  may: mayControlRoom,
  availability: { lessonControl: 'play', spoilsPrediction: false, needsClassmates: false },
  decide(context, { ticks, fast = false }) {
    checkCanGoOn(context);
    const { tick: goalFrom } = context.room.timeline;
    const tick = goalFrom + ticks;
    return {
      kind: 'records',
      controls: { playing: true, goal: { tick, fast } },
      feed: message(fast ? 'feed.skipping' : 'feed.running', { tick }),
      goalFrom,
    };
  },
});

export const speed = boardCommand({
  fields: { ticksPerSecond },
  may: mayControlRoom,
  availability: { lessonControl: 'play', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  decide: (_, fields) => ({
    kind: 'records',
    controls: { speed: fields.ticksPerSecond },
    feed: message('feed.speed', { speed: describeSpeed(fields.ticksPerSecond) }),
    topic: 'speed',
  }),
});

export const onSettle = boardCommand({
  fields: { choice: z.enum(['pause', 'continue', 'restart']) },
  may: mayControlRoom,
  availability: { lessonControl: 'play', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  decide: (_, { choice }) => ({
    kind: 'records',
    controls: { onSettle: choice },
    feed: message(`feed.onSettle.${choice}`),
    topic: 'onSettle',
  }),
});

export const point = boardCommand({
  fields: { square: natural, ask: z.boolean().optional() },
  may: mayControlRoom,
  availability: { lessonControl: 'point', spoilsPrediction: false, needsClassmates: true },
  decide({ room, sender }, { square, ask = false }) {
    const { tick, replay } = room.timeline;
    checkSquare(replay.world.size, square);
    const author = asAuthor(room.state, sender);
    const who = author && identify(room.state, author);
    return {
      kind: 'records',
      feed: message('feed.pointed'),
      topic: 'point',
      drawsAttention: true,
      stored: () => broadcast(room.viewers, 'pointer', { square, tick, ask, who }),
    };
  },
});

async function goTo(room: Room, tick: number): Promise<StoredOutcome> {
  const timeline = await room.timeline.at(tick);
  return { kind: 'jump', timeline, controls: STOPPED, feed: message('feed.wentTo', { tick }), topic: 'move' };
}

function checkCanGoOn(context: RoomContext): void {
  const { runLimit, timeline } = context.room;
  if (runLimit) throw new Refusal('limit', 'sentence', { text: runLimit });
  if (timeline.tick === timeline.head) checkSpace(context);
}
