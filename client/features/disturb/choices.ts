import { disturbanceControl } from '../../../shared/lessons/controls.ts';
import { type DisturbanceKind, needsSpecies, USUAL_AMOUNTS } from '../../../shared/models/disturbances.ts';
import type { Model } from '../../../shared/models/model.ts';
import { pluralTerm } from '../../../shared/models/terms.ts';
import type { Edit } from '../../../shared/runs/run.ts';
import { type Term, t } from '../../../shared/text/message.ts';

const LABELS: Record<DisturbanceKind, (species: Term) => string> = {
  remove: (species) => t('disturb.removeSpecies', { species }),
  release: (species) => t('disturb.releaseSpecies', { count: USUAL_AMOUNTS.release, species }),
  disease: (species) => t('disturb.infectSpecies', { species }),
  drought: () => t('common.drought'),
  fire: () => t('common.fire'),
  mutation: (species) => t('disturb.mutateSpecies', { species }),
};

export interface DisturbanceChoice {
  /** The id by which a lesson allows this disturbance. */
  control: string;
  label: string;
  edit: Edit & { type: 'disturb' };
}

/** Returns every one-press disturbance that this model offers. */
export function disturbancesOf({ disturbances, species, genes = [] }: Model): DisturbanceChoice[] {
  const withAlleles = species.filter((_, place) => genes.some((gene) => gene.species === place && gene.alleles));
  return disturbances.flatMap((kind) =>
    (kind === 'mutation' ? withAlleles : needsSpecies(kind) ? species : [{ id: null, plural: '' }]).map(
      ({ id, plural, ...one }) => ({
        control: disturbanceControl(kind, id),
        label:
          kind === 'release' && 'ground' in one && one.ground
            ? t('disturb.plantSpecies', { count: USUAL_AMOUNTS.release, species: pluralTerm({ plural }) })
            : LABELS[kind](pluralTerm({ plural })),
        edit: { type: 'disturb', kind, species: id, amount: USUAL_AMOUNTS[kind] },
      }),
    ),
  );
}
