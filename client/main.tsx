import { render, type VNode } from 'preact';
import { canonicalCode, MAIN, NO_SUCH_ROOM } from '../shared/protocol/codes.ts';
import { spriteOf } from './board/sprites.ts';
import { Refused } from './pages/message.tsx';
import { ReplayLink } from './pages/replay-link.tsx';
import { RoomPage } from './pages/room-page.tsx';
import { Visit, VisitContext } from './state/visit.ts';

function page(): VNode {
  const [, typed = '', rest] = location.pathname.match(/^\/r\/([^/]+)(?:\/(projector|runs\/\d+))?\/?$/) ?? [];
  const code = location.pathname === '/' ? MAIN : canonicalCode(typed.replace(/%20|%09|%C2%A0/gi, ''));
  if (!code) {
    return <Refused reason={{ code: 'unknown-room', message: NO_SUCH_ROOM }} />;
  }
  if (rest?.startsWith('runs')) return <ReplayLink path={`/api/rooms/${code}/${rest}${location.search}`} />;
  // Opening a host link in a tab that already shows the room changes only the fragment.
  addEventListener('hashchange', () => location.hash.startsWith('#host=') && location.reload());
  return (
    <VisitContext.Provider value={new Visit(code, rest === 'projector', build())}>
      <RoomPage />
    </VisitContext.Provider>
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
