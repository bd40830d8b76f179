import plot from 'icon:lucide/chart-scatter';
import expand from 'icon:lucide/expand';
import flag from 'icon:lucide/flag';
import grid from 'icon:lucide/layout-grid';
import leave from 'icon:lucide/log-out';
import qr from 'icon:lucide/qr-code';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { kindOf } from '../../shared/lessons/question.ts';
import { t } from '../../shared/text/message.ts';
import { roomPath } from '../connection/paths.ts';
import { Button } from '../controls/button.tsx';
import { Icon } from '../controls/icon.tsx';
import { lazy } from '../controls/lazy.tsx';
import { rich } from '../controls/rich.ts';
import { Toasts } from '../controls/toasts.tsx';
import { BoardView } from '../features/board/board-view.tsx';
import { Narrator } from '../features/board/narrator.tsx';
import { ChartView } from '../features/figures/chart-view.tsx';
import { Counts } from '../features/figures/counts.tsx';
import { LanguageButton } from '../features/language/language.tsx';
import { projectedIn } from '../features/lessons/projected-question.ts';
import { Pace, Tick, Transport } from '../features/playback/transport.tsx';
import { openTool } from '../features/room/open-tool.ts';
import { useStage } from '../features/room/part.ts';
import { useRoom } from '../features/room/room-client.ts';
import { Invitation } from '../features/rooms/invitation.tsx';
import { StatusBanner } from '../features/status-banner/status-banner.tsx';
import { Wall } from '../features/teams/wall.tsx';
import { useExplanations } from '../features/why/projected-explanations.ts';
import { type Alternative, useProjectorContent } from './projector-content.ts';
import { ToolPanel } from './toolbox.tsx';

const Projected = lazy(async () => (await import('../features/lessons/projected.tsx')).Projected);

const Exhibit = lazy(async () => (await import('../features/experiment/exhibit.tsx')).Exhibit);

const RoundStatus = lazy(async () => (await import('../features/play/status.tsx')).RoundStatus);

const RoundResults = lazy(async () => (await import('../features/play/results.tsx')).ProjectedResults);

const BUTTONS: Record<Alternative, { icon: string; label: string }> = {
  'round-results': { icon: flag, label: t('common.roundResults') },
  evidence: { icon: plot, label: t('screens.theClassEvidence') },
  'team-boards': { icon: grid, label: t('screens.teamBoards') },
};

const CONTROLS_MS = 3500;

export function Projector(): VNode {
  const room = useRoom();
  const { people, classroom, you, lesson, questions, controls } = room.view.value;
  const explaining = openTool.value === 'why';
  const stirring = usePointerActivity();
  const [keyboard, setKeyboard] = useState(false);
  const noteKeyboard = (): void => setKeyboard(document.activeElement?.matches(':focus-visible') ?? false);
  useWakeLock();
  useExplanations(room);

  const { shows, offered, toggle, teams } = useProjectorContent(room);
  const wall = shows === 'team-boards';
  const stage = useStage(room);
  const [enlarged, setEnlarged] = useState<boolean | undefined>(undefined);
  // A lesson that opens with a round waits for the whole class, and not just for the first to arrive.
  const gathering = lesson?.step === 0 && stage === 'waiting' && !controls.playing && !classroom.closed;
  const large = enlarged ?? (gathering || !people.some(({ id, host }) => !host && id !== you.id));

  const content: Record<typeof shows, VNode> = {
    board: <BoardView />,
    'round-results': <RoundResults />,
    evidence: <Exhibit />,
    'team-boards': <Wall teams={teams} />,
  };
  const projected = projectedIn(room);
  const joinCode = rich('screens.roomCode', { code: <b translate={false}>{room.code}</b> });

  return (
    <main
      class="projector"
      data-stirring={stirring}
      data-wall={shows !== 'board'}
      data-keyboard={keyboard}
      onFocusIn={noteKeyboard}
      onKeyUp={noteKeyboard}
    >
      <h1 class="unseen">{t('screens.projectorTitle')}</h1>
      <div class="stage">
        {content[shows]}
        <section class="card remote" aria-label={t('common.controls')}>
          <Transport />
          <Pace />
          <div class="row tight">
            {offered.map((alternative) => (
              <Button
                key={alternative}
                {...BUTTONS[alternative]}
                pressed={shows === alternative}
                onClick={() => toggle(alternative)}
              />
            ))}
            {!classroom.closed && !wall && (
              <Button
                icon={qr}
                label={t('screens.largeJoinCode')}
                pressed={large}
                onClick={() => setEnlarged(!large)}
              />
            )}
            <LanguageButton />
            {document.fullscreenEnabled && (
              <Button icon={expand} label={t('screens.fullScreen')} onClick={toggleFullScreen} />
            )}
            <a
              class="button bare"
              href={roomPath(room.code)}
              aria-label={t('screens.leaveProjectorView')}
              title={t('screens.leaveProjectorView')}
            >
              <Icon src={leave} />
            </a>
          </div>
        </section>
      </div>
      <div class="side">
        {!wall && (
          <div class="card headline">
            <Tick />
            {questions.length > 0 && !large && !classroom.closed && <p class="join-code">{joinCode}</p>}
          </div>
        )}
        <StatusBanner
          instead={
            wall ? (classroom.teamsLocked ? t('screens.allTeamsLocked') : t('screens.teamBoardsNote')) : undefined
          }
        />
        {!wall && stage !== 'none' && stage !== 'over' && (
          <div class="card">
            <RoundStatus />
          </div>
        )}
        <div
          class="card figures"
          data-brief={
            explaining ||
            stage === 'waiting' ||
            (lesson?.work === 'teams' && questions.length > 0) ||
            (stage === 'on' && lesson !== null) ||
            (!large && projected && kindOf(projected.question).refersTo === 'run')
          }
        >
          {wall && <h2>{rich('screens.classBoardAtTick', { tick: <>{room.tick}</> })}</h2>}
          {wall && questions.length > 0 && !classroom.closed && <p>{joinCode}</p>}
          <Counts />
          <ChartView />
        </div>
        {explaining ? (
          <ToolPanel tool="why" />
        ) : (
          <>
            {(lesson || questions.length > 0) && !(large && !wall) && <Projected />}
            {(large || questions.length === 0) && <Invitation large={large && !wall} />}
          </>
        )}
      </div>
      <Narrator />
      <Toasts />
    </main>
  );
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

/** Returns true for a few seconds after the mouse moves or the screen is clicked. */
function usePointerActivity(): boolean {
  const [stirring, setStirring] = useState(true);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stir = (): void => {
      setStirring(true);
      clearTimeout(timer);
      timer = setTimeout(() => setStirring(false), CONTROLS_MS);
    };
    const listening = new AbortController();
    // A touch's first contact does not count, or the press that wakes the buttons would land on one.
    for (const event of ['mousemove', 'click'])
      addEventListener(event, () => setTimeout(stir), { signal: listening.signal });
    stir();
    return () => listening.abort();
  }, []);
  return stirring;
}

/**
 * Keeps the screen awake. Browsers offer a wake lock only on https and localhost, and drop it when the tab is hidden.
 */
function useWakeLock(): void {
  useEffect(() => {
    const request = (): void => {
      if (!document.hidden && 'wakeLock' in navigator) navigator.wakeLock.request('screen').catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => document.removeEventListener('visibilitychange', request);
  }, []);
}
