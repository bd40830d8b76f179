// Opens a lesson for editing, either from a file or from what is on screen.

import { readJson } from '../../../shared/grids/json.ts';
import { LESSON_FORMAT } from '../../../shared/lessons/lesson.ts';
import { readLesson } from '../../../shared/lessons/read-lesson.ts';
import { MODELS } from '../../../shared/models/index.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { readOpening } from '../../../shared/runs/opening.ts';
import { message, t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { textOfFile } from '../../controls/file-text.ts';
import { gallery } from '../room/open-gallery.ts';
import type { RoomClient } from '../room/room-client.ts';
import { newStep } from './lesson-edits.ts';
import { newIdentity } from './new-identity.ts';
import { startWriting } from './start-writing.ts';

/** The size limit in bytes, which is as much as a server accepts. */
export const LARGEST_FILE = 1_000_000;

/** Fetches the run up to the tick on screen. It throws if a lesson cannot start from that moment. */
export async function worldOnScreen({ code, run, tick }: RoomClient): Promise<object> {
  const world: object = await (await requestOfRoom(code, `runs/${run.value.id}?ticks=${tick.value}`)).json();
  readOpening(MODELS, world);
  return world;
}

export async function writeFromScreen(room: RoomClient): Promise<void> {
  const steps = [{ ...newStep(), world: await worldOnScreen(room) }];
  gallery.close();
  startWriting({
    lesson: { format: LESSON_FORMAT, version: 2, id: newIdentity(), title: t('lessons.defaultTitle'), steps },
  });
}

export async function openLessonFile(file: Blob): Promise<void> {
  if (file.size > LARGEST_FILE) throw new Refusal('too-large', 'lesson.tooLarge');
  const text = await textOfFile(file);
  const lesson = readLesson(MODELS, readJson(text, message('input.lesson'), 'bad-lesson'));
  gallery.close();
  startWriting({ lesson });
}
