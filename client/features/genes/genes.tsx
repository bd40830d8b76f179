// The tool that shows a gene's distribution in its population, and what has changed its mean.

import type { ComponentChildren, VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { allows, disturbanceControl } from '../../../shared/lessons/controls.ts';
import { type GeneInfo, geneTerm, MEAN_UNIT, type TraitReport } from '../../../shared/models/genes.ts';
import { roundTo } from '../../../shared/models/series.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Section, Switch } from '../../controls/fields.tsx';
import { Explained } from '../definitions/explained.tsx';
import { Allowed } from '../room/allowed.tsx';
import { outlinesAll, setOutlinesAll } from '../room/outlines.ts';
import { useRoom } from '../room/room-client.ts';
import { chosenGeneIn, titleOfGene } from './chosen-gene.tsx';
import { Histogram } from './histogram.tsx';
import { WhatMovedIt } from './what-moved-it.tsx';

/** `realData` is drawn under the trait's histogram. */
export function Genes({ realData }: { realData: ComponentChildren }): VNode | null {
  const { model, world } = useRoom().frame.value;
  if (!model.genes || !world.trait) return null;
  const { gene, place, menu } = chosenGeneIn(model);
  const report = world.trait(place);
  const [atStart, now] = [report.meanAtStart, report.mean].map((mean) => roundTo(mean / MEAN_UNIT, 1));
  const isThere = report.bars.some(Boolean);
  return (
    <div class="sections">
      <div class="stack">
        {menu || <h3>{titleOfGene(model, gene)}</h3>}
        <ByShade gene={place} />
        <Histogram
          model={model}
          gene={gene}
          groups={[
            { label: t('genes.atStart'), bars: report.barsAtStart },
            { label: t('genes.now'), bars: report.bars },
          ]}
        />
        <p>
          <Explained
            text={
              isThere
                ? t(report.barsAtStart.some(Boolean) ? 'genes.means' : 'genes.meanNow', {
                    atStart: atStart ?? 0,
                    now: now ?? 0,
                  })
                : t('genes.noneLeft')
            }
          />
        </p>
        {realData}
        {isThere && <Alleles gene={gene} report={report} />}
      </div>
      <OutlineSwitch />
      <Section title={t('genes.whyItChanged')}>
        {world.traitByShade?.(place) && <p class="news">{t('genes.pullsTwoWays')}</p>}
        <WhatMovedIt gene={place} report={report} />
      </Section>
    </div>
  );
}

function ByShade({ gene }: { gene: number }): VNode | null {
  const [light, dark] = useRoom().frame.value.world.traitByShade?.(gene) ?? [];
  if (light === undefined || dark === undefined) return null;
  return <p class="news">{t('genes.byShade', { light: Math.round(light), dark: Math.round(dark) })}</p>;
}

export function OutlineSwitch(): VNode | null {
  if (!useRoom().model.value.species.some(({ isCamouflaged }) => isCamouflaged)) return null;
  return (
    <Switch on={outlinesAll.value} onChange={setOutlinesAll}>
      {t('genes.outlineAll')}
    </Switch>
  );
}

function Alleles({
  gene,
  report: { copies, dominant, mutationsDue },
}: {
  gene: GeneInfo;
  report: TraitReport;
}): VNode | null {
  const room = useRoom();
  if (!gene.alleles) return null;
  const [first, second] = [geneTerm(gene.alleles[0].id), geneTerm(gene.alleles[1].id)];
  const percent = roundTo((100 * copies[1]) / (copies[0] + copies[1]), 1);
  const species = item(room.model.value.species, gene.species).id;
  const [allele, isNew] = [copies[1] <= copies[0] ? second : first, Math.min(...copies) === 0];
  const mutate = (isDominant?: boolean): unknown =>
    room.send({ type: 'disturb', kind: 'mutation', species, gene: gene.id, dominant: isDominant });
  const dominance =
    dominant === undefined ? t('genes.blend') : t('genes.dominant', { allele: dominant ? second : first });
  return (
    <>
      <p>
        <Explained
          text={`${t('genes.copies', { first, second, ofFirst: roundTo(100 - percent, 1), ofSecond: percent })} ${dominance}`}
        />
      </p>
      {allows(room.view.value.allowed, disturbanceControl('mutation', species)) && (
        <Allowed to="disturb" class="row">
          {isNew && (
            <>
              <Button onClick={() => mutate(true)}>{t('genes.mutateDominant', { allele })}</Button>
              <Button onClick={() => mutate(false)}>{t('genes.mutateRecessive', { allele })}</Button>
            </>
          )}
          {(!isNew || dominant === undefined) && (
            <Button onClick={() => mutate()}>{t('genes.mutate', { allele })}</Button>
          )}
        </Allowed>
      )}
      {mutationsDue > 0 && (
        <p class="news" role="status">
          {t('genes.mutationsDue', { count: mutationsDue })}
        </p>
      )}
    </>
  );
}
