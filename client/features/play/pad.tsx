import arrow from 'icon:lucide/arrow-big-up';
import pause from 'icon:lucide/circle-pause';
import type { VNode } from 'preact';
import type { Vitals } from '../../../shared/models/players.ts';
import type { Offset } from '../../../shared/models/scene.ts';
import { allOf, inWords, t } from '../../../shared/text/message.ts';
import { Icon } from '../../controls/icon.tsx';
import { intent } from '../room/playing.ts';
import type { Steerer } from './steerer.ts';
import { isSameOffset } from './surroundings.ts';

export const turnOf = ({ rows, cols }: Offset): number => (Math.atan2(cols, -rows) * 180) / Math.PI;

export function nameOfWay({ rows, cols }: Offset): string {
  const words = [
    rows < 0 && t('play.up'),
    rows > 0 && t('play.down'),
    cols < 0 && t('play.left'),
    cols > 0 && t('play.right'),
  ];
  return inWords(allOf(words.filter((word) => word !== false)));
}

/** The direction pad. A thumb may slide about on it without lifting. */
export function Pad({ steerer, vitals: { ways, open } }: { steerer: Steerer; vitals: Vitals }): VNode {
  const follow = (event: PointerEvent): void => {
    const pad = event.currentTarget as Element;
    if (event.type === 'pointerdown') pad.setPointerCapture(event.pointerId);
    else if (!pad.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [y, x] = [((event.clientY - top) / height) * 3 - 1.5, ((event.clientX - left) / width) * 3 - 1.5];
    const gap = ({ rows, cols }: Offset): number => Math.hypot(rows - y, cols - x);
    steerer.hold([...ways].sort((a, b) => gap(a) - gap(b))[0]);
  };
  const letGo = (): void => steerer.hold(undefined);
  const pressByKey = ({ detail }: MouseEvent, way: Offset): void => {
    if (detail > 0) return;
    steerer.hold(way);
    letGo();
  };
  return (
    <fieldset
      class="pad"
      aria-label={t('play.steer')}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onContextMenu={(event) => event.preventDefault()}
    >
      {ways.map((way) => (
        <button
          key={nameOfWay(way)}
          type="button"
          aria-label={nameOfWay(way) ? t('play.goInDirection', { way: nameOfWay(way) }) : t('play.stay')}
          aria-pressed={isSameOffset(way, intent.value.way)}
          data-blocked={!open.some((other) => isSameOffset(way, other))}
          style={{ gridArea: `${way.rows + 2} / ${way.cols + 2}`, '--turn': `${nameOfWay(way) ? turnOf(way) : 0}deg` }}
          onClick={(event) => pressByKey(event, way)}
        >
          <Icon src={nameOfWay(way) ? arrow : pause} />
        </button>
      ))}
    </fieldset>
  );
}
