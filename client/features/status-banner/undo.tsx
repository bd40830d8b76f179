import undoIcon from 'icon:lucide/undo-2';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { UndoOffer } from '../../../shared/protocol/view.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { recall, remember } from '../../connection/memory.ts';
import { Button } from '../../controls/button.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';

/** Undo is offered only for this long. Left there all lesson, it would itself be pressed by mistake. */
const OFFERED_MS = { student: 120_000, host: 600_000 };

/** Returns what this screen may undo just now. Undo is offered to the host, and to whoever last changed or moved the board. */
export function useUndoOffer(): UndoOffer | undefined {
  const room = useRoom();
  const { undo, you } = room.view.value;
  const fresh = useFresh(undo && `${room.code}/${undo.id}`, OFFERED_MS[you.host ? 'host' : 'student']);
  return undo && fresh && !room.barredFrom('undo') ? undo : undefined;
}

export function Undo({ undo }: { undo: UndoOffer }): VNode {
  const room = useRoom();
  const to = formatNumber(undo.to ?? 0);
  const text = {
    board: t('banner.undoToRun', { to }),
    move: t('banner.undoToTick', { to }),
    paint: t('banner.undoPaint'),
    disturbance: t('banner.undoDisturbance'),
  };
  return (
    <Allowed to="undo" class="row">
      <Button
        // The key gives each offer a new button, so a press that began on this one cannot undo something else.
        key={undo.id}
        icon={undoIcon}
        class="undo"
        title={t('banner.undoHint')}
        onClick={() => room.send({ type: 'undo', id: undo.id })}
      >
        {text[undo.kind]}
      </Button>
    </Allowed>
  );
}

/** Returns true until `ms` after this browser first saw an offer, even across a reload. */
function useFresh(offer: string | null, ms: number): boolean {
  const [, expire] = useState({});
  const seenAt = useMemo(() => {
    const [seen, at] = recall('undo')?.split(' ') ?? [];
    if (seen === offer) return Number(at);
    if (offer) remember('undo', `${offer} ${Date.now()}`);
    return Date.now();
  }, [offer]);
  useEffect(() => {
    const timer = setTimeout(() => expire({}), seenAt + ms - Date.now() + 1);
    return () => clearTimeout(timer);
  }, [seenAt, ms]);
  return Date.now() < seenAt + ms;
}
