import { counted } from '../wording.ts';

export function describeSpeed(ticksPerSecond: number): string {
  if (ticksPerSecond >= 1) return `${counted(Math.round(ticksPerSecond * 10) / 10, 'tick')} a second`;
  const seconds = Math.round(10 / ticksPerSecond) / 10;
  return seconds === 60 ? '1 tick a minute' : `1 tick in ${seconds} seconds`;
}
