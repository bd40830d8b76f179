import type { ComponentChildren, VNode } from 'preact';
import type { CommandType } from '../../../shared/engine/commands/index.ts';
import { useRoom } from './room-client.ts';

interface AllowedProps {
  to: CommandType;
  /** Says why, in the controls' place. Without it they are simply absent. */
  explained?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** The controls that send a command. They are absent while the server bars it, and off while there is no connection. */
export function Allowed({ to, explained, class: name = 'stack', children }: AllowedProps): VNode | null {
  const room = useRoom();
  const barred = room.barredFrom(to);
  if (barred) return explained ? <p class="hint">{barred}</p> : null;
  return (
    <fieldset class={name} disabled={!room.live.value} title={room.whyNot(to)}>
      {children}
    </fieldset>
  );
}
