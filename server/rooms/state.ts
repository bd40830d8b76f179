import { USUAL_SPEED } from '../../shared/protocol/constants.ts';
import type { Controls, Notice, Overlay } from '../../shared/protocol/view.ts';
import { figure } from '../../shared/wording.ts';
import { unknownRoom } from '../refusals.ts';
import type { Deed, Participant, RoomRecord } from '../store/records.ts';
import type { Writer } from '../store/writer.ts';
import type { Decision } from './decision.ts';
import { Feed } from './feed.ts';
import type { Home, Services } from './services.ts';
import { type Place, Timeline } from './timeline.ts';

/** Everything about a room that outlives a restart, and the one way to change it: store first, then apply. */
export class RoomState {
  /** When the room was last written, and the tick that was. */
  saved = { at: Number.NEGATIVE_INFINITY, tick: 0 };

  private constructor(
    readonly services: Services,
    public timeline: Timeline,
    public controls: Controls,
    public overlay: Overlay | null,
    readonly feed: Feed,
    private lastRun: number,
  ) {
    this.saved.tick = timeline.tick;
  }

  static async load(services: Services, code: string): Promise<RoomState> {
    const stored = await services.store.findRoom(code);
    if (!stored) throw unknownRoom();
    const { controls, run, tick, lastRun } = stored.record;
    const timeline = await Timeline.open(services, { room: code, id: run }, tick);
    return new RoomState(services, timeline, controls, stored.overlay, new Feed(stored.feed), lastRun);
  }

  /** Writes a new, paused room whose first run is `timeline`. */
  static async found(writer: Writer, timeline: Timeline, tick: number, speed = USUAL_SPEED): Promise<void> {
    const controls: Controls = { playing: false, speed, goal: null, onSettle: 'pause', pending: {}, locked: false };
    const { room, id } = timeline.place;
    await writer.addRoom(room, { controls, run: id, tick, lastRun: id });
    await timeline.save(writer);
  }

  get code(): string {
    return this.timeline.place.room;
  }

  get nextPlace(): Place {
    return { room: this.code, id: this.lastRun + 1 };
  }

  get notice(): Notice | null {
    const { tick, ending } = this.timeline;
    const { ticksPerRun } = this.services.limits;
    if (tick >= ticksPerRun) {
      const message = `This run has reached the limit of ${figure(ticksPerRun)} ticks. Start a new one to go on`;
      return { kind: 'limit', tick, message };
    }
    if (!ending || tick < ending.tick) return null;
    return { kind: ending.settled ? 'settled' : 'loop', tick: ending.tick, message: ending.message };
  }

  /** Writes the room as it will be once the decision is applied. Returns its entry in the feed, if it has one. */
  async store(home: Home, decision: Decision, by: Participant | null): Promise<Deed | undefined> {
    const { move, said, topic } = decision;
    const { timeline, code } = this;
    const next = move?.type === 'switch' ? move.timeline : timeline;
    const tick = move?.type === 'seek' ? move.replay.tick : next.tick + Number(move?.type === 'step');
    const record: RoomRecord = {
      controls: { ...this.controls, ...decision.controls },
      run: next.place.id,
      tick,
      lastRun: Math.max(this.lastRun, next.place.id),
    };
    const ending = move?.type === 'change' ? null : (decision.ending ?? next.ending);
    const deed = said === undefined ? undefined : this.feed.draft(by, said, topic, this.services.clock.date());

    await home.write(async (writer) => {
      await writer.saveRoom(code, record);
      if (next !== timeline) await timeline.save(writer);
      await next.save(writer, { head: Math.max(next.head, tick), ending });
      if (next !== timeline) {
        await writer.pruneRuns(code, next.place.id, timeline.worthKeeping ? undefined : timeline.place.id);
      }
      if (move?.type === 'change') await writer.addChange(code, next.place.id, next.run.changes.length, move.change);
      if (decision.overlay !== undefined) await writer.saveOverlay(code, decision.overlay);
      if (deed) await writer.saveDeed(code, deed);
      await decision.write?.(writer);
    });
    next.saved();
    if (deed) this.feed.add(deed, topic);
    this.saved = { at: this.services.clock.now(), tick };
    return deed;
  }

  /** Says how the board changed: by one step that a diff can carry, in some other way, or not at all. */
  apply({ move, controls, ending, overlay }: Decision): 'stepped' | 'changed' | undefined {
    if (controls) this.controls = { ...this.controls, ...controls };
    if (ending) this.timeline.ending = ending;
    if (overlay !== undefined) this.overlay = overlay;
    if (move?.type === 'step') return this.timeline.advance() ? 'changed' : 'stepped';
    if (move?.type === 'seek') this.timeline.replay = move.replay;
    if (move?.type === 'change') this.timeline.change(move.change);
    if (move?.type === 'switch') {
      this.timeline = move.timeline;
      this.lastRun = Math.max(this.lastRun, move.timeline.place.id);
    }
    return move && 'changed';
  }
}
