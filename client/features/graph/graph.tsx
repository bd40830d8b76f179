import zoomIn from 'icon:lucide/zoom-in';
import zoomOut from 'icon:lucide/zoom-out';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { GRAPH_SCALES } from '../../../shared/lessons/lesson.ts';
import type { Model } from '../../../shared/models/model.ts';
import { seriesTitle, withGaps } from '../../../shared/models/series.ts';
import { fullNameOf } from '../../../shared/models/terms.ts';
import type { Figure } from '../../../shared/protocol/evidence.ts';
import { t } from '../../../shared/text/message.ts';
import { clipboardText } from '../../../shared/text/table.ts';
import { MUTED } from '../../board/pen.ts';
import { Fitted } from '../../chart/fitted.tsx';
import { Button } from '../../controls/button.tsx';
import { CopyData } from '../../controls/copy-data.tsx';
import { Choices } from '../../controls/fields.tsx';
import { SelectField } from '../../controls/form.tsx';
import { Tile } from '../../controls/icon.tsx';
import { lazy } from '../../controls/lazy.tsx';
import { deviceLocale } from '../../controls/locale.ts';
import { SnapshotIntoAnswer, takesMeasurements } from '../questions/into-answer.tsx';
import { droppedTable } from '../room/open-tool.ts';
import { hiddenIn, setHidden } from '../room/reading.ts';
import { useRoom } from '../room/room-client.ts';
import { Snapshots, TakeSnapshot } from '../snapshots/snapshots.tsx';
import { choicesFor } from './choices.ts';
import { countsOfOpenRun } from './exact-counts.ts';
import { type LabelledRun, overTime, phasePlot, SCALE_NAMES, type Span } from './figures.ts';
import { RunPicker, useOtherRuns } from './other-runs.tsx';
import { describeMeasured, measure, SpanFields, SpanTable, spanLabel } from './spans.tsx';
import { useThrottledFrame } from './use-throttled-frame.ts';

const SHORTEST_AXIS = 20;
/** The most changes to a run that the legend names. */
const MOST_NAMED = 2;

const VIEWS = [
  { value: 'time', label: t('graph.overTime') },
  { value: 'loop', label: t('graph.predatorAndPrey') },
  { value: 'data', label: t('data.realData') },
] as const;

const RealDataView = lazy(async () => (await import('../real-data/real-data-view.tsx')).RealDataView);

const SCALES = GRAPH_SCALES.map((value) => ({ value, label: SCALE_NAMES[value] }));

/** Returns the default prey and predator: the lowest animal that is eaten, and its eater. */
function usualPair({ causes, species }: Model): [number, number] {
  const meals = causes.filter((cause) => cause.by !== undefined && !species[cause.species]?.ground);
  const [meal] = meals.sort((a, b) => a.species - b.species);
  return meal ? [meal.species, meal.by ?? 0] : [0, Math.min(1, species.length - 1)];
}

