import type { Model } from '../../../shared/models/model.ts';
import { ALIVE, LET_GO, type Round } from '../../../shared/models/players.ts';
import { counted } from '../../../shared/text/wording.ts';

export const GAUGES = { energy: 'Energy', hunger: 'Ticks until it starves', age: 'Ticks left to live' };

export function fateIn({ causes }: Model, fate: number): string {
  if (fate === ALIVE) return 'Still alive';
  if (fate === LET_GO) return 'Let go';
  return causes.find(({ event }) => event === fate)?.label ?? 'Removed by someone';
}

export function describeLife({ ticks, meals, born }: { ticks: number; meals: number; born: number }): string {
  return `${counted(ticks, 'tick')}, ${counted(meals, 'meal')} and ${counted(born, 'young', 'young')}`;
}

/** As minutes and seconds, at this speed. */
export function timeLeft({ ticks, elapsed }: Round, speed: number): string {
  const seconds = Math.ceil(Math.max(0, ticks - elapsed) / speed);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
