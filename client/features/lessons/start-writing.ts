import { myLessons, type Written } from '../teacher/library.ts';
import { setWriting } from './writing.ts';

export function startWriting(written: Written): void {
  const id = `lesson ${Date.now()}`;
  myLessons.keep(id, written);
  setWriting(id);
}
