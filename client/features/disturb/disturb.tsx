import fire from 'icon:lucide/flame';
import sun from 'icon:lucide/sun';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { type DisturbanceKind, needsSpecies, USUAL_AMOUNTS } from '../../../shared/models/disturbances.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Tile } from '../../controls/icon.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';

const WORDING: Record<DisturbanceKind, { text: string; label(plural: string): string; icon?: string }> = {
  remove: { text: 'Remove all', label: (plural) => `Remove all ${plural}` },
  release: {
    text: `Release ${USUAL_AMOUNTS.release}`,
    label: (plural) => `Release ${USUAL_AMOUNTS.release} ${plural}`,
  },
  disease: { text: 'Disease', label: (plural) => `Disease among the ${plural}` },
  drought: { text: 'Drought', label: () => 'Drought', icon: sun },
  fire: { text: 'Fire', label: () => 'Fire', icon: fire },
};

const EFFECTS: Partial<Record<DisturbanceKind, string>> = {
  disease: `A disease kills ${USUAL_AMOUNTS.disease}% of one species.`,
  drought: `A drought withers ${USUAL_AMOUNTS.drought}% of the plants.`,
  fire: `A fire burns ${USUAL_AMOUNTS.fire}% of the land.`,
};

export function Disturb(): VNode {
  const room = useRoom();
  const { species, disturbances } = room.model.value;
  const absent = useComputed(() => room.frame.value.world.counts.map((count) => Number(count === 0)).join('')).value;
  const button = (kind: DisturbanceKind, place?: number): VNode => {
    const { id, plural = '' } = species[place ?? -1] ?? {};
    const nobody = kind !== 'release' && absent[place ?? -1] === '1';
    return (
      <Button
        key={kind}
        icon={WORDING[kind].icon}
        label={WORDING[kind].label(plural)}
        disabled={nobody}
        title={nobody ? `There are no ${plural}` : undefined}
        onClick={() => room.send({ type: 'disturb', kind, species: id })}
      >
        {WORDING[kind].text}
      </Button>
    );
  };
  return (
    <Allowed to="disturb" explained class="stack disturb">
      <div class="row">{disturbances.filter((kind) => !needsSpecies(kind)).map((kind) => button(kind))}</div>
      <ul class="list">
        {species
          .map((one, place) => (
            <li key={one.id}>
              <p class="grow">
                <Tile species={one} /> <bdi>{capitalised(one.plural)}</bdi>
              </p>
              <div class="row tight">{disturbances.filter(needsSpecies).map((kind) => button(kind, place))}</div>
            </li>
          ))
          .reverse()}
      </ul>
      <p class="hint">
        {disturbances.flatMap((kind) => EFFECTS[kind] ?? []).join(' ')} Each happens for everyone, and is marked on the
        chart.
      </p>
    </Allowed>
  );
}
