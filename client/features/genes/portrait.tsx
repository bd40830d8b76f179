import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { type GeneInfo, LOOK_LEVELS } from '../../../shared/models/genes.ts';
import type { Model, Species } from '../../../shared/models/model.ts';
import { figureOf } from '../../board/figures.ts';
import { isDrawable } from '../../board/sprites.ts';

const PIXELS = 72;

export function Likeness({ species, look }: { species: Species; look: number }): VNode {
  const isReady = isDrawable(species.picture ?? species.id);
  const src = useMemo(
    () => (isReady ? figureOf({ ...species, isCamouflaged: false }, { look }, PIXELS, true).toDataURL() : undefined),
    [species, look, isReady],
  );
  return src ? <img class="portrait" src={src} alt="" /> : <span class="portrait" />;
}

/** Shows an animal with one value of one gene, and none of its other genes. */
export function Portrait({ model, gene, value }: { model: Model; gene: GeneInfo; value: number }): VNode {
  const species = useMemo(() => {
    const one = item(model.species, gene.species);
    const place = (model.genes ?? []).filter((other) => other.species === gene.species).indexOf(gene);
    return { ...one, looks: one.looks?.slice(place, place + 1) };
  }, [model, gene]);
  return <Likeness species={species} look={Math.round((value * (LOOK_LEVELS - 1)) / 100)} />;
}
