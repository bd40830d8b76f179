import { render, type VNode } from 'preact';
import { canonicalCode, classOf, MAIN } from '../shared/protocol/codes.ts';
import { Refusal } from '../shared/refusal.ts';
import { spriteOf } from './board/sprites.ts';
import { hasToken } from './connection/identity.ts';
import { mayHaveChangedHands, noteActivity } from './connection/last-active.ts';
import { LEFT, leaveWithOtherTabs } from './connection/leaving.ts';
import { carryMemoryOverLinks, reopenAt } from './connection/navigation.ts';
import { currentRoute, SINGLE_FILE } from './connection/paths.ts';
import { lazy } from './controls/lazy.tsx';
import { ignoreStrayClicks } from './controls/stray-clicks.ts';
import { surviveTranslation } from './controls/translation.ts';
import { isPreview } from './features/lessons/preview.ts';
import { RoomClient, RoomContext } from './features/room/room-client.ts';
import { resetRoomSignals } from './features/room/room-signal.ts';
import { Left, Refused } from './features/rooms/message.tsx';
import { CardArrival, StillYou } from './features/students/arrival.tsx';
import { ReplayLink } from './screens/replay-link.tsx';
import { RoomPage } from './screens/room-page.tsx';

let room: RoomClient | undefined;

const CheckPage = lazy(async () => (await import('./features/home/check-page.tsx')).CheckPage);
const TeacherPage = lazy(async () => (await import('./features/home/teacher-page.tsx')).TeacherPage);

/** Returns whether this browser may be signed in as a student who is no longer the one at it. */
function mustAskWho(classCode: string): boolean {
  if (classCode === MAIN || !mayHaveChangedHands(classCode)) return false;
  const isUnclaimed = !hasToken() || isPreview({ classCode }) || location.hash.startsWith('#host=');
  if (isUnclaimed) noteActivity(classCode);
  return !isUnclaimed;
}

function page(root: Element): VNode {
  const route = currentRoute();
  if (route === '/' && location.hash === LEFT) return <Left />;
  if (/^\/check\/?$/.test(route) && !SINGLE_FILE) return <CheckPage />;
  if (/^\/teacher\/?$/.test(route) && !SINGLE_FILE) return <TeacherPage />;
  const [, token] = route.match(/^\/runs\/([\w-]+)\/?$/) ?? [];
  if (token) return <ReplayLink path={`/api/runs/${token}${location.search}`} />;
  const [, typed = '', rest] = route.match(/^\/r\/([^/]+)(?:\/(projector|runs\/\d+))?\/?$/) ?? [];
  const code = route === '/' ? MAIN : canonicalCode(typed.replace(/%20|%09|%C2%A0/gi, ''));
  if (!code) {
    return <Refused reason={new Refusal('unknown-room', 'refused.unknownRoom').body} />;
  }
  if (rest?.startsWith('runs')) return <ReplayLink path={`/api/rooms/${code}/${rest}${location.search}`} />;
  const projector = rest === 'projector' && !SINGLE_FILE;
  const [, studentCode] = location.hash.match(/^#student=([\w-]+)$/) ?? [];
  if (studentCode) return <CardArrival code={code} studentCode={studentCode} />;
  if (!projector && mustAskWho(classOf(code))) return <StillYou code={code} onSame={() => showAfresh(root)} />;
  room = new RoomClient(code, projector);
  return (
    <RoomContext.Provider value={room}>
      <RoomPage />
    </RoomContext.Provider>
  );
}

function showAfresh(root: Element): void {
  render(null, root);
  room?.close();
  resetRoomSignals();
  render(page(root), root);
}

const root = document.getElementById('page');
if (root) {
  document.querySelector('link[rel=icon]')?.setAttribute('href', spriteOf('fox'));
  // Opening a link with a secret, in a tab that already shows its page, changes only the fragment.
  addEventListener('hashchange', () => /^#(host|student|key)=/.test(location.hash) && reopenAt(location.href));
  ignoreStrayClicks();
  carryMemoryOverLinks();
  if (!SINGLE_FILE) leaveWithOtherTabs();
  root.replaceChildren();
  surviveTranslation(root);
  render(page(root), root);
  // The single file moves between rooms without reloading the page.
  if (SINGLE_FILE) addEventListener('popstate', () => showAfresh(root));
}
