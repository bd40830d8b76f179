import { disturbanceControl } from '../../../shared/lessons/controls.ts';
import { type DisturbanceKind, needsSpecies, USUAL_AMOUNTS } from '../../../shared/models/disturbances.ts';
import type { Model } from '../../../shared/models/model.ts';
import type { Edit } from '../../../shared/runs/run.ts';

const LABELS: Record<DisturbanceKind, (plural: string) => string> = {
  remove: (plural) => `Remove all ${plural}`,
  release: (plural) => `Release ${USUAL_AMOUNTS.release} ${plural}`,
  disease: (plural) => `Disease among the ${plural}`,
  drought: () => 'Drought',
  fire: () => 'Fire',
};

export interface DisturbanceChoice {
  /** Its name among a lesson's controls. */
  control: string;
  label: string;
  edit: Edit & { type: 'disturb' };
}

/** Every disturbance that takes one press in this model. */
export function disturbancesOf({ disturbances, species }: Model): DisturbanceChoice[] {
  return disturbances.flatMap((kind) =>
    (needsSpecies(kind) ? species : [{ id: null, plural: '' }]).map(({ id, plural, ...one }) => ({
      control: disturbanceControl(kind, id),
      label:
        kind === 'release' && 'ground' in one && one.ground
          ? `Plant ${USUAL_AMOUNTS.release} squares of ${plural}`
          : LABELS[kind](plural),
      edit: { type: 'disturb', kind, species: id, amount: USUAL_AMOUNTS[kind] },
    })),
  );
}
