// "Selection or chance?" places this run's change in a trait among those of runs in which its gene does nothing.

import './genes.css';
import dice from 'icon:lucide/dices';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import type { GeneInfo } from '../../../shared/models/genes.ts';
import { roundTo } from '../../../shared/models/series.ts';
import { SEEDS } from '../../../shared/runs/luck.ts';
import {
  type Selection as Placing,
  selectionOf,
  selectionTasks,
  wasEverActive,
} from '../../../shared/runs/selection.ts';
import type { Task, Trial } from '../../../shared/runs/trial.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { marksBetween } from '../../chart/scale.ts';
import { Button } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { attempt } from '../../controls/toasts.tsx';
import { Explained } from '../definitions/explained.tsx';
import { isUnderWay, roomBatch } from '../experiment/batch.ts';
import { BatchStatus } from '../experiment/batch-status.tsx';
import { fetchRun } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { chosenGeneIn } from './chosen-gene.tsx';

/** `about` names the run, its changes and the gene, since a verdict holds only for those. */
const batches = roomBatch<string>();

export function Selection(): VNode | null {
  const room = useRoom();
  const model = room.model.value;
  const marks = useComputed(() => JSON.stringify(room.frame.value.marks)).value;
  const hasRun = useComputed(() => room.tick.value > 0).value;
  if (!model.genes) return null;
  const { gene, place, menu } = chosenGeneIn(model);
  const isSplit = room.frame.value.world.traitByShade?.(place) !== undefined;
  const about = JSON.stringify([room.run.value.id, marks, place]);
  const batch = batches.value;
  const progress = batch.progress.value;
  const begin = (): Promise<void> =>
    attempt(async () => {
      const ticks = room.tick.value;
      void batch.start(about, selectionTasks(model, await fetchRun(room.code, room.run.value.id), place, ticks));
    });
  const done = progress?.stage === 'done' && progress.about === about ? progress : undefined;
  return (
    <Section title={t('selection.title')}>
      {menu}
      {isSplit && <p class="hint">{t('selection.pullsTwoWays')}</p>}
      <BatchStatus batch={batch} />
      {!(progress && isUnderWay(progress)) && (
        <Button kind="primary" icon={dice} disabled={!hasRun || !room.live.value} onClick={begin}>
          {t('selection.tryIt', { count: SEEDS })}
        </Button>
      )}
      {done ? (
        <Verdict placing={selectionOf(done.trials as Trial[])} task={item(done.tasks, 0)} gene={gene} />
      ) : (
        <p class="hint">
          <Explained text={hasRun ? t('selection.help', { count: SEEDS }) : t('selection.playFirst')} />
        </p>
      )}
    </Section>
  );
}

function Verdict({ placing, task: { run, ticks }, gene }: { placing: Placing; task: Task; gene: GeneInfo }): VNode {
  const strokes = run.changes.filter(({ type, tick }) => type === 'paint' && tick <= ticks).length;
  const { own, others, asFar, verdict } = placing;
  if (verdict === 'gone' || verdict === 'tooFew')
    return (
      <p class="news" role="status">
        {t(`selection.${verdict}`)}
      </p>
    );
  const finding =
    verdict === 'withinChance'
      ? t('selection.withinChance')
      : strokes > 0
        ? t('selection.orPaint')
        : wasEverActive(run, gene)
          ? t('selection.beyondChance')
          : t('selection.rareChance');
  return (
    <>
      <p class="news" role="status">
        <b>{finding}</b> {t('selection.figures', { ticks, change: roundTo(own, 1), asFar, others: others.length })}
        {others.length < SEEDS && ` ${t('selection.leftOut', { count: SEEDS - others.length })}`}
      </p>
      {strokes > 0 && <p class="hint">{t('luck.paintOmittedNote', { count: strokes })}</p>}
      <Dots {...placing} />
    </>
  );
}

const [WIDTH, MARGIN, COLUMNS, HEIGHT] = [400, 20, 40, 80];

function Dots({ own, others }: Placing): VNode {
  const reach = 1.1 * Math.max(1, ...[own, ...others].map(Math.abs));
  const x = (change: number): number => WIDTH / 2 + (change / reach) * (WIDTH / 2 - MARGIN);
  const heights = new Map<number, number>();
  const dots = others.map((change) => {
    const column = Math.round((change / reach) * (COLUMNS / 2));
    heights.set(column, (heights.get(column) ?? 0) + 1);
    return { across: x((column * reach) / (COLUMNS / 2)), up: heights.get(column) ?? 0 };
  });
  const gap = Math.min(8, (HEIGHT - 4) / Math.max(...heights.values()));
  return (
    <figure class="chance-dots">
      <svg viewBox={`0 -18 ${WIDTH} ${HEIGHT + 38}`} aria-hidden="true">
        {dots.map(({ across, up }, at) => (
          <circle key={at} cx={across} cy={HEIGHT - up * gap} r={3.5} />
        ))}
        <path d={`M${MARGIN} ${HEIGHT}H${WIDTH - MARGIN}`} />
        <path class="own" d={`M${x(own)} 0V${HEIGHT}`} />
        <text
          class="own"
          x={x(own)}
          y={-5}
          text-anchor={own > reach / 2 ? 'end' : own < -reach / 2 ? 'start' : 'middle'}
        >
          {t('selection.yourRun')}
        </text>
        {marksBetween(-reach, reach, 6).map((mark) => (
          <text key={mark} x={x(mark)} y={HEIGHT + 15} text-anchor="middle">
            {formatNumber(mark || 0)}
          </text>
        ))}
      </svg>
      <figcaption class="hint">{t('selection.dots')}</figcaption>
    </figure>
  );
}
