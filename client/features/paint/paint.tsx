import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ShadeBrush } from '../../../shared/models/genes.ts';
import { GROUNDS } from '../../../shared/models/scene.ts';
import { singularTitle } from '../../../shared/models/terms.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { colourOfShade, GROUND_TINTS } from '../../board/scenery.ts';
import { Choices } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { Allowed } from '../room/allowed.tsx';
import { activeBrush, brush } from '../room/brush.ts';
import { useRoom } from '../room/room-client.ts';

const SHADES: Record<ShadeBrush, [tint: string, name: string]> = {
  'shade:light': [colourOfShade(0), t('paint.lightGround')],
  'shade:dark': [colourOfShade(100), t('paint.darkGround')],
  'shade:usual': [colourOfShade(50), t('paint.usualGround')],
};

export function Paint(): VNode {
  const room = useRoom();
  const take = (chosen: string | null | undefined): void => {
    brush.value = chosen;
  };
  useLayoutEffect(() => () => take(undefined), []);
  const active = activeBrush(room);
  const { species, paintsGround, paintsShade } = room.model.value;
  const brushOf = (value: string | null, tile: VNode, name: string): { value: string | null; label: VNode } => ({
    value,
    label: (
      <>
        {tile}
        {name}
      </>
    ),
  });
  const brushes = [
    ...species.map((one) => brushOf(one.id, <Tile species={one} />, singularTitle(one))),
    ...(paintsGround ? GROUNDS : []).map((ground) =>
      brushOf(
        ground,
        <span class="tile ground" style={{ '--tint': GROUND_TINTS[ground] }} />,
        capitalised(translated(ground)),
      ),
    ),
    ...Object.entries(paintsShade ? SHADES : {}).map(([id, [tint, name]]) =>
      brushOf(id, <span class="tile ground" style={{ '--tint': tint }} />, name),
    ),
    brushOf(null, <Tile species={undefined} />, t('paint.erase')),
  ];
  return (
    <Allowed to="paint" explained class="stack brushes">
      <Choices
        label={t('paint.whatToPaint')}
        value={active}
        choices={brushes}
        onChoose={(id) => take(id === active ? undefined : id)}
      />
      <p class="hint">{active === undefined ? t('paint.chooseBrushHint') : t('paint.help')}</p>
    </Allowed>
  );
}
