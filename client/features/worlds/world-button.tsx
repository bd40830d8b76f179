import more from 'icon:lucide/chevron-down';
import globe from 'icon:lucide/earth';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Icon } from '../../controls/icon.tsx';
import { lazy } from '../../controls/lazy.tsx';
import { useRoom } from '../room/room-client.ts';
import { titleOf } from './names.ts';

const Gallery = lazy(async () => (await import('./gallery.tsx')).Gallery);

/** Names the room's world, and opens the gallery for anyone who may change it. */
export function WorldButton(): VNode {
  const room = useRoom();
  const [open, setOpen] = useState(false);
  const name = titleOf(room.model.value);
  const barred = room.barredFrom('model');
  useEffect(() => setOpen(false), [barred]);
  if (barred) return <p class="world-name">{name}</p>;
  return (
    <>
      <Button
        icon={globe}
        class="world-button"
        label={`World: ${name}`}
        title="Choose another world"
        onClick={() => setOpen(true)}
      >
        {name} <Icon src={more} />
      </Button>
      {open && (
        <Dialog title="Choose a world" wide onClose={() => setOpen(false)}>
          <Gallery onChosen={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
