// The lessons that have been written in this browser, and the one that is open for writing.

import { signal } from '@preact/signals';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { recall, recallJson, remember } from '../../connection/memory.ts';
import { showTool } from '../room/open-tool.ts';

export interface Written {
  lesson: Lesson;
  /** The room that it was taken from, or last given to, whose lesson it can update. */
  room?: string;
}

const stored = (): Record<string, Written> => recallJson('lessons') ?? {};

export const myLessons = signal(stored());
export const writing = signal(recall('writing'));

export function keepLesson(id: string, written: Written | undefined): void {
  const { [id]: _, ...others } = stored();
  myLessons.value = written ? { ...others, [id]: written } : others;
  remember('lessons', JSON.stringify(myLessons.value));
}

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
