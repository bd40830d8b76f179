// Keeps the projector on whatever the host did last, and lets the host choose something else.

import { z } from 'zod';
import { natural } from '../../../protocol/parse.ts';
import { PROJECTIONS } from '../../../protocol/projection.ts';
import { Refusal } from '../../../refusal.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { classCommand } from '../../core/command.ts';
import type { StoredOutcome } from '../../core/outcome.ts';
import { hostOnly, isFromHost } from '../../core/permissions.ts';
import { lessonStateOf } from '../lessons/lesson-state.ts';
import { PROJECTION } from './records.ts';

export const project = classCommand({
  fields: { shows: z.enum(PROJECTIONS), question: natural.optional() },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide({ classroom: { state, rooms } }, { shows, question }) {
    if (shows === 'question' && !lessonStateOf(state, state.code).questions.some(({ id }) => id === question))
      throw new Refusal('not-found', 'refused.unknownQuestion');
    const overResults = shows === 'board' && rooms.peek(state.code)?.timeline.replay.world.players?.justOver;
    return {
      kind: 'records',
      write: (tx) =>
        tx.put(PROJECTION, { shows, ...(shows === 'question' && { question }), ...(overResults && { overResults }) }),
    };
  },
});

/** Brings up the class's board when the host plays it, changes it or points at it. The outcome may then choose otherwise. */
export function withBoardProjected(context: RoomContext, outcome: StoredOutcome): StoredOutcome {
  const isAboutBoard = outcome.kind !== 'records' || outcome.controls?.playing || outcome.drawsAttention;
  if (!isAboutBoard || context.code !== context.room.state.code || !isFromHost(context)) return outcome;
  return {
    ...outcome,
    write(tx) {
      tx.put(PROJECTION, { shows: 'board' });
      outcome.write?.(tx);
    },
  };
}
