// A preview is a real, self-paced room. Its host key is kept only to delete it afterwards.

import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { TEACHER_HEADER } from '../../../shared/protocol/teacher.ts';
import { t } from '../../../shared/text/message.ts';
import { request } from '../../connection/api.ts';
import { setHostKey } from '../../connection/identity.ts';
import { recallJson, remember } from '../../connection/memory.ts';
import { roomPath } from '../../connection/paths.ts';
import { leaveFor } from '../../controls/press.ts';
import { showTool } from '../room/open-tool.ts';
import type { RoomClient } from '../room/room-client.ts';
import { writing } from './writing.ts';

const stored = (): { code: string; hostKey: string; from: string } | undefined => recallJson('preview');

export const isPreview = ({ classCode }: Pick<RoomClient, 'classCode'>): boolean => stored()?.code === classCode;

async function deletePreview(): Promise<void> {
  const preview = stored();
  if (!preview) return;
  const headers = { authorization: `Bearer ${preview.hostKey}` };
  // A preview that could not be deleted joins the teacher's classes, since its key is the only way to delete it later.
  await request(`/api/rooms/${preview.code}`, { method: 'DELETE', headers }).catch(() =>
    setHostKey(preview.code, preview.hostKey),
  );
  remember('preview', undefined);
}

export async function startPreview(room: RoomClient, lesson: Lesson): Promise<void> {
  await deletePreview();
  const body = JSON.stringify({ lesson, name: t('lessons.preview'), pace: 'own' });
  // The teacher must not be the preview's host, or they would not see it as a student does.
  const headers = { [TEACHER_HEADER]: '' };
  const { code, hostKey } = await (await request('/api/rooms', { method: 'POST', body, headers })).json();
  remember('preview', JSON.stringify({ code, hostKey, from: room.code }));
  await leaveFor(roomPath(code));
}

export async function leavePreview(room: RoomClient): Promise<void> {
  const from = stored()?.from ?? room.classCode;
  // The connection is closed first, or the page would say that its room has been deleted.
  room.close();
  await deletePreview();
  await leaveFor(roomPath(from), 'replace');
}

/** Deletes a preview that was left by the browser's Back button. */
export function deletePreviewOnReturn({ code }: RoomClient): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type !== 'back_forward' || stored()?.from !== code) return;
  void deletePreview();
  if (writing.peek()) showTool('write');
}
