// What a hunter reads during a hunt, and what the class is shown after it.

import './hunt.css';
import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { geneTerm } from '../../../shared/models/genes.ts';
import { pluralTerm } from '../../../shared/models/terms.ts';
import { allOf, t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { titleOfGene } from '../genes/chosen-gene.tsx';
import { OutlineSwitch } from '../genes/genes.tsx';
import { Histogram, meanOfBars } from '../genes/histogram.tsx';
import { ownLife, playersIn } from '../room/playing.ts';
import { useRoom } from '../room/room-client.ts';
import { latestStrike } from './latest-strike.ts';

export function Hunter(): VNode {
  const room = useRoom();
  const { stage, round } = playersIn(room) ?? {};
  const species = allOf((round?.species ?? []).map((place) => pluralTerm(item(room.model.value.species, place))));
  const isOn = stage === 'on' && room.view.value.controls.playing;
  return (
    <div class="stack">
      <h3>{t('hunt.youAreAHawk', { species })}</h3>
      <p class="news" role="status">
        <b>{t('hunt.yourCatches', { count: ownLife(room)?.meals ?? 0 })}</b>{' '}
        {isOn ? latestStrike.value?.text : t('hunt.waitForPlay')}
      </p>
      <p class="hint">{t('hunt.help')}</p>
      <div class="row">
        <Button onClick={() => document.querySelector<HTMLElement>('.board-canvas')?.focus()}>
          {t('hunt.useKeyboard')}
        </Button>
        <OutlineSwitch />
      </div>
    </div>
  );
}

/** Shows, for each gene of the hunted species, the animals that were caught beside those that were left. */
export function HuntResults(): VNode {
  const room = useRoom();
  const { model, world } = room.frame.value;
  const hunted = world.players?.round?.species ?? [];
  const own = ownLife(room);
  return (
    <div class="stack hunt-results">
      <h3>{t('hunt.results')}</h3>
      {own && <p>{t('hunt.yourCatches', { count: own.meals })}</p>}
      {model.genes?.map((gene, place) => {
        const { caught = [], missed = [] } = world.trait?.(place) ?? {};
        if (!hunted.includes(gene.species)) return null;
        if (!caught.some(Boolean)) return <p key={gene.series}>{t('hunt.noneCaught')}</p>;
        return (
          <section key={gene.series} class="stack" aria-label={titleOfGene(model, gene)}>
            <Histogram
              model={model}
              gene={gene}
              groups={[
                { label: t('hunt.left'), bars: missed },
                { label: t('hunt.caught'), bars: caught },
              ]}
            />
            {missed.some(Boolean) && (
              <p>
                {t('hunt.means', {
                  gene: geneTerm(gene.id),
                  caught: Math.round(meanOfBars(caught)),
                  left: Math.round(meanOfBars(missed)),
                })}
              </p>
            )}
          </section>
        );
      })}
    </div>
  );
}
