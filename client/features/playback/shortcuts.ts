import { signal } from '@preact/signals';
import type { Command } from '../../../shared/engine/features/commands.ts';
import { t } from '../../../shared/text/message.ts';
import { recall, remember } from '../../connection/memory.ts';
import { isInField } from '../../controls/press.ts';
import { tell } from '../../controls/toasts.tsx';
import type { RoomClient } from '../room/room-client.ts';
import { nearestSpeed, SPEEDS } from './speeds.ts';

interface Shortcut {
  key: string;
  does: string;
  repeats?: boolean;
  command(room: RoomClient): Command;
}

/** No shortcut replaces the board, and none is a letter or an arrow, which people press for other reasons. */
export const SHORTCUTS: readonly Shortcut[] = [
  {
    key: ' ',
    does: t('playback.playOrPause'),
    command: ({ view }) => ({ type: view.value.controls.playing ? 'pause' : 'play' }),
  },
  { key: '.', does: t('playback.step'), repeats: true, command: ({ tick }) => ({ type: 'step', from: tick.value }) },
  { key: ',', does: t('common.stepBack'), repeats: true, command: () => ({ type: 'stepBack' }) },
  { key: '[', does: t('playback.slower'), command: (room) => speedBy(room, -1) },
  { key: ']', does: t('playback.faster'), command: (room) => speedBy(room, 1) },
];

export const shortcutsOn = signal(recall('shortcuts') !== 'off');

export function setShortcuts(on: boolean): void {
  shortcutsOn.value = on;
  remember('shortcuts', on ? undefined : 'off');
}

/** A key that comes this soon after a letter or a digit is part of some typing that has missed its field. */
const TYPING_MS = 1500;

export function listenForShortcuts(room: RoomClient, options: AddEventListenerOptions): void {
  // Space presses a button only for someone who reached it by keyboard. After a click it means play or pause.
  let byKeyboard = false;
  let typedAt = Number.NEGATIVE_INFINITY;
  const onPointer = (): void => {
    byKeyboard = false;
    typedAt = Number.NEGATIVE_INFINITY;
  };
  const onKey = (event: KeyboardEvent): void => {
    const { key, target, timeStamp } = event;
    if (key === 'Tab') byKeyboard = true;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const typing = timeStamp - typedAt < TYPING_MS;
    if (/^[\p{L}\d]$/u.test(key) || (typing && key.length === 1)) typedAt = timeStamp;
    const shortcut = SHORTCUTS.find((candidate) => candidate.key === key);
    const owners = byKeyboard ? 'button, input, summary, a, .scrolls' : '.scrolls:focus';
    const taken = key === ' ' && target instanceof Element && target.closest(owners);
    if (!shortcut || !shortcutsOn.value || taken || isInField(event)) return;
    event.preventDefault();
    if (typing || (event.repeat && !shortcut.repeats)) return;
    const command = shortcut.command(room);
    const reason = room.whyNot(command.type);
    if (reason) tell(reason);
    else void room.send(command);
  };
  addEventListener('pointerdown', onPointer, options);
  addEventListener('keydown', onKey, options);
}

function speedBy({ view }: RoomClient, stops: number): Command {
  const { speed } = view.value.controls;
  return { type: 'speed', ticksPerSecond: SPEEDS[nearestSpeed(speed) + stops] ?? speed };
}
