import type { Pace } from './stage.ts';

/** A change to this share of the squares counts as a flash. */
const LARGE_SHARE = 0.1;
/** Fewer than three in any second, which is the limit that guards against seizures. */
const FLASH_GAP_MS = 350;
const REDUCED_MOTION_GAP_MS = 1000;

/** Holds back large changes that come too soon after one another. The board then skips to the newest. */
export class FlashGate {
  private lastFlash = Number.NEGATIVE_INFINITY;

  /** Says whether a change to `share` of the squares may be shown now, and if so notes that it was. */
  admit(now: number, share: number, { reducedMotion, playing }: Pace): boolean {
    if (share < LARGE_SHARE) return true;
    if (now - this.lastFlash < (reducedMotion && playing ? REDUCED_MOTION_GAP_MS : FLASH_GAP_MS)) return false;
    this.lastFlash = now;
    return true;
  }
}
