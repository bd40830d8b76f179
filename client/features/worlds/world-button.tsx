import more from 'icon:lucide/chevron-down';
import globe from 'icon:lucide/earth';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { titleOf } from '../../../shared/models/terms.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Icon } from '../../controls/icon.tsx';
import { gallery } from '../room/open-gallery.ts';
import { useRoom } from '../room/room-client.ts';

/** Names the room's world, and opens the gallery for anyone who may change it. */
export function WorldButton(): VNode {
  const room = useRoom();
  const name = titleOf(room.model.value);
  const barred = room.barredFrom('model');
  useEffect(gallery.close, [barred]);
  if (barred) return <p class="world-name">{name}</p>;
  return (
    <Button
      icon={globe}
      class="world-button"
      label={t('worlds.worldName', { name })}
      title={t('worlds.chooseAnotherWorld')}
      onClick={() => gallery.open('worlds')}
    >
      {name} <Icon src={more} />
    </Button>
  );
}
