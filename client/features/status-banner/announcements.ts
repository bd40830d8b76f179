// Announces, once, what has happened to this screen's user, since the feed may be out of sight.

import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { FeedEntry } from '../../../shared/protocol/view.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { hostKey, teacherKey } from '../../connection/identity.ts';
import { clearFragment } from '../../connection/memory.ts';
import { tell } from '../../controls/toasts.tsx';
import type { RoomClient } from '../room/room-client.ts';

const RECALLED = '#recalled';
const ANNOUNCED: readonly string[] = ['feed.pausedWithTeams', 'feed.joinedTeam'];
/** This delay is long enough for another tab of this browser to store the key that it has just replaced. */
const KEY_MS = 1000;

export function useAnnouncements(room: RoomClient): void {
  const { feed, you, classroom } = room.view.value;
  const latest = feed.at(-1);
  const fromOthers = latest && latest.who?.id !== you.id && !room.projector ? latest : undefined;
  const sentence = (entry: FeedEntry): string => `${entry.who?.name ?? t('common.someone')} ${inWords(entry)}.`;

  useEffect(() => {
    if (location.hash !== RECALLED) return;
    clearFragment();
    if (!you.host && !room.projector) tell(t('banner.calledBackToClass'));
  }, []);
  useChange(
    classroom.recalls,
    () => void (room.inTeam && !room.view.value.ownBoard?.catchingUp && room.go(room.classCode, RECALLED)),
  );
  useChange(latest?.id, () => void (fromOthers && ANNOUNCED.includes(fromOthers.key) && tell(sentence(fromOthers))));

  const joinedWith = useRef(teacherKey());
  const keyHeld = useRef(hostKey(room.code));
  if (you.host) keyHeld.current = hostKey(room.code);
  useChange(you.host, () => {
    if (you.host) return;
    setTimeout(() => {
      if (hostKey(room.code) === keyHeld.current && (joinedWith.current ?? teacherKey()) === teacherKey())
        tell(t('banner.noLongerHost'));
      else location.reload();
    }, KEY_MS);
  });
}

/** Calls `react` when `value` changes, like an effect that skips the first render. */
function useChange(value: unknown, react: () => void): void {
  const before = useRef(value);
  useLayoutEffect(() => {
    if (before.current !== value) react();
    before.current = value;
  }, [value]);
}
