import type { Pace } from './stage.ts';

/** A change to this share of the board counts as a flash. */
const LARGE_SHARE = 0.1;
/** This gap allows fewer than three flashes in any second, which is the limit that guards against seizures. */
const FLASH_GAP_MS = 500;
const REDUCED_MOTION_GAP_MS = 1000;

/** Returns the wait before a change. Small changes wait in proportion, so they cannot add up to a flash sooner. */
export function gapFor(share: number, { reducedMotion, playing }: Pace): number {
  return Math.min(1, share / LARGE_SHARE) * (reducedMotion && playing ? REDUCED_MOTION_GAP_MS : FLASH_GAP_MS);
}

/** Throttles changes to the picture, so that the board cannot flash. */
export class FlashGate {
  private lastChange = Number.NEGATIVE_INFINITY;
  private lastShare = 0;

  /** Returns how long a change to `share` of the board must still wait. The previous change's gap must pass too. */
  waitFor(now: number, share: number, pace: Pace): number {
    return Math.max(0, this.lastChange + gapFor(share && Math.max(share, this.lastShare), pace) - now);
  }

  /** Returns whether the change may be shown now, and if so records that it was. */
  admit(now: number, share: number, pace: Pace): boolean {
    if (this.waitFor(now, share, pace) > 0) return false;
    if (share > 0) [this.lastChange, this.lastShare] = [now, share];
    return true;
  }
}
