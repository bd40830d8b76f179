// Turns a held pad, held keys or a tapped square into one choice for each tick.

import { effect } from '@preact/signals';
import type { Vitals } from '../../../shared/models/players.ts';
import type { Offset } from '../../../shared/models/scene.ts';
import { inWords } from '../../../shared/text/message.ts';
import { ARROWS } from '../../controls/arrow-keys.ts';
import { isInField } from '../../controls/press.ts';
import { showError } from '../../controls/toasts.tsx';
import { followedAnimal, intent, isReplay, ownLife, playersIn } from '../room/playing.ts';
import type { RoomClient } from '../room/room-client.ts';
import { isSameOffset, offsetBetween } from './surroundings.ts';

/** These refusals are not reported, since they say nothing that the screen does not show already. */
const SILENT_REFUSALS = ['stale', 'too-fast', 'not-found', 'offline'];

export class Steerer {
  private held: Offset | undefined;
  private readonly keys = new Set<string>();
  /** The tapped square, and its distance from the animal at the last tick. */
  private goal: { square: number; steps: number } | undefined;
  /** The last choice sent. It acts at the next tick, unless another is sent before then. */
  private sent: { moment: string; way: Offset } | undefined;
  private refusal = '';

  constructor(private readonly room: RoomClient) {}

  /** Starts listening for keys and board taps, and returns a function that stops. */
  start(): () => void {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener('keydown', (event) => this.key(event), options);
    addEventListener('keyup', (event) => this.key(event), options);
    addEventListener('blur', ({ target }) => target === window && this.letGo(), options);
    const stop = effect(() => {
      void this.room.tick.value;
      // The choice is made outside the effect, so that the effect depends on the tick alone.
      queueMicrotask(() => listening.signal.aborted || this.choose());
    });
    followedAnimal.value = this;
    return () => {
      listening.abort();
      stop();
      this.letGo();
      this.goal = undefined;
      intent.value = {};
      followedAnimal.value = undefined;
    };
  }

  /** Holds or releases a direction. A choice that has been sent still acts, so a quick press is one step. */
  hold(way: Offset | undefined): void {
    this.held = way;
    if (!way) return;
    this.goal = undefined;
    this.choose();
  }

  goTo(square: number): void {
    this.goal = { square, steps: Number.POSITIVE_INFINITY };
    this.choose();
  }

  private letGo(): void {
    this.keys.clear();
    this.held = undefined;
  }

  private key(event: KeyboardEvent): void {
    const { key, type, ctrlKey, metaKey, altKey } = event;
    if (!ARROWS[key] || (type === 'keydown' && (ctrlKey || metaKey || altKey || isInField(event)))) return;
    event.preventDefault();
    event.stopPropagation();
    if (type === 'keydown') this.keys.add(key);
    else this.keys.delete(key);
    const sum = (axis: 0 | 1): number => [...this.keys].reduce((total, one) => total + (ARROWS[one]?.[axis] ?? 0), 0);
    const way = sum(0) || sum(1) ? { rows: sum(0), cols: sum(1) } : undefined;
    // Two keys are never let go at quite the same moment, so letting one go makes no choice until the next tick.
    if (type === 'keydown') this.hold(way);
    else this.held = way;
  }

  private choose(): void {
    const { room } = this;
    const life = ownLife(room);
    // A key that is still held as the room is rewound must not play on from there.
    const vitals = life && !isReplay(room) ? playersIn(room)?.vitalsOf(life) : undefined;
    const way = vitals && (this.held ?? this.towardsGoal(vitals));
    const moment = `${room.frame.value.epoch} ${room.tick.value}`;
    const sent = this.sent?.moment === moment ? this.sent.way : undefined;
    intent.value = { way: way ?? sent, target: this.goal?.square };
    if (!way || isSameOffset(way, sent)) return;
    this.sent = { moment, way };
    void room.ask({ type: 'steer', rows: way.rows, cols: way.cols }).then((reply) => {
      const refusal = reply.ok || SILENT_REFUSALS.includes(reply.error.code) ? '' : inWords(reply.error);
      if (refusal && refusal !== this.refusal) showError(refusal);
      this.refusal = refusal;
    });
  }

  /**
   * Returns the way to the goal. It gives up once a tick brings it no nearer, as some animals cannot stop everywhere.
   */
  private towardsGoal({ square, open }: Vitals): Offset | undefined {
    const { goal } = this;
    if (!goal) return undefined;
    const { rows, cols } = offsetBetween(this.room.frame.value.world, square, goal.square);
    const steps = Math.hypot(rows, cols);
    const aim = (way: Offset): number => (way.rows * rows + way.cols * cols) / (Math.hypot(way.rows, way.cols) || 1);
    const [best] = open.filter((way) => aim(way) > 0).sort((a, b) => aim(b) - aim(a));
    this.goal = best && steps < goal.steps ? { ...goal, steps } : undefined;
    return this.goal && best;
  }
}
