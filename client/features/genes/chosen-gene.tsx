import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { type GeneInfo, geneTerm } from '../../../shared/models/genes.ts';
import type { Model } from '../../../shared/models/model.ts';
import { singularTerm } from '../../../shared/models/terms.ts';
import { t } from '../../../shared/text/message.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { SelectField } from '../../controls/form.tsx';
import { roomSignal } from '../room/room-signal.ts';

const chosen = roomSignal(() => '');

export const titleOfGene = ({ species }: Model, gene: GeneInfo): string =>
  capitalised(t('genes.nameOf', { one: singularTerm(item(species, gene.species)), gene: geneTerm(gene.id) }));

/** Returns the gene that this screen is looking at, with its place, and a menu of the others if there are any. */
export function chosenGeneIn(model: Model): { gene: GeneInfo; place: number; menu: VNode | false } {
  const { genes = [] } = model;
  const place = Math.max(
    0,
    genes.findIndex(({ series }) => series === chosen.value),
  );
  const gene = item(genes, place);
  const options = genes.map((one) => ({ value: one.series, label: titleOfGene(model, one) }));
  const choose = (series: string): void => {
    chosen.value = series;
  };
  return {
    gene,
    place,
    menu: genes.length > 1 && (
      <SelectField label={t('genes.gene')} value={gene.series} options={options} onChange={choose} />
    ),
  };
}
