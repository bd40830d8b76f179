// How this screen is looking at the graph. It lasts while other tools are used, and is sent nowhere.

import { roomSignal } from '../room/room-signal.ts';
import type { Scale, Span } from './figures.ts';

interface Choices {
  /** What these were chosen for. Spans belong to one run, and the rest to its species. */
  run: number;
  lineup: string;
  view: 'time' | 'loop';
  scale: Scale;
  zoom?: Span;
  spans: Span[];
  /** The span that a drag sets. */
  active: number;
  pair?: [prey: number, predator: number];
  /** The other runs that are laid over this one. */
  others: number[];
}

const FRESH: Choices = { run: 0, lineup: '', view: 'time', scale: 'shared', spans: [], active: 0, others: [] };

const chosen = roomSignal(() => FRESH);

export function choicesFor(run: number, lineup: string): [Choices, (changes: Partial<Choices>) => void] {
  const last = chosen.value;
  const kept =
    last.run === run
      ? last
      : { ...last, zoom: undefined, spans: [], active: 0, others: last.others.filter((id) => id !== run) };
  const now = { ...(last.lineup === lineup ? kept : FRESH), run, lineup };
  const choose = (changes: Partial<Choices>): void => {
    chosen.value = { ...now, ...changes };
  };
  return [now, choose];
}
