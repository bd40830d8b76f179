import compare from 'icon:lucide/chart-line';
import close from 'icon:lucide/x';
import { effect, useComputed, useSignalEffect } from '@preact/signals';
import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { seriesTerm } from '../../../shared/models/series.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { loadImages } from '../../board/sprites.ts';
import type { Plotted } from '../../chart/plot.ts';
import { Plot } from '../../chart/plot.ts';
import { countsAt, momentsOf } from '../../chart/series.ts';
import { Button } from '../../controls/button.tsx';
import { useGesture } from '../../controls/gesture.ts';
import { rich } from '../../controls/rich.ts';
import { Allowed } from '../room/allowed.tsx';
import { showTool } from '../room/open-tool.ts';
import { heldTick, hiddenIn, hoveredTick, readTick, stopReading } from '../room/reading.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';
import { GO_TO_TICK } from './go-to-tick.tsx';

const REDRAW_MS = 120;

export function ChartView(): VNode {
  const room = useRoom();
  const holder = useRef<HTMLDivElement>(null);
  const plot = usePlot(room, holder);
  // Reading ends when the room moves on, so that the counts do not stay behind or Undo stay hidden.
  const { controls, undo } = room.view.value;
  useLayoutEffect(stopReading, [room.run.value.id, controls.playing, undo?.id]);
  const hold = (clientX: number): void => {
    hoveredTick.value = undefined;
    heldTick.value = plot.current?.tickAt(clientX);
  };
  const gesture = useGesture({ move: hold, end: hold, cancel: stopReading });
  const hover = (event: PointerEvent): void => {
    const hovering = event.type === 'pointermove' && event.pointerType === 'mouse' && event.buttons === 0;
    hoveredTick.value = hovering && heldTick.value === undefined ? plot.current?.tickAt(event.clientX) : undefined;
    gesture.onPointerMove(event);
  };
  return (
    <section class="chart" aria-label={t('common.populationsOverTime')}>
      <header>
        <Caption />
        <Comparison />
      </header>
      <div class="plot" data-testid="plot" {...gesture} onPointerMove={hover} onPointerLeave={hover}>
        <div ref={holder} role="img" aria-label={t('figures.chartDescription')} />
        <KeyboardReader />
      </div>
    </section>
  );
}

function Caption(): VNode {
  const { frame } = useRoom();
  const text = useComputed(() => {
    const tick = readTick.value;
    if (tick === undefined) return undefined;
    const { chart } = frame.value;
    const near = momentsOf(frame.value).filter((moment) => Math.abs(moment.tick - tick) <= chart.head / 80);
    return [countsAt(chart, tick).when, ...near.map((moment) => moment.text)].join(' · ');
  }).value;
  return <h2 data-reading={text !== undefined}>{text ?? t('figures.populations')}</h2>;
}

function Comparison(): VNode {
  const room = useRoom();
  const { overlay } = room.view.value;
  return (
    <div class="comparison">
      {overlay && <span>{rich('figures.comparedRunLegend', { run: <bdi>{inWords(overlay.labelMessage)}</bdi> })}</span>}
      <Allowed to="compareRun" class="row">
        {overlay ? (
          <Button
            kind="quiet"
            icon={close}
            label={t('figures.stopComparing')}
            onClick={() => room.send({ type: 'compareRun', run: null })}
          />
        ) : (
          !room.projector && (
            <Button kind="quiet" icon={compare} title={t('figures.compareHint')} onClick={() => showTool('runs')}>
              {t('common.compare')}
            </Button>
          )
        )}
      </Allowed>
    </div>
  );
}

/** A visually hidden slider that lets keyboards and screen readers read the chart. */
function KeyboardReader(): VNode {
  const { tick: now, chart, model } = useRoom().frame.value;
  const tick = heldTick.value ?? now;
  const { when, counts } = countsAt(chart, tick);
  const described = model.series.map((one, series) => `${inWords(seriesTerm(one))} ${counts[series]}`).join(', ');
  return (
    <input
      type="range"
      aria-label={t('figures.readTheChart')}
      aria-valuetext={`${when}: ${described}`}
      min={0}
      max={chart.head}
      value={tick}
      onInput={({ currentTarget }) => {
        heldTick.value = Number(currentTarget.value);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        document.getElementById(GO_TO_TICK)?.focus();
      }}
    />
  );
}

/** Keeps a plot drawn in `holder`, throttled to a few redraws a second. */
function usePlot(room: RoomClient, holder: RefObject<HTMLElement | null>): RefObject<Plot | undefined> {
  const plot = useRef<Plot | undefined>(undefined);
  const plotted = useComputed((): Plotted => {
    const [frame, { overlay }] = [room.frame.value, room.view.value];
    // The overlay and the frame arrive in separate messages, so their models may briefly differ.
    return {
      frame,
      overlay: overlay?.model === frame.model.id ? overlay.chart : undefined,
      hidden: hiddenIn(room.model.value),
    };
  });
  useSignalEffect(() => {
    const tick = readTick.value;
    plot.current?.mark(tick);
  });
  useEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const draw = (): void => {
      timer = undefined;

      if (element.clientHeight === 0) return;
      plot.current ??= new Plot(element);
      plot.current.show(plotted.peek());
    };
    const soon = (): void => {
      timer ??= setTimeout(draw, plot.current ? REDRAW_MS : 0);
    };
    const resizes = new ResizeObserver(soon);
    resizes.observe(element);
    void Promise.all([loadImages(), document.fonts.ready]).then(soon);
    const stop = effect(() => plotted.value && soon());
    return () => {
      stop();
      resizes.disconnect();
      clearTimeout(timer);
    };
  }, []);
  return plot;
}
