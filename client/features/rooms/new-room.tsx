import plus from 'icon:lucide/plus';
import type { VNode } from 'preact';
import { isSameWorld } from '../../../shared/models/setup.ts';
import { t } from '../../../shared/text/message.ts';
import { createRoom } from '../../connection/api.ts';
import { Button } from '../../controls/button.tsx';
import { describeDate } from '../../controls/locale.ts';
import { leaveFor } from '../../controls/press.ts';
import { attempt } from '../../controls/toasts.tsx';
import { useRoom } from '../room/room-client.ts';

/** Makes a room in this room's world, named for the day until its host gives it a better name. */
export function NewRoomButton(): VNode {
  const room = useRoom();
  const create = async (): Promise<void> => {
    const model = room.model.value;
    const day = describeDate(Date.now());
    // A custom web matches no preset, so the new room then gets the model's first preset.
    const preset = model.data && model.presets.find(({ data }) => isSameWorld(data, model.data?.value))?.id;
    await leaveFor(
      await createRoom(JSON.stringify({ model: model.id, preset, name: t('rooms.defaultName', { day }) })),
    );
  };
  return (
    <Button icon={plus} class="new-room" disabled={!room.live.value} onClick={() => attempt(create)}>
      {t('rooms.newRoom')}
    </Button>
  );
}
