import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { translated } from '../../shared/text/language.ts';
import { t } from '../../shared/text/message.ts';
import { SINGLE_FILE } from '../connection/paths.ts';
import { lazy } from '../controls/lazy.tsx';
import { ignoreHeldEnter, isInField } from '../controls/press.ts';
import { listenForFiles } from '../features/files/loading.ts';
import { useFollowing } from '../features/lessons/following.ts';
import { deletePreviewOnReturn, isPreview } from '../features/lessons/preview.ts';
import { listenForShortcuts } from '../features/playback/shortcuts.ts';
import { useWaitingDrafts } from '../features/questions/drafts.ts';
import { useOpenPlayTool } from '../features/room/playing.ts';
import { stopReading } from '../features/room/reading.ts';
import { type RoomClient, useRoom } from '../features/room/room-client.ts';
import { Refused, TeamGone, Waiting } from '../features/rooms/message.tsx';
import { useStorageWarning } from '../features/rooms/storage-warning.ts';
import { useAnnouncements } from '../features/status-banner/announcements.ts';
import { checkLastClass, noteClassOnLeaving } from '../features/status-banner/last-class.ts';
import { useSamePerson } from '../features/students/someone-else.ts';
import { hasTeachersThings } from '../features/teacher/teacher-state.ts';
import { HostScreen } from './host.tsx';
import { SingleFileScreen } from './single-file.tsx';
import { StudentScreen } from './student.tsx';
import { closeTool } from './toolbox.tsx';

const ShutOut = lazy(async () => (await import('../features/students/shut-out.tsx')).ShutOut);
const ProjectorScreen = lazy(async () => (await import('./projector.tsx')).Projector);

export function RoomPage(): VNode {
  const room = useRoom();
  const link = room.link.value;
  if (room.ready.value && link.state !== 'ended') return <JoinedRoom />;
  const reason = link.state === 'live' ? undefined : link.reason;
  if (!reason || reason.code === 'unavailable') return <Waiting title={t('screens.joiningTheRoom')} />;
  if (['removed', 'signed-out', 'closed'].includes(reason.code)) return <ShutOut reason={reason} code={room.code} />;
  if (room.inTeam && reason.code === 'unknown-room') return <TeamGone reason={reason} classCode={room.classCode} />;
  return <Refused reason={reason} waiting={link.state !== 'ended'} />;
}

function JoinedRoom(): VNode {
  const room = useRoom();
  const { you, classroom } = room.view.value;
  useAnnouncements(room);
  useFollowing(room);
  useOpenPlayTool(room);
  useStorageWarning(room);
  useWaitingDrafts(room);
  useSamePerson(room);
  useEffect(() => {
    if (SINGLE_FILE || room.projector) return;
    checkLastClass(room);
    deletePreviewOnReturn(room);
    if (isPreview(room) && room.view.value.signIn) void room.send({ type: 'signIn', name: t('lessons.preview') });
    else if (hasTeachersThings())
      import('../features/teacher/adoption.ts').then(({ adoptBrowser }) => adoptBrowser()).catch(() => undefined);
  }, []);
  useLayoutEffect(() => addPageListeners(room), []);
  useEffect(() => {
    const name = classroom.name ?? (SINGLE_FILE ? undefined : room.code);
    document.title = name ? `${translated(name)} · Wildlife` : 'Wildlife';
  }, [classroom.name]);
  if (SINGLE_FILE) return <SingleFileScreen />;
  if (room.projector) return <ProjectorScreen />;
  return you.host ? <HostScreen /> : <StudentScreen />;
}

function addPageListeners(room: RoomClient): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const onEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || isInField(event)) return;
    closeTool(room);
    stopReading();
    room.pointer.value = undefined;
  };
  addEventListener('keydown', onEscape, options);
  addEventListener('keydown', ignoreHeldEnter, options);
  listenForShortcuts(room, options);
  if (!room.projector) listenForFiles(room, options);
  if (!room.projector && !SINGLE_FILE) noteClassOnLeaving(room, options);
  return () => listening.abort();
}
