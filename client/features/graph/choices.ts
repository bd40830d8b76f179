// This screen's options for the graph. They last while other tools are used, and are never sent.

import { roomSignal } from '../room/room-signal.ts';
import type { Scale, Span } from './figures.ts';

interface Choices {
  /** The run and the species that these choices were made for. Spans belong to the run, and the rest to the species. */
  run: number;
  lineup: string;
  view: 'time' | 'loop';
  scale: Scale;
  zoom?: Span;
  spans: Span[];
  /** The index of the span that a drag sets. */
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
