import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { capitalised } from '../../../shared/text/wording.ts';
import { Choices } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { brush, brushInHand } from './brush.ts';
export function Paint(): VNode {
  const room = useRoom();
  const take = (chosen: string | null | undefined): void => {
    brush.value = chosen;
  };
  useLayoutEffect(() => () => take(undefined), []);
  const inHand = brushInHand(room);
  const brushes = [...room.model.value.species, undefined].map((species) => ({
    value: species?.id ?? null,
    label: (
      <>
        <Tile species={species} />
        {capitalised(species?.id ?? 'erase')}
      </>
    ),
  }));
  return (
    <Allowed to="paint" explained class="stack brushes">
      <Choices
        label="What to paint"
        value={inHand}
        choices={brushes}
        onChoose={(id) => take(id === inHand ? undefined : id)}
      />
      <p class="hint">
        {inHand === undefined
          ? 'Choose what to paint. Until you do, the board is only for looking at.'
          : 'Tap or drag on the board, and everyone sees it. Two fingers or the wheel zoom. With a keyboard, move onto the board, pick a square with the arrows and press Enter.'}
      </p>
    </Allowed>
  );
}
