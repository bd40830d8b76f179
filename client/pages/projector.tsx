import expand from 'icon:lucide/expand';
import grid from 'icon:lucide/layout-grid';
import leave from 'icon:lucide/log-out';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../shared/wording.ts';
import { ChartView } from '../chart/chart-view.tsx';
import { Button } from '../controls/button.tsx';
import { Icon } from '../controls/icon.tsx';
import { Qr } from '../controls/qr.tsx';
import { Banners, Toasts } from '../panels/banners.tsx';
import { BoardView } from '../panels/board-view.tsx';
import { Counts } from '../panels/counts.tsx';
import { Deed } from '../panels/feed.tsx';
import { Narrator } from '../panels/narrator.tsx';
import { ToolPanel } from '../panels/toolbox.tsx';
import { Pace, Tick, Transport } from '../panels/transport.tsx';
import { Wall } from '../panels/wall.tsx';
import { useVisit, type Visit } from '../state/visit.ts';

const CONTROLS_MS = 3500;

export function Projector(): VNode {
  const visit = useVisit();
  const { code, inTeam } = visit;
  const { people, feed, classroom, address, overlay } = visit.view.value;
  const tool = visit.workspace.tool.value;
  const stirring = useStirring();
  useWakeLock();
  useExplanations(visit);

  // The wall comes up by itself while anyone is in a team, unless the teacher has chosen otherwise since.
  const teams = inTeam ? [] : classroom.teams.filter(({ hidden }) => !hidden);
  const teamsAtWork = teams.some((team) => people.some(({ rooms }) => rooms.includes(team.code)));
  const [choice, setChoice] = useState<boolean | undefined>(undefined);
  useEffect(() => setChoice(undefined), [classroom.recalls]);
  // A new comparison is for looking at the chart, which is larger without the wall.
  const comparison = overlay && `${overlay.label} ${overlay.chart.head}`;
  const [comparisonOnArrival] = useState(comparison);
  useEffect(() => setChoice(comparison && comparison !== comparisonOnArrival ? false : undefined), [comparison]);
  const wall = teams.length > 0 && (choice ?? teamsAtWork);
  const latest = feed.at(-1);

  return (
    <main class="projector" data-stirring={stirring} data-wall={wall}>
      <h1 class="unseen">Wildlife, projector view</h1>
      <div class="stage">
        {wall ? <Wall teams={teams} /> : <BoardView />}
        {!wall && <Banners />}
      </div>
      <div class="side">
        {tool === 'why' || tool === 'files' ? (
          <ToolPanel key={tool} tool={tool} />
        ) : (
          <section class="card invitation" aria-label="How to join">
            <Qr url={`${address}/r/${code}`} label="A QR code of this room’s address" />
            <div>
              <p>
                Scan, or go to <b>{address.replace(/^https?:\/\//, '')}</b> and join room
              </p>
              <p class="big-code" data-testid="room-code">
                {code}
              </p>
              <p>{counted(people.length, 'person', 'people')} here</p>
            </div>
          </section>
        )}
        <div class="card figures">
          {wall && <h2>The class’s own board</h2>}
          <Counts />
          <ChartView />
        </div>
        <div class="card headline">
          <Tick />
          <p class="latest">{latest ? <Deed entry={latest} /> : visit.model.value.summary}</p>
          <section class="card remote" aria-label="Controls">
            <Transport />
            <Pace />
            <div class="row">
              {teams.length > 0 && (
                <Button icon={grid} label="Team boards" pressed={wall} onClick={() => setChoice(!wall)} />
              )}
              {document.fullscreenEnabled && <Button icon={expand} label="Full screen" onClick={toggleFullScreen} />}
              <a
                class="button bare"
                href={`/r/${code}`}
                aria-label="Leave the projector view"
                title="Leave the projector view"
              >
                <Icon src={leave} />
              </a>
            </div>
          </section>
        </div>
      </div>
      <Narrator />
      <Toasts />
    </main>
  );
}

/** Explains whatever square is pointed at, and gives the space back to the chart and the code when the class moves on. */
function useExplanations({ pointer, selection, workspace, view, run }: Visit): void {
  const explain = (square: number | undefined): void => {
    selection.pick(square);
    workspace.tool.value = square === undefined ? undefined : 'why';
  };
  useEffect(() => explain(undefined), [view.value.controls.playing, view.value.classroom.teams.length, run.value.id]);
  useEffect(() => explain(pointer.value?.square), [pointer.value]);
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

/** True for a few seconds after the pointer moves. */
function useStirring(): boolean {
  const [stirring, setStirring] = useState(true);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stir = (): void => {
      setStirring(true);
      clearTimeout(timer);
      timer = setTimeout(() => setStirring(false), CONTROLS_MS);
    };
    const listening = new AbortController();
    for (const event of ['pointermove', 'pointerdown']) addEventListener(event, stir, { signal: listening.signal });
    stir();
    return () => listening.abort();
  }, []);
  return stirring;
}

/** Browsers offer this only on https and localhost, and drop it whenever the tab is hidden. */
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
