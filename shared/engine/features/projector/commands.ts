// Keeps the projector on whatever the host did last, and lets the host choose something else.

import { z } from 'zod';
import { natural } from '../../../protocol/parse.ts';
import { PROJECTIONS, type Projection } from '../../../protocol/projection.ts';
import { Refusal } from '../../../refusal.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { classCommand } from '../../core/command.ts';
import { newTimelineOf, type StoredOutcome } from '../../core/outcome.ts';
import { hostOnly, isFromHost } from '../../core/permissions.ts';
import { lessonStateOf } from '../lessons/lesson-state.ts';
import { boardProjection, PROJECTION } from './records.ts';

export const project = classCommand({
  fields: { shows: z.enum(PROJECTIONS), question: natural.optional() },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide({ classroom }, { shows, question }) {
    const { state } = classroom;
    if (shows === 'question' && !lessonStateOf(state, state.code).questions.some(({ id }) => id === question))
      throw new Refusal('not-found', 'refused.unknownQuestion');
    const projection =
      shows === 'board' ? boardProjection(classroom) : { shows, ...(shows === 'question' && { question }) };
    return { kind: 'records', write: (tx) => tx.put(PROJECTION, projection) };
  },
});

/** Brings up the class's board when the host plays it, changes it or points at it. The outcome may then choose otherwise. */
export function withBoardProjected(context: RoomContext, outcome: StoredOutcome): StoredOutcome {
  const isAboutBoard = outcome.kind !== 'records' || outcome.controls?.playing || outcome.drawsAttention;
  if (!isAboutBoard || context.code !== context.room.state.code || !isFromHost(context)) return outcome;
  // If this act leaves the end of a round, the results of the next one are still to be shown.
  const leavesEnd = newTimelineOf(outcome)?.replay.world.players?.justOver === false;
  const board: Projection = leavesEnd ? { shows: 'board' } : boardProjection(context.classroom);
  return {
    ...outcome,
    write(tx) {
      tx.put(PROJECTION, board);
      outcome.write?.(tx);
      if (tx.get(PROJECTION)?.shows === 'board') tx.put(PROJECTION, board);
    },
  };
}
