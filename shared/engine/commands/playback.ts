// The commands that move a room in time, and the one that points at its board.

import { z } from 'zod';
import { natural, ticksPerSecond } from '../../protocol/parse.ts';
import { Refusal } from '../../refusal.ts';
import { checkSquare } from '../../runs/edits.ts';
import { message } from '../../text/message.ts';
import { describeSpeed } from '../../text/phrases.ts';
import type { Outcome } from '../outcome.ts';
import { identify } from '../participants.ts';
import type { Room } from '../room.ts';
import { STOPPED } from '../stepping.ts';
import { broadcast, isHost } from '../viewer.ts';
import { boardCommand } from './command.ts';
import { maySteer } from './permissions.ts';

export const play = boardCommand({
  fields: {},
  may: maySteer,
  decide({ room }) {
    checkCanGoOn(room);
    if (room.controls.playing && !room.controls.goal) return {};
    return { controls: { playing: true, goal: null }, feed: message('feed.played') };
  },
});

export const pause = boardCommand({
  fields: {},
  may: maySteer,
  neverStale: true,
  decide: ({ room }) =>
    room.controls.playing ? { controls: STOPPED, feed: message('feed.paused', { tick: room.timeline.tick }) } : {},
});

export const step = boardCommand({
  fields: { from: natural },
  may: maySteer,
  decide({ room, sender }, { from }) {
    const { tick } = room.timeline;
    if (!room.stepPresses.counts(sender.participant?.id, room.controls.playing ? tick : from, tick)) return {};
    checkCanGoOn(room);
    return { advance: 'one-tick', controls: STOPPED, feed: message('feed.stepped', { tick: tick + 1 }), topic: 'move' };
  },
});

export const stepBack = boardCommand({
  fields: {},
  may: maySteer,
  decide: ({ room }) => (room.timeline.tick === 0 ? { controls: STOPPED } : goTo(room, room.timeline.tick - 1)),
});

export const seek = boardCommand({
  fields: { tick: natural },
  may: maySteer,
  decide: ({ room }, { tick }) => goTo(room, tick),
});

export const runFor = boardCommand({
  fields: { ticks: z.int().positive(), fast: z.boolean().optional() },
  may: maySteer,
  decide({ room }, { ticks, fast = false }) {
    checkCanGoOn(room);
    const { tick: goalFrom } = room.timeline;
    const tick = goalFrom + ticks;
    return {
      controls: { playing: true, goal: { tick, fast } },
      feed: message(fast ? 'feed.skipping' : 'feed.running', { tick }),
      goalFrom,
    };
  },
});

export const speed = boardCommand({
  fields: { ticksPerSecond },
  may: maySteer,
  neverStale: true,
  decide: (_, fields) => ({
    controls: { speed: fields.ticksPerSecond },
    feed: message('feed.speed', { speed: describeSpeed(fields.ticksPerSecond) }),
    topic: 'speed',
  }),
});

export const onSettle = boardCommand({
  fields: { choice: z.enum(['pause', 'continue', 'restart']) },
  may: maySteer,
  neverStale: true,
  decide: (_, { choice }) => ({
    controls: { onSettle: choice },
    feed: message(`feed.onSettle.${choice}`),
    topic: 'onSettle',
  }),
});

export const point = boardCommand({
  fields: { square: natural, ask: z.boolean().optional() },
  may: maySteer,
  decide({ room, sender }, { square, ask = false }) {
    const { participant } = sender;
    const { tick, replay } = room.timeline;
    checkSquare(replay.world.size, square);
    const who =
      participant && identify(room.state, { ...participant, ...(isHost(room.state, sender) && { host: true }) });
    return {
      feed: message('feed.pointed'),
      topic: 'point',
      stored: () => broadcast(room.viewers, 'pointer', { square, tick, ask, who }),
    };
  },
});

async function goTo(room: Room, tick: number): Promise<Outcome> {
  const timeline = await room.timeline.at(tick);
  return { timeline, controls: STOPPED, feed: message('feed.wentTo', { tick }), topic: 'move' };
}

function checkCanGoOn({ limit }: Room): void {
  if (limit) throw new Refusal('limit', 'sentence', { text: limit });
}
