import plus from 'icon:lucide/plus';
import type { VNode } from 'preact';
import { presetOf } from '../../../shared/models/setup.ts';
import { createRoom } from '../../connection/api.ts';
import { Button } from '../../controls/button.tsx';
import { leaveFor } from '../../controls/press.ts';
import { attempt } from '../../controls/toasts.tsx';
import { useRoom } from '../room/room-client.ts';

/** Makes a room in this room's world, named for the day until its host gives it a better name. */
export function NewRoomButton(): VNode {
  const room = useRoom();
  const create = async (): Promise<void> => {
    const model = room.model.value;
    const day = new Date().toLocaleString(undefined, {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    });
    const preset = model.data && presetOf(model, room.params.value)?.id;
    await leaveFor(await createRoom(JSON.stringify({ model: model.id, preset, name: `Room of ${day}` })));
  };
  return (
    <Button icon={plus} class="new-room" disabled={!room.live.value} onClick={() => attempt(create)}>
      New room
    </Button>
  );
}
