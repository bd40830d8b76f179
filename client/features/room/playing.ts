// Holds the state that every screen needs about playing as an animal. The rest of that feature is lazy loaded.

import { signal, useComputed } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { LET_GO, type Life, type Players } from '../../../shared/models/players.ts';
import type { Offset } from '../../../shared/models/scene.ts';
import { showTool } from './open-tool.ts';
import type { RoomClient } from './room-client.ts';

/** This is set while the board follows this screen's animal. If it has `goTo`, a tap on the board steers. */
export const followedAnimal = signal<{ goTo?(square: number): void } | undefined>(undefined);

/** This is set while a tap on the board, or Enter at its cursor, is a strike in a hunt. Points are in squares. */
export const hunting = signal<{ strike(at?: { x: number; y: number }): void; aim(by: Offset): void } | undefined>(
  undefined,
);

/** The direction that this screen's animal will try at the next tick, and the square that it is making for. */
export const intent = signal<{ way?: Offset; target?: number }>({});

export const playersIn = ({ frame }: RoomClient): Players | undefined => frame.value.world.players;

export function ownLife(room: RoomClient): Life | undefined {
  return room.projector ? undefined : playersIn(room)?.lifeOf(room.view.value.you.id);
}

export function useStage(room: RoomClient): Players['stage'] {
  return useComputed(() => playersIn(room)?.stage ?? 'none').value;
}

/** Whether a round is waiting for its players or is being played. */
export const isRoundOpen = (stage: Players['stage'] | undefined): boolean => stage === 'waiting' || stage === 'on';

/** Whether the room has been rewound, so that it shows a tick that has already been played. */
export const isReplay = ({ frame }: RoomClient): boolean => frame.value.tick < frame.value.chart.head;

/** Opens the Play tool when a round opens, starts or ends, and after a reload. */
export function useOpenPlayTool(room: RoomClient): void {
  const cue = useComputed(() => {
    const players = playersIn(room);
    if (!players || room.projector || isReplay(room)) return undefined;
    const { stage, round, justOver } = players;
    const { you, lesson, controls } = room.view.value;
    const life = ownLife(room);
    if (stage === 'free') return life && life.fate !== LET_GO ? 'free' : undefined;
    if (!round || (you.host && lesson) || (stage === 'over' && !(justOver && life))) return undefined;
    return `${room.run.value.id} ${room.tick.value - round.elapsed} ${justOver} ${stage !== 'waiting' || controls.playing}`;
  }).value;
  useEffect(() => void (cue && showTool('play')), [cue]);
}
