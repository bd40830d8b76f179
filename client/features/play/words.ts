import type { Model } from '../../../shared/models/model.ts';
import { ALIVE, LET_GO, type Round } from '../../../shared/models/players.ts';
import { t } from '../../../shared/text/message.ts';

export const GAUGES = {
  energy: t('common.energy'),
  hunger: t('play.ticksUntilStarves'),
  age: t('play.ticksLeftToLive'),
};

export function fateIn({ causes }: Model, fate: number): string {
  if (fate === ALIVE) return t('play.stillAlive');
  if (fate === LET_GO) return t('play.fateReleased');
  return causes.find(({ event }) => event === fate)?.label ?? t('common.removedBySomeone');
}

export function describeLife({ ticks, meals, born }: { ticks: number; meals: number; born: number }): string {
  return t('play.lifeTotals', { ticks, meals, born });
}

/** Formats the round's remaining time at this speed, as minutes and seconds. */
export function timeLeft({ ticks, elapsed }: Round, speed: number): string {
  const seconds = Math.ceil(Math.max(0, ticks - elapsed) / speed);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
