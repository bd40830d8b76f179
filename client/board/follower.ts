import { clamp } from '../../shared/clamp.ts';
import type { Camera } from './camera.ts';
import type { Point } from './choreography.ts';

/** The width of the view while following, in squares. */
const ACROSS = 13;
/** The top panning speed, in squares a second. Any faster, a passing pattern could flash over three times a second. */
const FASTEST = 5.5;
/** The easing rate: the camera's speed, as a multiple of its distance from the target per second. */
const EASING_RATE = 4;
/** The camera jumps to an animal within `MARGIN` squares of the view's edge, at most once per `JUMP_GAP_MS`. */
const [MARGIN, JUMP_GAP_MS] = [1.5, 1000];

/** Keeps a camera close on something that moves. With reduced motion it only jumps. */
export class Follower {
  private last: number | undefined;
  private jumpedAt = Number.NEGATIVE_INFINITY;

  /** Moves the camera towards a point, and returns whether it moved or still has to. */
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
    const share = jumps ? 1 : Math.min(EASING_RATE, FASTEST / gap) * seconds;
    camera.moveTo(left + dx * share, top + dy * share);
    return true;
  }
}
