import type { Model, World } from '../../shared/models/model.ts';
import { type BoardPicture, boardPictureOf, shareChanged } from './board-picture.ts';
import type { Act } from './choreography.ts';
import { FlashGate, gapFor } from './flash-gate.ts';
import { glideFrom } from './glide.ts';
import type { Pace, Transition } from './stage.ts';
import type { Viewport } from './viewport.ts';

/** A board to show. `stepped` is true if it came from the previous frame by one step. */
export interface Frame {
  model: Model;
  world: World;
  stepped: boolean;
}

interface Offer {
  frame: Frame;
  pace: Pace;
  /** The number of steps from the board on screen to this frame, if steps alone led to it. */
  steps: number | undefined;
}

/** Passes every frame through the flash gate on its way to the screen. Only the newest frame is kept waiting. */
export class FrameQueue {
  private readonly gate = new FlashGate();
  private next: Offer | undefined;
  /** The share of the board that the held change affects. Newer frames inherit its wait, so none can starve it. */
  private held = 0;
  private last: { frame: Frame; picture: BoardPicture; at: number } | undefined;

  /** Returns the milliseconds until the waiting frame is due, or undefined if none is waiting. */
  dueIn(now: number): number | undefined {
    return this.next && this.gate.waitFor(now, this.held, this.next.pace);
  }

  offer(frame: Frame, pace: Pace): void {
    if (frame === (this.next ?? this.last)?.frame) return;
    const before = this.next ? this.next.steps : 0;
    this.next = { frame, pace, steps: frame.stepped && before !== undefined ? before + 1 : undefined };
  }

  /** Returns the board to show now, if one is waiting and the gate lets it through. */
  take(now: number, sight: Viewport): { picture: BoardPicture; transition: Transition } | undefined {
    const { next, last } = this;
    if (!next || this.dueIn(now) !== 0) return undefined;
    const { frame, pace, steps } = next;
    const picture = boardPictureOf(frame.model, frame.world);
    const changed = shareChanged(last?.picture, picture, sight);
    const share = Math.max(this.held, changed);
    this.held = share;
    if (!this.gate.admit(now, share, pace)) return undefined;
    this.held = 0;
    this.next = undefined;
    this.last = { frame, picture, at: now };
    // A board that flips between two states often comes back as it was, and fading it into itself makes it shimmer.
    const isSame = changed === 0 && !picture.travels;
    if (!last || pace.reducedMotion || isSame) return { picture, transition: { ms: 0 } };

    // Steps made by hand are expected to go on coming as quickly as this one did.
    const expected = pace.playing ? pace.intervalMs : Math.min(pace.intervalMs, now - last.at);
    const act = (): Act | undefined => {
      const motion = steps === undefined ? undefined : frame.world.motion?.();
      return motion && steps !== 1 ? glideFrom(last.picture, motion) : motion;
    };
    return { picture, transition: { ms: Math.max(expected, gapFor(share, pace)), act } };
  }
}
