import { randomInt } from 'node:crypto';
import { outOfTouch } from '../refusals.ts';
import type { Participant } from '../store/records.ts';
import { Announcer } from './announcer.ts';
import type { Decision } from './decision.ts';
import { afterStep, nextBeat } from './playback.ts';
import type { Home } from './services.ts';
import type { RoomState } from './state.ts';
import { Turns } from './turns.ts';

/** Ticks replay, so the timer's are stored only this often. A crash loses no more than that. */
const SAVE_EVERY_MS = 700;
/** While skipping ahead, screens get a keyframe on one beat in this many. */
const BEATS_PER_GLIMPSE = 10;

/** Carries decisions out: stores, applies, announces. Each method resolves to the milliseconds of CPU that it took. */
export class Driver {
  readonly turns = new Turns();
  readonly announcer: Announcer;
  private fastBeats = 0;

  constructor(
    private readonly home: Home,
    public state: RoomState,
  ) {
    // A fresh epoch on every load, so that nothing sent before a restart can pass for current.
    this.announcer = new Announcer(state.services.broadcast, home, state, randomInt(2 ** 29));
  }

  async enact(decision: Decision, by: Participant | null): Promise<number> {
    const deed = await this.state.store(this.home, decision, by);
    if (deed) this.announcer.sendDeed(deed);
    return this.apply(decision, by);
  }

  /** One beat of a playing room. */
  async beat(): Promise<number> {
    const { state } = this;
    if (!this.home.owned()) throw outOfTouch();
    const decision = nextBeat(state);
    if (decision.move?.type !== 'step') return this.enact(decision, null);
    if (state.controls.goal?.fast) return this.rush();
    const savedLately = state.services.clock.now() - state.saved.at < SAVE_EVERY_MS;
    return savedLately ? this.apply(decision, null) : this.enact(decision, null);
  }

  /** Takes over a state that was read afresh, and shows all of it again. */
  resume(state: RoomState): void {
    this.state = state;
    this.turns.moved(undefined, this.announcer.epoch++);
    this.announcer.send(state, { controls: state.controls, overlay: state.overlay, runsChanged: true }, 'changed');
    this.announcer.sendFeed(state);
  }

  /** As many ticks as fit in one slice of time. */
  private async rush(): Promise<number> {
    const { state, announcer } = this;
    const { ms } = await state.services.pacer.slice(() => {
      announcer.skip();
      state.timeline.advance();
      return !afterStep(state);
    });
    await state.store(this.home, {}, null);
    if (++this.fastBeats % BEATS_PER_GLIMPSE === 0) announcer.send(state, {}, 'changed');
    await this.followStep();
    return ms;
  }

  private async apply(decision: Decision, by: Participant | null): Promise<number> {
    const { state, announcer } = this;
    const { clock } = state.services;
    const started = clock.now();
    const move = decision.move?.type;
    const board = state.apply(decision);
    if (move === 'seek' || move === 'switch') this.turns.moved(by?.id, announcer.epoch++);
    announcer.send(state, decision, board, by);
    const ms = clock.now() - started;
    if (move === 'step') await this.followStep();
    return ms;
  }

  private async followStep(): Promise<void> {
    const decision = afterStep(this.state);
    if (decision) await this.enact(decision, null);
  }
}
