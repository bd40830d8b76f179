import { FASTEST, SLOWEST } from '../../../shared/protocol/constants.ts';

/** The stops of the speed slider, in ticks a second. */
export const SPEEDS: readonly number[] = [SLOWEST, 1 / 30, 1 / 10, 1 / 5, 1 / 2, 1, 2, 3, 5, 10, 20, FASTEST];

export function nearestSpeed(speed: number): number {
  const gaps = SPEEDS.map((stop) => Math.abs(Math.log(stop / speed)));
  return gaps.indexOf(Math.min(...gaps));
}
