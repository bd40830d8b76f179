import type { StudentAtWork } from './class-work.ts';

export const STUCK_MINUTES = 4;

export const PROGRESS = ['not-started', 'writing', 'answered', 'stuck', 'away'] as const;
export type Progress = (typeof PROGRESS)[number];

/** Says how far a student has got with one question. They are stuck only on a question that is open on their screen. */
export function progressOf(student: StudentAtWork, question: number, isHere: boolean, now: number): Progress {
  if (student.answers[question]) return 'answered';
  if (!isHere) return 'away';
  if (student.open.includes(question) && now - student.activeAt >= STUCK_MINUTES * 60_000) return 'stuck';
  return student.writing.includes(question) ? 'writing' : 'not-started';
}
