import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { attempt } from '../../controls/toasts.tsx';
import { gallery } from '../room/open-gallery.ts';
import { useRoom } from '../room/room-client.ts';
import { myWorlds } from '../teacher/library.ts';

/** Lists the worlds that have been kept from the food web editor. */
export function MyWorlds(): VNode | null {
  const room = useRoom();
  useEffect(() => void myWorlds.load().catch(() => undefined), []);
  const worlds = Object.entries(myWorlds.items.value);
  if (worlds.length === 0) return null;
  const start = async (world: object): Promise<void> => {
    await room.send({ type: 'loadBoard', grid: JSON.stringify(world) });
    gallery.close();
  };
  return (
    <Section title={t('teacher.yourWorlds')}>
      <ul class="list">
        {worlds.map(([id, { world }]) => {
          const name = translated(world.name);
          return (
            <li key={id}>
              <b class="grow" dir="auto">
                {name}
              </b>
              <Button label={t('common.openNamed', { name })} onClick={() => start(world)}>
                {t('lessons.open')}
              </Button>
              <ConfirmButton
                icon={trash}
                label={t('common.deleteNamed', { name })}
                question={t('teacher.confirmDeleteWorld')}
                onClick={() => attempt(() => myWorlds.remove(id))}
              />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
