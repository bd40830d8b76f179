import { signal } from '@preact/signals';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import type { SavedWork } from '../../../shared/protocol/saved-work.ts';
import { request } from '../../connection/api.ts';
import { keepInTab } from '../../connection/memory.ts';
import { currentRoute, roomPath } from '../../connection/paths.ts';
import { attempt } from '../../controls/toasts.tsx';

export const savedWork = signal<SavedWork>({ kept: true, rooms: [] });

export async function refreshSavedWork(): Promise<void> {
  savedWork.value = await (await request('/api/saved')).json();
}

/** A teacher's copy opens at its lesson, unless its address names other work that this browser has. */
export function openAtLesson(lesson: Lesson): Promise<void> {
  return attempt(async () => {
    await refreshSavedWork();
    if (!savedWork.value.rooms.some(({ code }) => currentRoute().startsWith(`/r/${code}`)))
      keepInTab(roomPath(await roomOfLesson(lesson)));
  });
}

/** Returns the code of this browser's room for a lesson, reusing the room if the lesson was already begun. */
export async function roomOfLesson(lesson: Lesson): Promise<string> {
  return (await (await request('/api/saved/lessons', { method: 'POST', body: JSON.stringify(lesson) })).json()).code;
}
