import send from 'icon:lucide/send';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { parameterNamed } from '../../../shared/models/parameters.ts';
import { seriesNamed } from '../../../shared/models/series.ts';
import { fullNameOf } from '../../../shared/models/terms.ts';
import { LONGEST_FINDING } from '../../../shared/protocol/constants.ts';
import type { Figure, Pooled } from '../../../shared/protocol/evidence.ts';
import {
  columnOf,
  conclusionOf,
  describeMeasure,
  describeResult,
  experimentTable,
  hasResult,
  type MEASURES,
  measureOf,
  quartilesOf,
} from '../../../shared/runs/experiment.ts';
import type { Task, Trial } from '../../../shared/runs/trial.ts';
import { labelWorlds } from '../../../shared/runs/world-labels.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { clipboardText } from '../../../shared/text/table.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { Fitted } from '../../chart/fitted.tsx';
import { Button } from '../../controls/button.tsx';
import { CopyData } from '../../controls/copy-data.tsx';
import { stemOf } from '../../controls/file-name.ts';
import { SelectField } from '../../controls/form.tsx';
import { deviceLocale } from '../../controls/locale.ts';
import { rich } from '../../controls/rich.ts';
import { TableDownload } from '../../controls/table-download.tsx';
import { tell } from '../../controls/toasts.tsx';
import { Explained } from '../definitions/explained.tsx';
import { Headings } from '../definitions/headings.tsx';
import { Measured, SnapshotIntoAnswer } from '../questions/into-answer.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { TakeSnapshot } from '../snapshots/snapshots.tsx';
import type { Progress } from './batch.ts';
import { describeDots, dotFigure } from './dot-figure.ts';
import type { Planned } from './plan.ts';
import { Watch } from './watch.tsx';

