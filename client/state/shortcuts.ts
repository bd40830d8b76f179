import type { Command } from '../../shared/protocol/commands.ts';
import { FASTEST, SLOWEST } from '../../shared/protocol/constants.ts';
import type { Visit } from './visit.ts';

/** The stops of the speed slider, in ticks a second. */
export const SPEEDS: readonly number[] = [SLOWEST, 1 / 30, 1 / 10, 1 / 5, 1 / 2, 1, 2, 3, 5, 10, 20, FASTEST];

export function nearestSpeed(speed: number): number {
  const gaps = SPEEDS.map((stop) => Math.abs(Math.log(stop / speed)));
  return gaps.indexOf(Math.min(...gaps));
}

function speedBy({ view }: Visit, stops: number): Command {
  const { speed } = view.value.controls;
  return { type: 'speed', ticksPerSecond: SPEEDS[nearestSpeed(speed) + stops] ?? speed };
}

interface Shortcut {
  keys: string[];
  shown: string;
  does: string;
  repeats?: boolean;
  command(visit: Visit): Command;
}

export const SHORTCUTS: readonly Shortcut[] = [
  {
    keys: [' ', 'k'],
    shown: 'Space or K',
    does: 'Play or pause',
    command: ({ view }) => ({ type: view.value.controls.playing ? 'pause' : 'play' }),
  },
  {
    keys: ['.', 'arrowright'],
    shown: '. or →',
    does: 'Step',
    repeats: true,
    command: ({ tick }) => ({ type: 'step', from: tick.value }),
  },
  {
    keys: [',', 'arrowleft'],
    shown: ', or ←',
    does: 'Step back',
    repeats: true,
    command: () => ({ type: 'stepBack' }),
  },
  { keys: ['r'], shown: 'R', does: 'Reset', command: () => ({ type: 'reset' }) },
  { keys: ['n'], shown: 'N', does: 'New random board', command: () => ({ type: 'newBoard' }) },
  { keys: ['['], shown: '[', does: 'Slower', command: (visit) => speedBy(visit, -1) },
  { keys: [']'], shown: ']', does: 'Faster', command: (visit) => speedBy(visit, 1) },
];

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest('input[type=text], textarea, dialog') !== null;
}

export function handleShortcut(visit: Visit, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
  const key = event.key.toLowerCase();
  if (key === 'escape') {
    visit.workspace.tool.value = undefined;
    visit.pointer.value = undefined;
    visit.selection.pick(undefined);
  }
  // Space presses a focused button, and arrows move a focused slider.
  const taken =
    key === ' ' ? 'button, input[type=checkbox], summary, a' : key.startsWith('arrow') ? 'input' : undefined;
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
  if (!shortcut || !visit.workspace.shortcuts.value || (taken && (event.target as Element).closest(taken))) return;
  event.preventDefault();
  if (shortcut.repeats || !event.repeat) void visit.send(shortcut.command(visit));
}
