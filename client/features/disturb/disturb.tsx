import fire from 'icon:lucide/flame';
import sun from 'icon:lucide/sun';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { allows } from '../../../shared/lessons/controls.ts';
import { type DisturbanceKind, USUAL_AMOUNTS } from '../../../shared/models/disturbances.ts';
import { pluralTitle } from '../../../shared/models/terms.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Tile } from '../../controls/icon.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { disturbancesOf } from './choices.ts';

const WORDING: Record<DisturbanceKind, { text: string; icon?: string }> = {
  remove: { text: t('disturb.removeAll') },
  release: { text: t('disturb.releaseSome', { release: USUAL_AMOUNTS.release }) },
  disease: { text: t('disturb.disease') },
  drought: { text: t('common.drought'), icon: sun },
  fire: { text: t('common.fire'), icon: fire },
  mutation: { text: t('disturb.mutation') },
};

const EFFECTS: Partial<Record<DisturbanceKind, string>> = {
  disease: t('disturb.disease.help', { disease: USUAL_AMOUNTS.disease }),
  drought: t('disturb.drought.help', { drought: USUAL_AMOUNTS.drought }),
  fire: t('disturb.fire.help', { fire: USUAL_AMOUNTS.fire }),
  mutation: t('disturb.mutation.help'),
};

export function Disturb(): VNode {
  const room = useRoom();
  const { species, disturbances } = room.model.value;
  const absent = useComputed(() => room.frame.value.world.counts.map((count) => Number(count === 0)).join('')).value;
  const choices = disturbancesOf(room.model.value).filter(({ control }) => allows(room.view.value.allowed, control));
  const buttonsFor = (id: string | null): VNode[] =>
    choices
      .filter(({ edit }) => edit.species === id)
      .map(({ label, edit: { kind } }) => {
        const nobody = kind !== 'release' && absent[species.findIndex((one) => one.id === id)] === '1';
        return (
          <Button
            key={kind}
            icon={WORDING[kind].icon}
            label={label}
            disabled={nobody}
            title={nobody ? t('disturb.speciesAbsent') : undefined}
            onClick={() => room.send({ type: 'disturb', kind, species: id })}
          >
            {kind === 'release' && species.find((one) => one.id === id)?.ground
              ? t('disturb.plantSome', { release: USUAL_AMOUNTS.release })
              : WORDING[kind].text}
          </Button>
        );
      });
  return (
    <Allowed to="disturb" explained class="stack disturb">
      <div class="row">{buttonsFor(null)}</div>
      <ul class="list">
        {species
          .filter(({ id }) => buttonsFor(id).length > 0)
          .map((one) => (
            <li key={one.id}>
              <p class="grow">
                <Tile species={one} /> <bdi>{pluralTitle(one)}</bdi>
              </p>
              <div class="row tight">{buttonsFor(one.id)}</div>
            </li>
          ))
          .reverse()}
      </ul>
      <p class="hint">{[...disturbances.flatMap((kind) => EFFECTS[kind] ?? []), t('disturb.help')].join(' ')}</p>
    </Allowed>
  );
}
