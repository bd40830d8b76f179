import { signal } from '@preact/signals';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import type { SavedWork } from '../../../shared/protocol/saved-work.ts';
import { request } from '../../connection/api.ts';

export const savedWork = signal<SavedWork>({ kept: true, rooms: [] });

export async function refreshSavedWork(): Promise<void> {
  savedWork.value = await (await request('/api/saved')).json();
}

/** The code of the room in which this browser goes through a lesson. It carries on one that was begun. */
export async function roomOfLesson(lesson: Lesson): Promise<string> {
  return (await (await request('/api/saved/lessons', { method: 'POST', body: JSON.stringify(lesson) })).json()).code;
}
