import type { RosterEntry } from '../protocol/students.ts';
import { nameKey } from '../text/names.ts';

/**
 * Pairs each entry of a roster with the student that it already is, if any. An id decides first, and then the name. Two
 * entries with one name are two students, while an entry that repeats an id is dropped.
 */
export function matchRoster<Student extends { name: string; schoolId?: string }>(
  entries: readonly RosterEntry[],
  students: readonly Student[],
): { entry: RosterEntry; student: Student | undefined }[] {
  const free = new Map(students.map((student) => [student, nameKey(student.name)]));
  const take = (fits: (student: Student, key: string) => boolean): Student | undefined => {
    for (const [student, key] of free) if (fits(student, key) && free.delete(student)) return student;
    return undefined;
  };
  return entries
    .filter(({ id }, place) => id === undefined || entries.findIndex((other) => other.id === id) === place)
    .map((entry) => ({ entry, student: entry.id ? take(({ schoolId }) => schoolId === entry.id) : undefined }))
    .map(({ entry, student }) => {
      const wanted = nameKey(entry.name);
      return { entry, student: student ?? take(({ schoolId }, key) => key === wanted && !(schoolId && entry.id)) };
    });
}
