import { signal } from '@preact/signals';
import type { TeacherHome } from '../../../shared/protocol/teacher.ts';
import { hostedRooms, teacherKey } from '../../connection/identity.ts';
import { LESSONS_KEY } from '../../connection/leaving.ts';
import { recallJson } from '../../connection/memory.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { readMemory } from '../../controls/remembered.ts';

/** What the server has for this browser's teacher, once that is known. */
export const teacherHome = signal<TeacherHome | undefined>(undefined);

/** Returns whether this browser has a teacher's key, or holds classes or lessons that a teacher should have. */
export function hasTeachersThings(): boolean {
  const holds = (): boolean =>
    Boolean(teacherKey()) || hostedRooms().size + Object.keys(recallJson(LESSONS_KEY) ?? {}).length > 0;
  return !SINGLE_FILE && readMemory(holds);
}
