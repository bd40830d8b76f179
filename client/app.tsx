import { render, type VNode } from 'preact';
import { canonicalCode, MAIN } from '../shared/protocol/codes.ts';
import { Refusal } from '../shared/refusal.ts';
import { spriteOf } from './board/sprites.ts';
import { LEFT, leaveWithOtherTabs } from './connection/leaving.ts';
import { carryMemoryOverLinks, reopenAt } from './connection/navigation.ts';
import { currentRoute, SINGLE_FILE } from './connection/paths.ts';
import { ignoreStrayClicks } from './controls/stray-clicks.ts';
import { surviveTranslation } from './controls/translation.ts';
import { RoomClient, RoomContext } from './features/room/room-client.ts';
import { resetRoomSignals } from './features/room/room-signal.ts';
import { Left, Refused } from './features/rooms/message.tsx';
import { ReplayLink } from './screens/replay-link.tsx';
import { RoomPage } from './screens/room-page.tsx';

let room: RoomClient | undefined;

function page(): VNode {
  const route = currentRoute();
  if (route === '/' && location.hash === LEFT) return <Left />;
  const [, token] = route.match(/^\/runs\/([\w-]+)\/?$/) ?? [];
  if (token) return <ReplayLink path={`/api/runs/${token}${location.search}`} />;
  const [, typed = '', rest] = route.match(/^\/r\/([^/]+)(?:\/(projector|runs\/\d+))?\/?$/) ?? [];
  const code = route === '/' ? MAIN : canonicalCode(typed.replace(/%20|%09|%C2%A0/gi, ''));
  if (!code) {
    return <Refused reason={new Refusal('unknown-room', 'refused.unknownRoom').body} />;
  }
  if (rest?.startsWith('runs')) return <ReplayLink path={`/api/rooms/${code}/${rest}${location.search}`} />;
  room = new RoomClient(code, rest === 'projector' && !SINGLE_FILE);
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
  render(page(), root);
}

const root = document.getElementById('page');
if (root) {
  document.querySelector('link[rel=icon]')?.setAttribute('href', spriteOf('fox'));
  // Opening a host link in a tab that already shows the room changes only the fragment.
  addEventListener('hashchange', () => location.hash.startsWith('#host=') && reopenAt(location.href));
  ignoreStrayClicks();
  carryMemoryOverLinks();
  if (!SINGLE_FILE) leaveWithOtherTabs();
  root.replaceChildren();
  surviveTranslation(root);
  render(page(), root);
  // The single file moves between rooms without reloading the page.
  if (SINGLE_FILE) addEventListener('popstate', () => showAfresh(root));
}
