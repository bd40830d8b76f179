// Lists a species' genes with what each gains and costs, and adds one from a sentence that is filled in.

import plus from 'icon:lucide/plus';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeBenefits, describeCost, describeInheritance } from '../../../shared/models/ecosystem/gene-words.ts';
import { readGenes } from '../../../shared/models/ecosystem/read-genes.ts';
import { withGenes } from '../../../shared/models/ecosystem/reshaping.ts';
import {
  type AnimalSpecies,
  type Ecosystem,
  eats,
  type Gene,
  LONGEST_GENE_ID,
  MOST_GENES,
} from '../../../shared/models/ecosystem/web.ts';
import { geneTerm } from '../../../shared/models/genes.ts';
import { pluralTerm, singularTerm } from '../../../shared/models/terms.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import type { Option } from '../../controls/form.tsx';
import { rich } from '../../controls/rich.ts';
import { reasonFor } from '../../controls/toasts.tsx';
import { useRoom } from '../room/room-client.ts';
import { editDraft } from './draft.ts';

const KINDS: Option[] = [
  { value: 'continuous', label: t('genes.kind.continuous') },
  { value: 'dominant', label: t('genes.kind.dominant') },
  { value: 'recessive', label: t('genes.kind.recessive') },
  { value: 'blend', label: t('genes.kind.blend') },
];

const COSTS: Option[] = [0, 10, 25, 50].map((percent) => ({
  value: String(percent),
  label: t('genes.costChoice', { percent }),
}));

/** A new gene's effects are strong enough to be seen within a lesson. */
const [HIDES, ESCAPES, RESISTS, SUITED, UNSUITED, RARE] = [70, 60, 90, 75, 25, 10];

interface Sentence {
  name: string;
  kind: string;
  /** An effect, nothing, or `eat` and a food's id. */
  benefit: string;
  cost: string;
}

/** Returns the gene that a sentence describes, as a world file would write it. */
function fileOf({ name, kind, benefit, cost }: Sentence, { eats: foods }: AnimalSpecies): object {
  const [low, high] = benefit === 'hides' ? ['light', 'dark'] : ['low', 'high'];
  const dominant = { dominant: high, recessive: low }[kind];
  const alleles = benefit.startsWith('eat ') ? { [low]: UNSUITED, [high]: SUITED } : { [low]: 0, [high]: 100 };
  const suits = Object.keys(foods).map((food) => [food, benefit === `eat ${food}` ? SUITED : UNSUITED]);
  return {
    id: name.trim(),
    ...(kind !== 'continuous' && { alleles, dominant, start: { [high]: RARE } }),
    ...{ hides: { hides: HIDES }, escapes: { escapes: ESCAPES }, resists: { resists: RESISTS } }[benefit],
    ...(benefit.startsWith('eat ') && { suits: Object.fromEntries(suits) }),
    ...(cost !== '0' && { costs: Number(cost) }),
  };
}

export function GeneFields({ web, one }: { web: Ecosystem; one: AnimalSpecies }): VNode {
  const room = useRoom();
  const [sentence, setSentence] = useState<Sentence | undefined>(undefined);
  const { genes = [] } = one;
  const setGenes = (changed: Gene[]): void => editDraft(room, (now) => withGenes(now, one.id, changed));
  return (
    <details class="group">
      <summary>{t('screens.genes')}</summary>
      <div class="stack">
        {genes.map((gene) => (
          <div key={gene.id} class="row">
            <GeneCard web={web} one={one} gene={gene} />
            <Button
              icon={trash}
              label={t('genes.remove', { gene: geneTerm(gene.id) })}
              onClick={() => setGenes(genes.filter((other) => other !== gene))}
            />
          </div>
        ))}
        {sentence ? (
          <NewGene
            web={web}
            one={one}
            sentence={sentence}
            onChange={setSentence}
            onAdd={(gene) => setGenes([...genes, gene])}
          />
        ) : (
          genes.length < MOST_GENES && (
            <Button
              icon={plus}
              onClick={() => setSentence({ name: '', kind: 'continuous', benefit: 'escapes', cost: '10' })}
            >
              {t('genes.addAGene')}
            </Button>
          )
        )}
      </div>
    </details>
  );
}

