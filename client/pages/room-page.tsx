import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { likeness } from '../../shared/grids/read.ts';
import { MODELS } from '../../shared/models/index.ts';
import { ChartView } from '../chart/chart-view.tsx';
import { lazy } from '../controls/lazy.tsx';
import { Banners, Toasts } from '../panels/banners.tsx';
import { BoardView } from '../panels/board-view.tsx';
import { Counts } from '../panels/counts.tsx';
import { Feed } from '../panels/feed.tsx';
import { FoodWeb } from '../panels/food-web.tsx';
import { Narrator } from '../panels/narrator.tsx';
import { ToolPanel, ToolRail } from '../panels/toolbox.tsx';
import { TopBar } from '../panels/top-bar.tsx';
import { Pace, Tick, Transport } from '../panels/transport.tsx';
import { openFile } from '../state/files.ts';
import { handleShortcut, isTyping } from '../state/shortcuts.ts';
import { useVisit, type Visit } from '../state/visit.ts';
import { Refused, Waiting } from './message.tsx';

const Projector = lazy(async () => (await import('./projector.tsx')).Projector);

export function RoomPage(): VNode {
  const visit = useVisit();
  const link = visit.link.value;
  const inside = visit.ready.value && link.state !== 'ended';
  useEffect(() => (inside ? listen(visit) : undefined), [inside]);
  if (inside) return visit.projector ? <Projector /> : <Room />;
  const reason = link.state === 'live' ? undefined : link.reason;
  if (!reason || reason.code === 'unavailable') return <Waiting title="Joining the room…" />;
  const classCode = visit.inTeam && reason.code === 'unknown-room' ? visit.classCode : undefined;
  return <Refused reason={reason} classCode={classCode} waiting={link.state !== 'ended'} />;
}

function Room(): VNode {
  const tool = useVisit().workspace.tool.value;
  return (
    <div class="room" data-tool={tool}>
      <TopBar />
      <main>
        <div class="side">
          <section class="card console" aria-label="Controls">
            <div class="dock">
              <Tick />
              <Transport />
            </div>
            <Pace />
          </section>
          <div class="card figures">
            <Counts />
            <ChartView />
          </div>
          {tool && <ToolPanel key={tool} tool={tool} />}
          <div class="overview">
            {!tool && <FoodWeb />}
            <Feed />
          </div>
        </div>
        <div class="stage">
          <BoardView />
          <Banners />
        </div>
        <ToolRail />
        <Narrator />
        <Toasts />
      </main>
    </div>
  );
}

/** Shortcuts, and boards that are dropped or pasted anywhere on the page. */
function listen(visit: Visit): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  document.title = `Wildlife · ${visit.code}`;
  addEventListener('keydown', (event) => handleShortcut(visit, event), options);
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    options,
  );
  addEventListener(
    'drop',
    (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void openFile(visit, file);
    },
    options,
  );
  addEventListener(
    'paste',
    (event) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (!isTyping(event) && MODELS.some(({ notation }) => likeness(text, notation) > 0)) void openFile(visit, text);
    },
    options,
  );
  return () => listening.abort();
}
