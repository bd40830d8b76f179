import { quantile } from '../../shared/statistics.ts';

/**
 * A device counts as slow once the median of its latest frames takes longer than the first time, which a 30 Hz screen's
 * does not. It stays so until that falls to the second, so that one near the line does not keep changing pace.
 */
const [SLOW_FRAME_MS, QUICK_FRAME_MS] = [40, 25];
const FRAMES_JUDGED = 7;
/** On a slow device, the board's frames may take this share of the time. */
const BUSY_SHARE = 0.35;
/** After a key or a tap, the board waits this long, so that the page's response is painted first. */
const YIELD_MS = 120;
/** However fast someone types, the board is drawn this often. */
const LONGEST_WAIT_MS = 500;

const INPUTS = ['keydown', 'pointerdown', 'pointerup'];

/** Gives keys and taps priority over the board's animation, on a device that is too slow for both. */
export class InputPriority {
  private inputAt = Number.NEGATIVE_INFINITY;
  private drawnAt = 0;
  private isAnimating = false;
  private isSlow = false;
  private latestMs = new Array<number>(FRAMES_JUDGED).fill(0);
  private readonly noteInput = (event: Event): void => {
    // A key that is held down, as in steering, would otherwise keep the board waiting.
    if (!(event as KeyboardEvent).repeat) this.inputAt = performance.now();
  };

  constructor(private readonly page: EventTarget) {
    for (const type of INPUTS) page.addEventListener(type, this.noteInput, true);
  }

  /** Returns how many milliseconds the frame at `now` should be put off for, which is 0 if it should be drawn. */
  waitAt(now: number): number {
    if (this.isAnimating) this.latestMs = [...this.latestMs.slice(1), now - this.drawnAt];
    this.isAnimating = false;
    const frameMs = quantile(this.latestMs, 0.5);
    this.isSlow = frameMs > (this.isSlow ? QUICK_FRAME_MS : SLOW_FRAME_MS);
    if (!this.isSlow) return 0;
    const until = Math.max(this.inputAt + YIELD_MS, this.drawnAt + frameMs / BUSY_SHARE);
    return Math.max(0, Math.min(until, this.drawnAt + LONGEST_WAIT_MS) - now);
  }

  /** Notes a frame. `more` says that the next is asked for at once, so that the gap between them shows the device's speed. */
  noteDrawn(now: number, more: boolean): void {
    this.drawnAt = now;
    this.isAnimating = more;
  }

  destroy(): void {
    for (const type of INPUTS) this.page.removeEventListener(type, this.noteInput, true);
  }
}