export function Results({ progress: { about, tasks, trials, stage } }: { progress: Progress<Planned> }): VNode {
  const room = useRoom();
  const [watched, setWatched] = useState<{ task: Task; title: string } | undefined>(undefined);
  const section = useRef<HTMLElement>(null);
  useEffect(
    () => void (section.current?.querySelector('.news') ?? section.current)?.scrollIntoView({ block: 'nearest' }),
    [about, stage],
  );
  const { model, axes, design } = about;
  const { key, measure } = axes;
  const { values } = design.vary;
  const setting = parameterNamed(model.parameters, key).label;
  // The values are compared seed by seed, so a seed that lacks a result for one of them is left out for all.
  const leftOut = new Set(
    tasks.flatMap(({ run }, at) => (trials[at] && !hasResult(model, measure, trials[at]) ? run.seed : [])),
  );
  const finished = tasks.flatMap((task, at) => {
    const trial = trials[at];
    return trial && !leftOut.has(task.run.seed)
      ? { task, run: [Number(task.run.params[key]), task.run.seed, measureOf(model, measure, trial)] as Pooled }
      : [];
  });
  const runs = finished.map(({ run }) => run);
  const byValue = values.map((value) => runs.filter((run) => run[0] === value).map((run) => run[2]));
  const done = stage === 'done' && runs.length > 0;
  const conclusion = useMemo(() => (done ? inWords(conclusionOf(model, axes, values, byValue)) : ''), [about, done]);
  const words = (result: number | null): string => inWords(describeResult(axes, result));
  const measured = seriesNamed(model, measure.species);
  const { colour } = measured;
  const { [key]: _, ...others } = design.base.params;
  const settings = useMemo(() => item(labelWorlds([{ model, params: others }]), 0), [about]);
  const figure: Figure = {
    ...dotFigure({ axes, setting, measured, values, series: [{ colour, runs }] }),
    source: t('experiment.resultsSource', {
      world: fullNameOf(model),
      first: item(design.seeds, 0),
      last: item(design.seeds, design.seeds.length - 1),
    }),
    legend: [],
    findings: [conclusion, describeDots(axes), t('experiment.otherSettings', { settings }).slice(0, LONGEST_FINDING)],
  };
  const titleOf = ([value, seed, result]: Pooled): string =>
    t('experiment.oneResult', {
      setting,
      value,
      seed,
      measure: describeMeasure(measured, measure),
      result: words(result),
    });
  const watch = (at: number): void => setWatched({ task: item(finished, at).task, title: titleOf(item(runs, at)) });
  // A gap is not pooled, since each screen may have other data.
  const { what } = measure;
  const pool = async (pooled: (typeof MEASURES)[number]): Promise<void> => {
    const reply = await room.send({
      type: 'pool',
      run: about.run,
      params: design.base.params,
      ...axes,
      measure: { ...measure, what: pooled },
      runs,
    });
    if (reply.ok)
      tell(reply.added ? t('experiment.addedToClassPlot', { count: reply.added }) : t('experiment.alreadyOnClassPlot'));
  };
  const plotted = { columns: [key, 'seed', columnOf(measure)], rows: runs };
  const survival = measure.what === 'survival';
  return (
    <section ref={section} class="stack" aria-label={t('common.results')}>
      <p>{rich('results.world', { world: <b dir="auto">{fullNameOf(model)}</b>, settings })}</p>
      <Fitted figure={figure} onDot={watch} />
      {leftOut.size > 0 && <p class="hint">{t('experiment.seedsLeftOut', { count: leftOut.size * values.length })}</p>}
      {done && (
        <>
          <p class="news" role="status">
            <Explained text={conclusion} />
          </p>
          <p class="hint">
            <Explained text={describeDots(axes)} /> {t('experiment.watchRunHint')}
          </p>
          <div class="row">
            {what !== 'gap' && (
              <Allowed to="pool" class="contents">
                <Button icon={send} onClick={() => pool(what)}>
                  {t('experiment.sendToClassPlot')}
                </Button>
              </Allowed>
            )}
            <SnapshotIntoAnswer figure={figure} alone />
            <TakeSnapshot figure={figure} alone />
          </div>
          <details class="group">
            <summary>{t('experiment.resultsTable')}</summary>
            <div class="stack">
              <table class="numbers">
                <Headings
                  of={[
                    setting,
                    ...(survival ? [t('experiment.survived')] : [t('experiment.median'), t('experiment.middleHalf')]),
                  ]}
                />
                <tbody>
                  {values.map((value, at) => {
                    const { low, median, high } = quartilesOf(measure, item(byValue, at));
                    return (
                      <tr key={value}>
                        <th scope="row">{formatNumber(value)}</th>
                        <td>
                          {median === null || !Number.isFinite(median) || survival ? (
                            words(median)
                          ) : (
                            <Measured
                              value={Number(median.toFixed(1))}
                              sentence={t('experiment.oneMedian', {
                                setting,
                                value,
                                measure: describeMeasure(measured, measure),
                                result: words(median),
                              })}
                            >
                              {words(median)}
                            </Measured>
                          )}
                        </td>
                        {!survival && (
                          <td>
                            {low === high ? words(low) : t('common.range', { low: words(low), high: words(high) })}
                          </td>
                        )}
                      </tr>
                    );
                  })}
                </tbody>
              </table>
              <SelectField
                label={t('experiment.watchARun')}
                value=""
                options={[
                  { value: '', label: t('common.choose') },
                  ...runs.map((run, at) => ({ value: String(at), label: titleOf(run) })),
                ]}
                onChange={(at) => at && watch(Number(at))}
              />
              <div class="row">
                <CopyData table={() => clipboardText(plotted, deviceLocale())} />
                <TableDownload
                  label={t('download.results')}
                  name={() => stemOf([t('experiment.resultsFileName'), fullNameOf(model), key])}
                  table={() => experimentTable(model, design, trials as Trial[], measure)}
                />
              </div>
            </div>
          </details>
        </>
      )}
      {watched && <Watch model={model} {...watched} onClose={() => setWatched(undefined)} />}
    </section>
  );
}
