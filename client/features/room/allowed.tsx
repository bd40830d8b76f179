import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CommandType } from '../../../shared/engine/features/commands.ts';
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
  // Turning a field off would take the keyboard from whoever is typing in it.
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