function GeneCard({ web, one, gene }: { web: Ecosystem; one: AnimalSpecies; gene: Gene }): VNode {
  const isIdle = (gene.hides || gene.escapes) && !web.species.some((other) => eats(other, one.id));
  return (
    <div class="grow gene-card">
      <p>
        <b>{capitalised(inWords(geneTerm(gene.id)))}</b>
      </p>
      <small>{describeInheritance(gene)}</small>
      {!gene.active && <p>{t('genes.offInSettings')}</p>}
      <p>
        <b>{t('genes.benefit')}</b> {describeBenefits(web, gene).join(' ') || t('genes.none')}{' '}
        {isIdle && t('genes.nothingHuntsIt')}
      </p>
      <p>
        <b>{t('genes.cost')}</b> {describeCost(gene).join(' ') || t('genes.none')}
      </p>
    </div>
  );
}

interface NewGeneProps {
  web: Ecosystem;
  one: AnimalSpecies;
  sentence: Sentence;
  onChange(sentence: Sentence | undefined): void;
  onAdd(gene: Gene): void;
}

const scrollTo = (sentence: Element | null): void => sentence?.scrollIntoView({ block: 'center' });

function NewGene({ web, one, sentence, onChange, onAdd }: NewGeneProps): VNode {
  const benefits: Option[] = [
    { value: 'escapes', label: t('genes.helps.escape') },
    { value: 'hides', label: t('genes.helps.hide') },
    { value: 'resists', label: t('genes.helps.resist') },
    // Suiting one food is only a choice for an animal that has another.
    ...web.species
      .filter(({ id }) => eats(one, id) && Object.keys(one.eats).length > 1)
      .map((food) => ({ value: `eat ${food.id}`, label: t('genes.helps.eat', { food: pluralTerm(food) }) })),
    { value: 'nothing', label: t('genes.helps.nothing') },
  ];
  const menu = (blank: keyof Sentence, label: string, options: Option[]): VNode => (
    <select
      aria-label={label}
      value={sentence[blank]}
      onChange={({ currentTarget }) => onChange({ ...sentence, [blank]: currentTarget.value })}
    >
      {options.map(({ value, label: words }) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
  const { gene, fault } = checked(one, { ...sentence, name: sentence.name.trim() || t('genes.unnamed') });
  const add = (): void => {
    if (gene) onAdd(gene);
    onChange(undefined);
  };
  return (
    <>
      <p class="gene-sentence" ref={scrollTo}>
        {rich('genes.sentence', {
          one: singularTerm(one),
          name: (
            <input
              type="text"
              aria-label={t('genes.nameField')}
              maxLength={LONGEST_GENE_ID}
              placeholder={t('genes.unnamed')}
              value={sentence.name}
              onInput={({ currentTarget }) => onChange({ ...sentence, name: currentTarget.value })}
            />
          ),
          kind: menu('kind', t('genes.kindField'), KINDS),
          benefit: menu('benefit', t('genes.benefitField'), benefits),
          cost: menu('cost', t('genes.costField'), COSTS),
        })}
      </p>
      {gene && <GeneCard web={web} one={one} gene={gene} />}
      <Fault text={fault} />
      <div class="row">
        <Button kind="primary" disabled={!gene} onClick={add}>
          {t('genes.addThisGene')}
        </Button>
        <Button onClick={() => onChange(undefined)}>{t('common.cancel')}</Button>
      </div>
    </>
  );
}

function checked(one: AnimalSpecies, sentence: Sentence): { gene?: Gene; fault?: string } {
  if (one.genes?.some(({ id }) => id.toLowerCase() === sentence.name.toLowerCase()))
    return { fault: t('genes.nameTaken') };
  try {
    return {
      gene: readGenes([...(one.genes ?? []), fileOf(sentence, one)], { ...one, foods: Object.keys(one.eats) }).at(-1),
    };
  } catch (error) {
    return { fault: reasonFor(error) };
  }
}
