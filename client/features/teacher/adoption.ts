// Gives the server whatever this browser holds that belongs to a teacher, so that their link brings it back anywhere.

import type { TeacherHome } from '../../../shared/protocol/teacher.ts';
import { TEACHER_HEADER } from '../../../shared/protocol/teacher.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { request } from '../../connection/api.ts';
import { ensureTeacherKey, hostedRooms, setTeacherKey, teacherKey } from '../../connection/identity.ts';
import { recall, remember } from '../../connection/memory.ts';
import { myLessons, myWorlds, unlessUnknown } from './library.ts';
import { teacherHome } from './teacher-state.ts';

/** A key that has been offered to the server in place of the present one, and that it may or may not have taken. */
export const NEXT_KEY = 'nextTeacher';

export async function homeOf(key: string): Promise<TeacherHome> {
  return (await request('/api/teacher', { headers: { [TEACHER_HEADER]: key } })).json();
}

export async function ownHome(): Promise<TeacherHome | undefined> {
  const [key, next] = [teacherKey(), recall(NEXT_KEY)];
  if (!key) return undefined;
  return homeOf(key).catch(async (error: unknown) => {
    if (!next || !(error instanceof Refusal) || error.code !== 'signed-out') return unlessUnknown(error);
    const home = await homeOf(next);
    setTeacherKey(next);
    remember(NEXT_KEY, undefined);
    return home;
  });
}

/**
 * Adds this browser's classes, lessons and worlds to its teacher's, and brings `teacherHome` up to date. It resolves to
 * the codes of the classes that this server does not have. Their keys stay, in case it has the wrong data folder.
 */
export async function adoptBrowser(): Promise<string[]> {
  const known = (await ownHome())?.classes ?? [];
  const missing: string[] = [];
  for (const [code, key] of hostedRooms()) {
    if (known.includes(code)) continue;
    ensureTeacherKey();
    await request(`/api/teacher/classes/${code}`, { method: 'PUT', headers: { authorization: `Bearer ${key}` } }).catch(
      (error: Refusal) => {
        if (error.code === 'unknown-room') missing.push(code);
        else if (error.code !== 'host-only') throw error;
      },
    );
  }
  await Promise.all([myLessons.send(), myWorlds.send()]);
  teacherHome.value = await ownHome();
  return missing;
}
