import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { kindOf } from '../../shared/lessons/question.ts';
import { MAIN } from '../../shared/protocol/codes.ts';
import { t } from '../../shared/text/message.ts';
import { SINGLE_FILE } from '../connection/paths.ts';
import { Card, Scrolls } from '../controls/card.tsx';
import { lazy } from '../controls/lazy.tsx';
import { Toasts } from '../controls/toasts.tsx';
import { BoardFrame } from '../features/board/board-frame.tsx';
import { Narrator } from '../features/board/narrator.tsx';
import { OpenDefinition } from '../features/definitions/term.tsx';
import { Feed } from '../features/feed/feed.tsx';
import { ChartView } from '../features/figures/chart-view.tsx';
import { Counts } from '../features/figures/counts.tsx';
import { Pace, Tick, Transport } from '../features/playback/transport.tsx';
import { chartReplacesBoard, taskPart } from '../features/room/open-tool.ts';
import { hunting } from '../features/room/playing.ts';
import { stopReading } from '../features/room/reading.ts';
import { useRoom } from '../features/room/room-client.ts';
import { StatusBanner } from '../features/status-banner/status-banner.tsx';
import { hasTeachersThings } from '../features/teacher/teacher-state.ts';
import { ToTeacherPage } from '../features/teacher/to-teacher-page.tsx';
import { isCramped, isNarrow } from './narrow.ts';
import { ToolPanel, ToolRail, useOpenTool } from './toolbox.tsx';
import { placeOf } from './tools.ts';
import { TopBar } from './top-bar.tsx';

const TaskPart = lazy(async () => (await import('./task.tsx')).TaskPart);
const PreviewBeside = lazy(async () => (await import('./preview-beside.tsx')).PreviewBeside);

/**
 * The layout that the host's and the student's screens share. It has three regions: the task, during a lesson or a
 * question; the stage, with the board or a tool; and the side, with the controls and the chart. `children` fill the
 * foot of the side when nothing else needs it.
 */
export function Desk({ bar, children }: { bar?: ComponentChildren; children: ComponentChildren }): VNode {
  const room = useRoom();
  const { lesson, questions, status, you } = room.view.value;
  const tool = useOpenTool();
  const narrow = isNarrow.value;
  const hasTask = lesson !== null || questions.length > 0 || status.preparing === true;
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
      {!(isCramped.value && tool) && <Pace />}
    </section>
  );
  const board = <BoardFrame key="board" />;
  const banner = <StatusBanner key="banner" />;
  const figures = (
    <div key="figures" class="card figures">
      <Counts />
      {narrow && hasTask && <TaskPart part="stage-switch" />}
      <ChartView />
    </div>
  );
  const panel = tool && <ToolPanel key="tool" tool={tool} />;
  const task = (part: 'whole' | 'instruction' | 'answers' | 'controls'): VNode | false =>
    hasTask && (
      <div key={part} class={`task-${part}`}>
        <TaskPart part={part} />
      </div>
    );
  const preview = tool === 'write' && !hasTask && !narrow && (
    <div key="preview" class="task-whole">
      <PreviewBeside />
    </div>
  );
  const controls = !tool && !you.host && task('controls');
  const overview = !tool && !hasTask && <Overview key="overview">{children}</Overview>;
  const [onStage, atSide] = placeOf(tool) === 'stage' ? [panel, false] : [false, panel];
  return (
    <div
      class="desk"
      data-task={hasTask || Boolean(preview)}
      data-tool={tool}
      data-hunting={hunting.value !== undefined}
      data-tool-place={placeOf(tool)}
      data-task-part={hasTask ? taskPart.value : undefined}
      data-chart-only={hasTask && chartReplacesBoard.value}
      data-sketching={questions.some(({ question }) => kindOf(question).refersTo === 'run')}
    >
      <TopBar>{bar}</TopBar>
      <main>
        {narrow
          ? [task('instruction'), board, onStage, banner, figures, atSide, controls, playback, task('answers')]
          : [task('whole'), preview, board, onStage, playback, banner, figures, atSide, controls, overview]}
        <ToolRail />
        <Narrator />
        <OpenDefinition />
        <Toasts />
      </main>
    </div>
  );
}

function Overview({ children }: { children: ComponentChildren }): VNode {
  const { code } = useRoom();
  return (
    <div class="overview">
      {code === MAIN && hasTeachersThings() ? (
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
  );
}
