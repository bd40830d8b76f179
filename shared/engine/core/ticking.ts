// Does a room's own work each time that its timer fires: a tick, a restart, or an attempt to resume.

import { loadAtStart } from '../../models/workload.ts';
import { Refusal } from '../../refusal.ts';
import { message } from '../../text/message.ts';
import type { Lateness } from '../scheduling/tick-timer.ts';
import { whyNoSpace } from '../shares/space.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Classroom, RoomContext } from './classroom.ts';
import { collectDeletedRuns } from './collect-deleted-runs.ts';
import { commit, SYSTEM_SENDER } from './commit.ts';
import { resume } from './loading.ts';
import { beginRun } from './new-run.ts';
import { NO_CHANGE, type StoredOutcome } from './outcome.ts';
import { overloadOf } from './overload.ts';
import type { Room } from './room.ts';
import { hasHeavyChangesNext, STOPPED } from './stepping.ts';

/** Does the work that is due. It never rejects, and resolves to the milliseconds of CPU that the tick took. */
export function onTimer(classroom: Classroom, room: Room, lateness: Lateness): Promise<number> {
  return room.queue.add(async () => {
    const { env } = room.state;
    const context = { classroom, code: room.code, sender: SYSTEM_SENDER };
    room.busyMs = 0;
    try {
      if (room.halted) await resume(classroom, room);
      else if (room.controls.playing) {
        if (room.controls.goal?.fast) await env.slicer.turn();
        else env.onTick(lateness);
        const sought = hasHeavyChangesNext(room) ? await room.timeline.at(room.timeline.tick + 1) : undefined;
        await commit(context, () => nextTick({ ...context, room }, sought), { room });
        void collectDeletedRuns(classroom);
      } else {
        const { claims } = room.inputs;
        room.inputs.dropClaims();
        room.updateTimer();
        if (claims.size > 0) {
          const outcome = await classroom.features.recordClaims({ ...context, room }, claims);
          await commit(context, () => confirmed(room, outcome), { room });
        }
      }
    } catch (error) {
      // A refusal is already shown on the screens, and the timer will try again.
      if (!(error instanceof Refusal)) room.break(error);
    }
    return room.busyMs;
  });
}

function confirmed(room: Room, outcome: StoredOutcome): StoredOutcome {
  room.checkRunning();
  return outcome;
}

/**
 * Decides the timer's next outcome. `sought` is the timeline at the next tick, if that had to be reached by seeking.
 */
async function nextTick(context: RoomContext, sought: Timeline | undefined): Promise<StoredOutcome> {
  const { room } = context;
  room.checkRunning();
  const { controls, timeline, state } = room;
  if (!controls.playing) return NO_CHANGE;
  // A room can be found playing at its goal, if the server ended between the last step and the stop.
  if (controls.goal && timeline.tick >= controls.goal.tick) return { kind: 'records', controls: STOPPED };
  if (room.dueToRestart) {
    const start = loadAtStart(timeline.model, room.chosenParams);
    if (state.hasAllItsRuns || overloadOf(state.env.limits, start) || whyNoSpace(state, room.code, room.driver))
      return { kind: 'records', controls: STOPPED };
    const request = { seed: state.env.secrets.newSeed(), params: room.chosenParams };
    return {
      ...(await beginRun(context, timeline.model, request, message('start.automatic'))),
      controls: { pending: {} },
      write: (tx) => context.classroom.features.onRunReplaced(tx, room.code),
    };
  }
  if (room.limit) return { kind: 'records', controls: STOPPED };
  if (sought) return { kind: 'jump', timeline: sought };
  return { kind: 'step', extent: controls.goal?.fast ? 'one-slice' : 'one-tick' };
}
