// What a playing room does by itself.
import { FASTEST } from '../../shared/protocol/constants.ts';
import { type Decision, STOPPED } from './decision.ts';
import { restartByItself } from './starting.ts';
import type { RoomState } from './state.ts';

/** How long a finished run stays up before an unattended room starts over. */
const RESTART_AFTER_MS = 4000;

/** The milliseconds between beats, or undefined for a paused room. */
export function intervalOf(state: RoomState): number | undefined {
  const { playing, goal, speed } = state.controls;
  if (!playing) return undefined;
  return isDueToRestart(state) ? RESTART_AFTER_MS : 1000 / (goal?.fast ? FASTEST : speed);
}

export function nextBeat(state: RoomState): Decision {
  const { controls, timeline, notice } = state;
  // A room can be found playing at its goal, if the server ended between the last step and the stop.
  if (controls.goal && timeline.tick >= controls.goal.tick) return { controls: STOPPED };
  if (isDueToRestart(state)) return restartByItself(state);
  return notice?.kind === 'limit' ? { controls: STOPPED } : { move: { type: 'step' } };
}

/** What follows from the step just taken: the run may have settled, or reached its goal or its limit. */
export function afterStep(state: RoomState): Decision | undefined {
  const { timeline, controls } = state;
  const { tick } = timeline;
  const restarts = controls.playing && !controls.goal && controls.onSettle === 'restart';
  const done = tick === controls.goal?.tick || (tick >= state.services.limits.ticksPerRun && !restarts);
  // An ending is news once, and only at the newest tick.
  const ending = tick === timeline.head && !timeline.ending ? timeline.replay.world.ending() : undefined;
  if (!ending) return done ? { controls: STOPPED } : undefined;
  const stops = done || (ending.settled && controls.onSettle === 'pause');
  return { ending: { ...ending, tick }, controls: stops ? STOPPED : undefined };
}

function isDueToRestart({ controls, notice, timeline }: RoomState): boolean {
  return (
    controls.onSettle === 'restart' &&
    !controls.goal &&
    notice !== null &&
    notice.kind !== 'loop' &&
    timeline.tick === timeline.head
  );
}
