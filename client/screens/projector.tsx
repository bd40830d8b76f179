import expand from 'icon:lucide/expand';
import leave from 'icon:lucide/log-out';
import qr from 'icon:lucide/qr-code';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { kindOf } from '../../shared/lessons/question.ts';
import type { Projection } from '../../shared/protocol/projection.ts';
import { t } from '../../shared/text/message.ts';
import { roomPath } from '../connection/paths.ts';
import { Button } from '../controls/button.tsx';
import { Icon } from '../controls/icon.tsx';
import { lazy } from '../controls/lazy.tsx';
import { rich } from '../controls/rich.ts';
import { Toasts } from '../controls/toasts.tsx';
import { BoardFrame } from '../features/board/board-frame.tsx';
import { Narrator } from '../features/board/narrator.tsx';
import { ChartView } from '../features/figures/chart-view.tsx';
import { Counts } from '../features/figures/counts.tsx';
import { LanguageButton } from '../features/language/language.tsx';
import { Pace, Tick, Transport } from '../features/playback/transport.tsx';
import { shownTeams, useProjectorContent } from '../features/projector/content.ts';
import { ContentMenu } from '../features/projector/content-menu.tsx';
import { openTool } from '../features/room/open-tool.ts';
import { useStage } from '../features/room/playing.ts';
import { useRoom } from '../features/room/room-client.ts';
import { Invitation } from '../features/rooms/invitation.tsx';
import { StatusBanner } from '../features/status-banner/status-banner.tsx';
import { Wall } from '../features/teams/wall.tsx';
import { useExplanations } from '../features/why/projected-explanations.ts';
import { ToolPanel } from './toolbox.tsx';

const Projected = lazy(async () => (await import('../features/lessons/projected.tsx')).Projected);
const Exhibit = lazy(async () => (await import('../features/experiment/exhibit.tsx')).Exhibit);
const RoundStatus = lazy(async () => (await import('../features/play/status.tsx')).RoundStatus);
const RoundResults = lazy(async () => (await import('../features/play/results.tsx')).ProjectedResults);

/** The controls fade out this long after the pointer last moved. */
const CONTROLS_MS = 3500;

export function Projector(): VNode {
  const room = useRoom();
  const { people, classroom, you, lesson, questions, controls, projection } = room.view.value;
  const isPointerActive = usePointerActivity();
  const [keyboard, setKeyboard] = useState(false);
  const noteKeyboard = (): void => setKeyboard(document.activeElement?.matches(':focus-visible') ?? false);
  useWakeLock();
  useExplanations(room);

  // A projector without the host's key chooses only for itself, and only until the host does something else.
  const [own, setOwn] = useState<Projection | undefined>(undefined);
  const stage = useStage(room);
  useEffect(() => setOwn(undefined), [JSON.stringify(projection), stage]);
  const { content, offered } = useProjectorContent(room, own);
  const choose = ({ shows, question }: Projection): unknown =>
    you.host && !room.inTeam ? room.send({ type: 'project', shows, question }) : setOwn({ shows, question });
  const { shows } = content;
  const wall = shows === 'team-boards';
  const asked = questions.find(({ id }) => id === content.question);
  // A question about a square is answered on the board, so the board stays large.
  const isBoardLarge = shows === 'board' || (asked !== undefined && kindOf(asked.question).refersTo === 'square');
  const isBoardAtSide = asked !== undefined && !isBoardLarge;
  const [enlarged, setEnlarged] = useState<boolean | undefined>(undefined);
  // A lesson that opens with a round waits for the whole class, and not just for the first to arrive.
  const gathering = lesson?.step === 0 && stage === 'waiting' && !controls.playing && !classroom.closed;
  const isInvitationLarge = enlarged ?? (gathering || people.every(({ host }) => host));
  const explaining = openTool.value === 'why' && isBoardLarge;

  const onStage: Record<typeof shows, VNode> = {
    board: <BoardFrame />,
    question: isBoardLarge ? <BoardFrame /> : <Projected asked={asked} />,
    'round-results': <RoundResults />,
    plot: <Exhibit of="plot" />,
    snapshot: <Exhibit of="snapshot" />,
    'team-boards': <Wall teams={shownTeams(room.view.value)} />,
  };
  const joinCode = rich('screens.roomCode', { code: <b translate={false}>{room.code}</b> });

  return (
    <main
      class="projector"
      data-stirring={isPointerActive}
      data-stage={isBoardLarge ? 'board' : isBoardAtSide ? 'question' : 'other'}
      data-keyboard={keyboard}
      onFocusIn={noteKeyboard}
      onKeyUp={noteKeyboard}
    >
      <h1 class="unseen">{t('screens.projectorTitle')}</h1>
      <div class="stage">
        {onStage[shows]}
        <section class="card remote" aria-label={t('common.controls')}>
          <Transport />
          <Pace />
          <div class="row tight">
            <ContentMenu content={content} offered={offered} onChoose={choose} />
            {!classroom.closed && !wall && (
              <Button
                icon={qr}
                label={t('screens.largeJoinCode')}
                pressed={isInvitationLarge}
                onClick={() => setEnlarged(!isInvitationLarge)}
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
            {questions.length > 0 && !isInvitationLarge && !classroom.closed && <p class="join-code">{joinCode}</p>}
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
        {isBoardAtSide && !isInvitationLarge && <BoardFrame />}
        <div
          class="card figures"
          data-brief={
            explaining ||
            stage === 'waiting' ||
            (isBoardAtSide && !isInvitationLarge) ||
            (asked !== undefined && isBoardLarge) ||
            (stage === 'on' && lesson !== null)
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
            {(lesson || asked) && !isBoardAtSide && !(isInvitationLarge && !wall) && <Projected asked={asked} />}
            {(isInvitationLarge || questions.length === 0) && <Invitation large={isInvitationLarge && !wall} />}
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
  const [isActive, setActive] = useState(true);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wake = (): void => {
      setActive(true);
      clearTimeout(timer);
      timer = setTimeout(() => setActive(false), CONTROLS_MS);
    };
    const listening = new AbortController();
    // A touch's first contact does not count, or the press that wakes the buttons would land on one.
    for (const event of ['mousemove', 'click'])
      addEventListener(event, () => setTimeout(wake), { signal: listening.signal });
    wake();
    return () => listening.abort();
  }, []);
  return isActive;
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
