import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { GROUNDS } from '../../../shared/models/scene.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { GROUND_TINTS } from '../../board/terrain.ts';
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
  const { species, paintsGround } = room.model.value;
  const brushOf = (value: string | null, tile: VNode, name: string): { value: string | null; label: VNode } => ({
    value,
    label: (
      <>
        {tile}
        {capitalised(name)}
      </>
    ),
  });
  const brushes = [
    ...species.map((one) => brushOf(one.id, <Tile species={one} />, one.name ?? one.id)),
    ...(paintsGround ? GROUNDS : []).map((ground) =>
      brushOf(ground, <span class="tile ground" style={{ '--tint': GROUND_TINTS[ground] }} />, ground),
    ),
    brushOf(null, <Tile species={undefined} />, 'erase'),
  ];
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
