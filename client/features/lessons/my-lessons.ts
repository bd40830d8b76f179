// Keeps the lessons that have been written in this browser, and tracks the one that is open for editing.

import { signal } from '@preact/signals';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { Collection } from '../../connection/collection.ts';
import { LESSONS_KEY } from '../../connection/leaving.ts';
import { recall, remember } from '../../connection/memory.ts';
import { readMemory, remembered } from '../../controls/remembered.ts';
import { showTool } from '../room/open-tool.ts';

export interface Written {
  lesson: Lesson;
  /** The room that the lesson was taken from or last given to. That room's lesson can be updated from this one. */
  room?: string;
}

const lessons = new Collection<Written>(LESSONS_KEY);

export const myLessons = remembered(() => lessons.items());
export const writing = signal(recall('writing'));

export function keepLesson(id: string, written: Written | undefined): void {
  lessons.set(id, written);
}

/** Whether the browser's storage has refused this lesson as it now stands. */
export const isLessonOnlyInTab = (id: string): boolean => readMemory(() => lessons.isOnlyInTab(id));

export function setWriting(id: string | undefined): void {
  writing.value = id;
  remember('writing', id);
  showTool(id ? 'write' : undefined);
}

export function startWriting(written: Written): void {
  const id = `lesson ${Date.now()}`;
  keepLesson(id, written);
  setWriting(id);
}
