import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAIN } from '../../shared/protocol/codes.ts';
import { t } from '../../shared/text/message.ts';
import { SINGLE_FILE } from '../connection/paths.ts';
import { Card, Scrolls } from '../controls/card.tsx';
import { Toasts } from '../controls/toasts.tsx';
import { BoardView } from '../features/board/board-view.tsx';
import { Narrator } from '../features/board/narrator.tsx';
import { Feed } from '../features/feed/feed.tsx';
import { ChartView } from '../features/figures/chart-view.tsx';
import { Counts } from '../features/figures/counts.tsx';
import { Pace, Tick, Transport } from '../features/playback/transport.tsx';
import { stopReading } from '../features/room/reading.ts';
import { useRoom } from '../features/room/room-client.ts';
import { StatusBanner } from '../features/status-banner/status-banner.tsx';
import { hasTeachersThings } from '../features/teacher/teacher-state.ts';
import { ToTeacherPage } from '../features/teacher/to-teacher-page.tsx';
import { isNarrow } from './narrow.ts';
import { ToolPanel, ToolRail, useOpenTool } from './toolbox.tsx';
import { isTall } from './tools.ts';
import { TopBar } from './top-bar.tsx';
/** The layout that the host's and the student's screens share. `children` fill the space when no tool is open. */
export function Desk({ bar, children }: { bar?: ComponentChildren; children: ComponentChildren }): VNode {
  const room = useRoom();
  const tool = useOpenTool();
  const narrow = isNarrow.value;
  useEffect(() => void (narrow && tool && stopReading()), [tool]);
  const playback = (
    <section
      key="console"
      class="card console"
      data-steers={!room.barredFrom('play')}
      aria-label={t('common.controls')}
    >
      <Tick />
      <Transport />
      {!(narrow && tool) && <Pace />}
    </section>
  );
  const stage = (
    <div key="stage" class="stage">
      <BoardView />
    </div>
  );
  const now = <StatusBanner key="now" />;
  const figures = (
    <div key="figures" class="card figures">
      <Counts />
      <ChartView />
    </div>
  );
  const lower = tool ? (
    <ToolPanel key="tool" tool={tool} />
  ) : (
    !narrow && (
      <div key="overview" class="overview">
        {room.code === MAIN && hasTeachersThings() ? (
          <Card title={t('teacher.yourClasses')}>
            <Scrolls>
              <ToTeacherPage />
            </Scrolls>
          </Card>
        ) : (
          children
        )}
        {!SINGLE_FILE && (
          <Card title={t('common.activity')}>
            <Scrolls>
              <Feed />
            </Scrolls>
          </Card>
        )}
      </div>
    )
  );
  return (
    <div class="desk" data-tool={tool} data-tall={isTall(room, tool)}>
      <TopBar>{bar}</TopBar>
      <main>
        {narrow ? [stage, now, figures, lower, playback] : [stage, playback, now, figures, lower]}
        <ToolRail />
        <Narrator />
        <Toasts />
      </main>
    </div>
  );
}
