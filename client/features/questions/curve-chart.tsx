import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { curveSpan, ticksAhead } from '../../../shared/lessons/question.ts';
import { roundTo, seriesTerm } from '../../../shared/models/series.ts';
import { classOf } from '../../../shared/protocol/codes.ts';
import type { Asked, Moment } from '../../../shared/protocol/lesson-view.ts';
import { t } from '../../../shared/text/message.ts';
import { roundUp } from '../../chart/scale.ts';
import { linesOf } from '../../chart/series.ts';
import { type Line, Sketch } from '../../chart/sketch.tsx';
import { requestOfRoom } from '../../connection/api.ts';
import { useRoom } from '../room/room-client.ts';

interface CurveProps {
  asked: Asked;
  moment: Moment;
  /** Whether what happened after the moment may be shown. */
  known: boolean;
  own?: number[];
  onDraw?(counts: number[], begins: boolean): void;
}

/** Charts a prediction. The real curve follows the board while the room is on that run, and is fetched otherwise. */
export function Curve(props: CurveProps): VNode {
  const { asked, moment, known } = props;
  const room = useRoom();
  const { run, chart, tick: now } = room.frame.value;
  const live = moment.room === room.code && moment.run === run.id;
  const [fetched, setFetched] = useState<Line>([]);
  useEffect(() => void (live || fetchReal(asked, moment).then(setFetched)), [live, known, room.live.value]);
  const [first, last] = curveSpan(asked.question, moment.tick, known);
  const [ticks, ...lines] = linesOf(chart);
  const shown = (tick: number): boolean => tick >= first && tick <= Math.min(last, Math.max(now, moment.tick));
  const own = (): Line =>
    ticks.flatMap((tick, at) =>
      shown(tick) ? [[tick, item(item(lines, moment.subject?.place ?? 0), at)] as const] : [],
    );
  return <CurveChart {...props} real={live ? own() : fetched} />;
}

/** Fetches the real curve. It is empty if the run has been deleted or cannot be reached. */
export function fetchReal({ id }: Asked, { room }: Moment): Promise<Line> {
  return requestOfRoom(classOf(room), `questions/${id}/curve?board=${room}`).then(
    (response) => response.json(),
    () => [],
  );
}

export function CurveChart({ asked, moment, own, onDraw, real }: Omit<CurveProps, 'known'> & { real: Line }): VNode {
  const { question, results = [] } = asked;
  const { plural: name = '', colour = 'black', decimals, named } = moment.subject ?? {};
  const isCount = decimals === undefined;
  const species = seriesTerm({ id: name, name, isCount, named });
  const highest = (line: Line): number => Math.max(0, ...line.map(([, count]) => count));
  // By default the scale reaches twice the highest past count, which leaves as much room to guess up as down.
  const given =
    ('max' in question && question.max) ||
    roundUp(Math.max(10 ** (1 - (decimals ?? 0)), 2 * highest(real.filter(([tick]) => tick <= moment.tick))));
  const needed = Math.max(highest(real), ...(own ?? []));
  const gap = own && meanGap(own, real, moment.tick, ticksAhead(question));
  const key = [
    real.length > 0 && t('questions.legend.actual', { species }),
    own && t('questions.legend.sketch'),
    results.length > 0 && t('questions.legend.classSketches'),
    gap !== undefined && t('keys.sketchGap', { gap: roundTo(gap, decimals ?? 0) }),
  ];
  return (
    <figure class="curve">
      <Sketch
        label={
          isCount ? t('questions.curveDescription', { species }) : t('questions.seriesOverTime', { series: species })
        }
        decimals={decimals ?? 0}
        top={needed > given ? roundUp(needed) : given}
        colour={colour}
        real={real}
        own={own}
        onDraw={onDraw}
        from={moment.tick}
        ticks={ticksAhead(question)}
        others={results as number[][]}
      />
      <figcaption class="hint">{key.filter(Boolean).join(' ')}</figcaption>
    </figure>
  );
}

/** Returns how far a sketch is from the real curve on average, once the whole of that is known. */
function meanGap(sketch: number[], real: Line, from: number, ticks: number): number | undefined {
  const after = real.filter(([tick]) => tick > from);
  if (after.length === 0 || (after.at(-1)?.[0] ?? 0) < from + ticks * 0.98) return undefined;
  const gaps = after.map(([tick, count]) => {
    const place = Math.min(1, (tick - from) / ticks) * (sketch.length - 1);
    const [low, high] = [item(sketch, Math.floor(place)), item(sketch, Math.ceil(place))];
    return Math.abs(low + (high - low) * (place % 1) - count);
  });
  return gaps.reduce((sum, one) => sum + one) / gaps.length;
}
