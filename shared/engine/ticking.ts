// What a room does by itself, each time that its timer is due.

import { Refusal } from '../refusal.ts';
import { message } from '../text/message.ts';
import type { Classroom } from './classroom.ts';
import { recordClaims } from './commands/playing.ts';
import { commit, THE_ROOM } from './commit.ts';
import { resume } from './loading.ts';
import { beginRun } from './new-run.ts';
import type { Outcome } from './outcome.ts';
import type { Room } from './room.ts';
import type { Lateness } from './scheduling/tick-timer.ts';
import { STOPPED } from './stepping.ts';
import { sweep } from './sweep.ts';
import { forgetUndo } from './undo.ts';

/** Never rejects, and resolves to the milliseconds of CPU that the tick took. */
export function onTimer(classroom: Classroom, room: Room, lateness: Lateness): Promise<number> {
  return room.queue.add(async () => {
    const { env } = room.state;
    room.busyMs = 0;
    try {
      if (room.halted) await resume(classroom, room);
      else if (room.controls.playing) {
        if (room.controls.goal?.fast) await env.slicer.turn();
        else env.onTick(lateness);
        await commit({ classroom, code: room.code, sender: THE_ROOM }, () => nextTick(room), { room });
        void sweep(classroom);
      } else {
        const { claims } = room.inputs;
        room.inputs.dropClaims();
        room.retime();
        if (claims.size > 0)
          await commit({ classroom, code: room.code, sender: THE_ROOM }, () => recordClaims(room, claims), { room });
      }
    } catch (error) {
      // A refusal is on the screens already, and the timer will try again.
      if (!(error instanceof Refusal)) room.break(error);
    }
    return room.busyMs;
  });
}

function nextTick(room: Room): Outcome {
  room.checkRunning();
  const { controls, timeline, state } = room;
  if (!controls.playing) return {};
  // A room can be found playing at its goal, if the server ended between the last step and the stop.
  if (controls.goal && timeline.tick >= controls.goal.tick) return { controls: STOPPED };
  if (room.dueToRestart) {
    if (state.hasAllItsRuns) return { controls: STOPPED };
    const request = { seed: state.env.secrets.newSeed(), params: room.chosenParams };
    return {
      ...beginRun(room, timeline.model, request, message('start.automatic')),
      controls: { pending: {} },
      write: (tx) => forgetUndo(tx, room.code),
    };
  }
  if (room.limit) return { controls: STOPPED };
  return { advance: controls.goal?.fast ? 'one-slice' : 'one-tick' };
}
