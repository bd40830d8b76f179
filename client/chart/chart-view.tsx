import close from 'icon:lucide/x';
import { effect, useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { figure } from '../../shared/wording.ts';
import { loadImages } from '../board/sprites.ts';
import { Button, Steering } from '../controls/button.tsx';
import { useVisit } from '../state/visit.ts';
import { axisEnd, emOf, Plot, type Plotted } from './plot.ts';
import { momentsOf } from './series.ts';

const REDRAW_MS = 120;

export function ChartView(): VNode {
  const visit = useVisit();
  const holder = useRef<HTMLDivElement>(null);
  const hovered = useSignal<number | undefined>(undefined);
  const overlay = useComputed(() => visit.view.value.overlay);
  const plotted = useComputed(
    (): Plotted => ({ frame: visit.frame.value, overlay: overlay.value?.chart, hidden: visit.workspace.hidden.value }),
  );
  const caption = useComputed(() => {
    const tick = hovered.value;
    if (tick === undefined)
      return visit.barred.value || visit.frame.value.chart.head === 0 ? '' : 'Tap or drag to rewind';
    const reach = axisEnd(plotted.value) / 80;
    const near = momentsOf(visit.frame.value).filter((moment) => Math.abs(moment.tick - tick) <= reach);
    return [`Tick ${figure(tick)}`, ...near.map(({ text }) => text)].join(' · ');
  });

  useEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    let plot: Plot | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const events = {
      hover(tick: number | undefined): void {
        hovered.value = tick;
      },
      click: (tick: number): void => void visit.send({ type: 'seek', tick }),
    };
    const draw = (): void => {
      timer = undefined;
      const now = plotted.peek();
      // The overlay and the frame arrive in separate messages.
      const shown = overlay.peek()?.model === now.frame.model.id ? now : { ...now, overlay: undefined };
      if (plot?.model === now.frame.model && plot.em === emOf(element)) {
        plot.show(shown);
        return;
      }
      plot?.destroy();
      plot = new Plot(element, now.frame.model, shown, events);
    };
    const soon = (): void => {
      timer ??= setTimeout(draw, plot ? REDRAW_MS : 0);
    };
    const resizes = new ResizeObserver(soon);
    resizes.observe(element);
    void loadImages().then(soon);
    const stop = effect(() => plotted.value && soon());
    return () => {
      stop();
      resizes.disconnect();
      clearTimeout(timer);
      plot?.destroy();
    };
  }, []);

  return (
    <section class="chart" aria-label="Populations over time">
      <header>
        <h2>Populations</h2>
        {overlay.value ? (
          <Steering class="overlay-key">
            <span>
              Dashed: <bdi>{overlay.value.label}</bdi>
            </span>
            <Button
              kind="quiet"
              icon={close}
              label="Stop comparing"
              onClick={() => visit.send({ type: 'compareRun', run: null })}
            />
          </Steering>
        ) : (
          <p>{caption}</p>
        )}
      </header>
      <div
        class="plot"
        ref={holder}
        role="img"
        aria-label="A line chart of each species’ count at each tick. The Files panel has the same numbers as a table."
      />
      <Scrubber end={useComputed(() => axisEnd(plotted.value)).value} />
    </section>
  );
}

/** Moves the whole room as it is dragged, with one seek on the way at a time. */
function Scrubber({ end }: { end: number }): VNode {
  const visit = useVisit();
  const wanted = useSignal<number | undefined>(undefined);
  const { tick, chart } = visit.frame.value;
  const seek = async (target: number): Promise<void> => {
    const busy = wanted.value !== undefined;
    wanted.value = target;
    if (busy) return;
    for (let sent: number | undefined; wanted.value !== undefined && wanted.value !== sent; ) {
      sent = wanted.value;
      const [answer] = await Promise.all([
        visit.send({ type: 'seek', tick: sent }),
        new Promise((resume) => setTimeout(resume, 60)),
      ]);
      if (!answer.ok) break;
    }
    wanted.value = undefined;
  };
  return (
    <Steering class="scrubber">
      <input
        type="range"
        aria-label="Go to tick"
        min={0}
        max={end}
        value={wanted.value ?? tick}
        disabled={chart.head === 0}
        onInput={({ currentTarget }) => seek(Math.min(chart.head, Number(currentTarget.value)))}
      />
    </Steering>
  );
}
