import { needsMarking } from '../../../shared/lessons/marking.ts';
import type { Asked, StudentsWork } from '../../../shared/protocol/lesson-view.ts';

/** Whether the teacher has yet to look at an answer, or at a draft that was never sent. */
export function waitsForTeacher({ marks, drafts }: StudentsWork, { id, question }: Asked): boolean {
  const mark = marks[id];
  const isUnreadDraft = mark?.state === 'unanswered' && mark.outOf > 0 && !mark.comment && drafts?.[id] !== undefined;
  return isUnreadDraft || (mark !== undefined && needsMarking(question, mark));
}