export function Graph(): VNode {
  const room = useRoom();
  const frame = useThrottledFrame(room);
  const { model, run, chart, marks, tick } = frame;
  const { series } = model;
  const [{ view, scale, zoom, spans, active, pair = usualPair(model), others: ids, ...fromStep }, choose] = choicesFor(
    run.id,
    model,
    room.view.value.lesson,
  );
  const rows = countsOfOpenRun(room, frame);
  const { label, others } = useOtherRuns(ids, () => choose({ others: [] }));
  const dropped = droppedTable.value;
  useEffect(() => void (dropped && choose({ view: 'data' })), [dropped]);
  const source = t('graph.runSource', { world: fullNameOf(model), run: run.id, seed: run.seed });
  const views = (
    <Choices
      label={t('graph.kindOfGraph')}
      value={view}
      choices={VIEWS}
      onChoose={(chosen) => choose({ view: chosen })}
    />
  );
  if (view === 'data')
    return (
      <div class="stack">
        <RealDataView model={model} rows={rows} source={source} />
        {views}
        <Snapshots />
      </div>
    );
  const runs: LabelledRun[] = [{ label, rows }, ...others];
  const hidden = fromStep.hidden ?? hiddenIn(model);
  const hide = (list: string[]): void => {
    if (fromStep.hidden) choose({ hidden: list });
    else setHidden(model, list);
  };
  const toggle = (id: string): void =>
    hide(hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id]);
  const unhidden = [...series.keys()].filter((place) => !hidden.includes(item(series, place).id));
  const shown = unhidden.length > 0 ? unhidden : [...series.keys()];
  const stretch: Span = zoom ?? [0, Math.max(SHORTEST_AXIS, ...runs.map((one) => one.rows.length - 1))];
  const measured = measure(series, shown, rows, spans);
  const overTicks = view === 'time';
  const drawn = overTicks
    ? overTime(series, shown, runs, stretch, scale)
    : phasePlot(series, pair, runs, stretch, tick);
  const marked = overTicks ? marks.filter((mark) => mark.tick >= stretch[0] && mark.tick <= stretch[1]) : [];
  const named = marked.slice(-MOST_NAMED).map((mark) => ({
    label: t('common.eventAtTick', { tick: mark.tick, event: mark }),
    colour: MUTED,
    dash: 2,
  }));
  const figure: Figure = {
    ...drawn,
    legend: [...drawn.legend, ...(others.length > 0 ? [] : named)],
    source,
    spans: overTicks ? spans.map(([from, to], at) => ({ from, to, label: spanLabel(spans, at) })) : [],
    changes: marked.map((mark) => mark.tick),
    findings: measured.map(describeMeasured),
  };
  const select = (from: number, to: number): void =>
    choose({ spans: Object.assign([...spans], { [Math.min(active, spans.length)]: [from, to] }) });
  // The run is split at its latest change if there is one, and otherwise half-way.
  const turn =
    marks.filter((mark) => mark.tick > 0 && mark.tick < chart.head).at(-1)?.tick ?? Math.ceil(chart.head / 2);
  const [first] = spans;
  const covered: Span = [Math.min(...spans.flat()), Math.max(...spans.flat())];
  const table = (): string => {
    const columns = runs.flatMap((one, at) =>
      shown.map((place) => ({
        ...one,
        place,
        name: item(series, place).id + (others.length > 0 ? `_run_${[run.id, ...ids][at]}` : ''),
      })),
    );
    const last = Math.min(stretch[1], Math.max(...runs.map((one) => one.rows.length - 1)));
    const ticks = Array.from({ length: last - stretch[0] + 1 }, (_, at) => stretch[0] + at);
    const cells = ticks.map((at) => [
      at,
      ...columns.map(({ rows: own, place }) => withGaps(model, own[at] ?? [])[place] ?? null),
    ]);
    return clipboardText({ columns: ['tick', ...columns.map(({ name }) => name)], rows: cells }, deviceLocale());
  };
  const options = series.map((one, place) => ({ value: String(place), label: seriesTitle(one) }));
  const showOnly = (place: string): void =>
    hide(place ? series.filter((_, at) => at !== Number(place)).map(({ id }) => id) : []);

  return (
    <div class="stack">
      <Fitted figure={figure} onSpan={overTicks ? select : undefined} />
      {rows.length < chart.head - 60 && (
        <p class="hint" role="status">
          {room.live.value
            ? t('graph.fetchingExactCounts')
            : t('graph.countsLoadWhenOnline', { tick: Math.max(0, rows.length - 1) })}
        </p>
      )}
      {overTicks && !first && <p class="hint">{t('graph.measureHint')}</p>}
      <div class="row">
        {!first && (
          <Button disabled={chart.head === 0} onClick={() => select(stretch[0], Math.min(stretch[1], chart.head))}>
            {t('graph.measure')}
          </Button>
        )}
        {spans.length < 2 && (
          <Button
            disabled={chart.head < 2}
            onClick={() =>
              choose({
                active: 1,
                spans:
                  first && first[1] < chart.head
                    ? [first, [first[1] + 1, chart.head]]
                    : [
                        [0, turn - 1],
                        [turn, chart.head],
                      ],
              })
            }
          >
            {t('graph.beforeAndAfter')}
          </Button>
        )}
        {covered[0] < covered[1] && String(stretch) !== String(covered) && (
          <Button icon={zoomIn} onClick={() => choose({ zoom: covered })}>
            {t('graph.zoomToSpan')}
          </Button>
        )}
        {zoom && (
          <Button icon={zoomOut} onClick={() => choose({ zoom: undefined })}>
            {t('graph.wholeRun')}
          </Button>
        )}
        <SnapshotIntoAnswer figure={figure} />
        <TakeSnapshot figure={figure} />
      </div>
      {measured.length > 0 && takesMeasurements(room) && <p class="hint">{t('graph.pressToUse')}</p>}
      {measured.length > 0 && <SpanTable measured={measured} />}
      {spans.length > 1 && (
        <Choices
          label={t('graph.spanToDrag')}
          value={active}
          choices={[0, 1].map((value) => ({ value, label: t('graph.dragSpan', { span: spanLabel(spans, value) }) }))}
          onChoose={(at) => choose({ active: at })}
        />
      )}
      <SpanFields
        spans={spans}
        head={chart.head}
        onChange={(changed) => choose({ spans: changed, active: Math.min(active, Math.max(0, changed.length - 1)) })}
      />
      {views}
      {overTicks ? (
        <Choices
          label={t('graph.scale')}
          value={scale}
          choices={SCALES}
          onChoose={(chosen) => choose({ scale: chosen })}
        />
      ) : (
        <div class="row">
          <SelectField
            label={t('graph.horizontalAxis')}
            value={String(pair[0])}
            options={options}
            onChange={(place) => choose({ pair: [Number(place), pair[1]] })}
          />
          <SelectField
            label={t('graph.verticalAxis')}
            value={String(pair[1])}
            options={options}
            onChange={(place) => choose({ pair: [pair[0], Number(place)] })}
          />
        </div>
      )}
      <details class="group">
        <summary>{t('common.species')}</summary>
        <div class="row bottoms">
          {series.map((one, place) => (
            <Button key={one.id} pressed={!hidden.includes(one.id)} onClick={() => toggle(one.id)}>
              {one.isCount && <Tile species={item(model.species, place)} />} <bdi>{seriesTitle(one)}</bdi>
            </Button>
          ))}
          <SelectField
            label={t('graph.singleOut')}
            value={shown.length === 1 ? String(shown[0]) : ''}
            options={[{ value: '', label: t('common.none') }, ...options]}
            onChange={showOnly}
          />
        </div>
      </details>
      <details class="group">
        <summary>{t('graph.overlayRuns')}</summary>
        <RunPicker ids={ids} onChange={(chosen) => choose({ others: chosen })} />
      </details>
      <div class="row">
        <CopyData table={table} />
      </div>
      <Snapshots />
    </div>
  );
}
