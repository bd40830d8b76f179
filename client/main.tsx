import { render, type VNode } from 'preact';
import { canonicalCode, MAIN } from '../shared/protocol/codes.ts';
import { Refusal } from '../shared/refusal.ts';
import { spriteOf } from './board/sprites.ts';
import { RoomClient, RoomContext } from './features/room/room-client.ts';
import { Refused } from './features/rooms/message.tsx';
import { ReplayLink } from './features/runs/replay-link.tsx';
import { RoomPage } from './screens/room-page.tsx';

function page(): VNode {
  const [, typed = '', rest] = location.pathname.match(/^\/r\/([^/]+)(?:\/(projector|runs\/\d+))?\/?$/) ?? [];
  const code = location.pathname === '/' ? MAIN : canonicalCode(typed.replace(/%20|%09|%C2%A0/gi, ''));
  if (!code) {
    return <Refused reason={new Refusal('unknown-room', 'refused.unknownRoom').body} />;
  }
  if (rest?.startsWith('runs')) return <ReplayLink path={`/api/rooms/${code}/${rest}${location.search}`} />;
  // Opening a host link in a tab that already shows the room changes only the fragment.
  addEventListener('hashchange', () => location.hash.startsWith('#host=') && location.reload());
  return (
    <RoomContext.Provider value={new RoomClient(code, rest === 'projector', build())}>
      <RoomPage />
    </RoomContext.Provider>
  );
}

/** The hashed name of the script that this page was served with. */
function build(): string | undefined {
  return document.querySelector<HTMLScriptElement>('script[src^="/assets/"]')?.src.split('/').at(-1);
}

const root = document.getElementById('page');
if (root) {
  document.querySelector('link[rel=icon]')?.setAttribute('href', spriteOf('fox'));
  root.replaceChildren();
  render(page(), root);
}
