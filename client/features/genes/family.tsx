// Shows one animal's genes, the Punnett square of its parents, and its family tree.

import './genes.css';
import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { type GeneInfo, geneTerm, type Relative } from '../../../shared/models/genes.ts';
import type { Model } from '../../../shared/models/model.ts';
import { roundTo } from '../../../shared/models/series.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { capitalised, formatNumber } from '../../../shared/text/wording.ts';
import { Section } from '../../controls/fields.tsx';
import { Explained } from '../definitions/explained.tsx';
import { useRoom } from '../room/room-client.ts';
import { Likeness } from './portrait.tsx';

const alleleName = ({ alleles }: GeneInfo, place: number): string => inWords(geneTerm(alleles?.[place]?.id ?? ''));

const pairOf = (gene: GeneInfo, copies: readonly number[]): string =>
  copies.map((place) => alleleName(gene, place)).join(' + ');

function describeGene(gene: GeneInfo, { value, alleles }: Relative['genes'][number]): string {
  return alleles ? pairOf(gene, alleles) : formatNumber(roundTo(value, 1));
}

export function Family({ id }: { id: number }): VNode | null {
  const { model, world, params } = useRoom().frame.value;
  const family = world.familyOf?.(id);
  if (!family) return null;
  const genes = (model.genes ?? []).filter(({ species }) => species === family.species);
  return (
    <Section title={t('genes.itsGenes')}>
      {genes.map((gene, at) => (
        <div key={gene.id} class="stack">
          <p>
            <b>{capitalised(inWords(geneTerm(gene.id)))}:</b> {describeGene(gene, item(family.genes, at))}{' '}
            {gene.alleles && <small>{t('genes.valueIs', { value: item(family.genes, at).value })}</small>}
          </p>
          {params[gene.inheritedKey] === 'off' && (
            <p class="hint">{t('genes.rules.notInherited', { gene: geneTerm(gene.id) })}</p>
          )}
          {family.parents && params[gene.inheritedKey] !== 'off' && (
            <FromParents
              gene={gene}
              own={item(family.genes, at)}
              parents={family.parents.map((parent) => item(parent.genes, at))}
            />
          )}
        </div>
      ))}
      {family.parents ? (
        <ul class="family-tree" aria-label={t('genes.familyTree')}>
          <Branch model={model} genes={genes} relative={family} generation={0} />
        </ul>
      ) : (
        <p class="hint">{t('genes.noParents')}</p>
      )}
    </Section>
  );
}

function FromParents({
  gene,
  own,
  parents,
}: {
  gene: GeneInfo;
  own: Relative['genes'][number];
  parents: Relative['genes'];
}): VNode {
  const [first, second] = [item(parents, 0), item(parents, 1)];
  const [rows, columns, copies] = [first.alleles, second.alleles, own.alleles];
  if (!rows || !columns || !copies)
    return <p class="hint">{t('genes.parentsMean', { mean: roundTo((first.value + second.value) / 2, 1) })}</p>;
  const isOwn = (row: number, column: number): boolean => row + column === copies[0] + copies[1];
  const chance = 25 * rows.flatMap((row) => columns.filter((column) => isOwn(row, column))).length;
  const isAsInherited = rows.includes(copies[0]) && columns.includes(copies[1]);
  return (
    <>
      <table class="punnett">
        <caption>
          <Explained text={t('genes.punnett')} />
        </caption>
        <tbody>
          <tr>
            <td />
            {columns.map((column, at) => (
              <th key={at} scope="col">
                {alleleName(gene, column)}
              </th>
            ))}
          </tr>
          {rows.map((row, at) => (
            <tr key={at}>
              <th scope="row">{alleleName(gene, row)}</th>
              {columns.map((column, across) => (
                <td key={across} data-own={isAsInherited && isOwn(row, column)}>
                  {pairOf(gene, [row, column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        <Explained text={isAsInherited ? t('genes.punnettChance', { chance }) : t('genes.notFromParents')} />
      </p>
    </>
  );
}

function Branch({
  model,
  genes,
  relative,
  generation,
}: {
  model: Model;
  genes: GeneInfo[];
  relative: Relative;
  generation: number;
}): VNode {
  const roles = [t('genes.thisAnimal'), t('genes.parent'), t('genes.grandparent')];
  return (
    <li>
      <p>
        <Likeness species={item(model.species, relative.species)} look={relative.look} />
        <small class={generation === 2 ? 'unseen' : undefined}>{roles[generation]}</small>
        {genes.map((gene, at) => (
          <span key={gene.id}>{describeGene(gene, item(relative.genes, at))}</span>
        ))}
      </p>
      {relative.parents && (
        <ul>
          {relative.parents.map((parent) => (
            <Branch key={parent.id} model={model} genes={genes} relative={parent} generation={generation + 1} />
          ))}
        </ul>
      )}
    </li>
  );
}
