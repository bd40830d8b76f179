import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CommandType } from '../../../shared/engine/features/commands.ts';
import { useRoom } from './room-client.ts';

interface AllowedProps {
  to: CommandType;
  /** Shows the reason in place of barred controls. Without this they are simply absent. */
  explained?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Wraps the controls that send a command. They are absent while the server bars it, and disabled while offline. */
export function Allowed({ to, explained, class: name = 'stack', children }: AllowedProps): VNode | null {
  const room = useRoom();
  const barred = room.barredFrom(to);
  // Disabling a field would take the focus from whoever is typing in it.
  const [typing, setTyping] = useState(false);
  if (barred) return explained ? <p class="hint">{barred}</p> : null;
  return (
    <fieldset
      class={name}
      disabled={!room.live.value && !typing}
      title={room.whyNot(to)}
      onFocusIn={({ target }) => setTyping((target as Element).matches('input[type=text], textarea'))}
      onFocusOut={() => setTyping(false)}
    >
      {children}
    </fieldset>
  );
}
