import { hasUnreadDraft } from '../../../shared/lessons/gradebook.ts';
import { needsMarking } from '../../../shared/lessons/marking.ts';
import type { Asked, StudentsWork } from '../../../shared/protocol/lesson-view.ts';

/** Whether the teacher has yet to look at an answer, or at a draft that was never sent. */
export function waitsForTeacher(student: StudentsWork, { id, question }: Asked): boolean {
  const mark = student.marks[id];
  return hasUnreadDraft(student, id) || (mark !== undefined && needsMarking(question, mark));
}
