import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { lastWhere } from '../../../shared/item.ts';
import { describeCounts } from '../../../shared/models/survivors.ts';
import { t } from '../../../shared/text/message.ts';
import { momentsOf } from '../../chart/series.ts';
import { useRoom } from '../room/room-client.ts';
import { hidesForecasts, placeOf, selectionIn } from '../room/selection.ts';

const QUIET_MS = 700;

/** Live regions for screen readers. During play they announce only notable events, and on a pause the counts. */
export function Narrator(): VNode {
  const room = useRoom();
  const { frame, view, pointer } = room;
  const selection = selectionIn(room);
  const playing = useComputed(() => view.value.controls.playing);
  const status = useComputed(() => {
    if (playing.value) return t('board.playing');
    const { tick, model, world } = frame.value;
    return t('board.pausedAtTick', { tick, counts: describeCounts(model.species, world.counts) });
  });
  const debouncedStatus = useSignal('');
  useSignalEffect(() => {
    const text = status.value;
    const timer = setTimeout(() => {
      debouncedStatus.value = text;
    }, QUIET_MS);
    return () => clearTimeout(timer);
  });

  const moment = useComputed(() => {
    const latest = lastWhere(momentsOf(frame.value), ({ tick }) => tick <= frame.value.tick);
    return latest ? t('board.eventAtTick', { event: latest.text, tick: latest.tick }) : '';
  });
  const pointed = useComputed(() => {
    const { who, square } = pointer.value ?? {};
    return square === undefined
      ? ''
      : t('board.pointerAnnouncement', { name: who?.name ?? '', place: placeOf(square, frame.peek().world.size) });
  });
  const square = useComputed(() => {
    // During play, only a new selection is announced, and not each tick's update to it.
    void selection.picks.value;
    const chosen = playing.value ? selection.chosen.peek() : selection.chosen.value;
    const explanation = selection.explanation.peek();
    if (!chosen || !explanation) return chosen?.news ?? '';
    const answer = hidesForecasts(room) ? '' : explanation.summary;
    return `${placeOf(chosen.square, frame.peek().world.size)}: ${explanation.title}. ${answer}`;
  });

  return (
    <div class="unseen" data-testid="narrator">
      {Object.entries({ debouncedStatus, moment, pointed, square }).map(([name, text]) => (
        <p key={name} aria-live="polite" aria-atomic="true">
          {text}
        </p>
      ))}
    </div>
  );
}
