import { clamp } from '../../shared/clamp.ts';
import type { Camera } from './camera.ts';
import type { Point } from './choreography.ts';

/** Squares across the view. */
const ACROSS = 13;
/** In squares a second. Any faster, and a pattern that passes a point could flash there more than three times a second. */
const FASTEST = 5.5;
/** The share of the gap that is closed in a second, as a rate. */
const EAGERNESS = 4;
/** An animal that is this near the edge of the view is caught up with at once, but no more often than this. */
const [MARGIN, JUMP_GAP_MS] = [1.5, 1000];

/** Keeps a camera close on something that moves. With reduced motion it only jumps. */
export class Follower {
  private last: number | undefined;
  private jumpedAt = Number.NEGATIVE_INFINITY;

  /** Says whether the camera moved, or still has to. */
  follow(camera: Camera, size: number, { x, y }: Point, now: number): boolean {
    const isFirst = this.last === undefined;
    if (isFirst) camera.zoomBy(camera.sight.across / ACROSS);
    const seconds = Math.min(0.1, (now - (this.last ?? now)) / 1000);
    this.last = now;
    const { left, top, across } = camera.sight;
    const gapTo = (at: number, first: number): number => clamp(at - across / 2, 0, size - across) - first;
    const [dx, dy] = [gapTo(x, left), gapTo(y, top)];
    const gap = Math.hypot(dx, dy);
    const isLost = Math.max(Math.abs(dx), Math.abs(dy)) > across / 2 - MARGIN;
    const jumps = isFirst || (isLost && now - this.jumpedAt >= JUMP_GAP_MS);
    if (jumps) this.jumpedAt = now;
    else if (gap < 0.05) return false;
    else if (matchMedia('(prefers-reduced-motion: reduce)').matches) return isLost;
    const share = jumps ? 1 : Math.min(EAGERNESS, FASTEST / gap) * seconds;
    camera.moveTo(left + dx * share, top + dy * share);
    return true;
  }
}
