import { modelNamed } from '../../shared/models/index.ts';
import type { Model } from '../../shared/models/model.ts';
import { Refusal } from '../../shared/refusal.ts';
import { type Chart, cutChart, recordCounts, startChart } from '../../shared/runs/chart.ts';
import { type Checkpoint, Replay } from '../../shared/runs/replay.ts';
import type { Change, Run } from '../../shared/runs/run.ts';
import { figure } from '../../shared/wording.ts';
import type { Progress, RunAbout } from '../store/records.ts';
import type { Writer } from '../store/writer.ts';
import type { Services } from './services.ts';

/** A seek replays fewer steps than this, however long the run. */
export const CHECKPOINT_TICKS = 100;

export interface Place {
  room: string;
  id: number;
}

export const noSuchRun = (id: number): Refusal =>
  new Refusal('not-found', `This room has no run ${id}. It may have been deleted.`);

type Start = Pick<RunAbout, 'how' | 'origin'>;

/**
 * One run, the tick at which a room stands in it, and the way to any other tick.
 * The run and its head are the truth. The chart and the checkpoints follow from them, so they are saved lazily.
 */
export class Timeline {
  ending: Progress['ending'] = null;
  private stored = false;
  private parent: { room: string; run: number; tick: number } | undefined;
  private unsaved: Checkpoint[] = [];

  private constructor(
    private readonly services: Services,
    readonly place: Place,
    readonly about: RunAbout,
    public replay: Replay,
    readonly chart: Chart,
  ) {}

  static begin(services: Services, place: Place, run: Run, start: Start): Timeline {
    const replay = new Replay(modelNamed(services.models, run.model), run);
    const timeline = new Timeline(
      services,
      place,
      about(services, run, start),
      replay,
      startChart(replay.world.counts),
    );
    timeline.unsaved.push(replay.checkpoint());
    return timeline;
  }

  /** Opens a stored run at `tick`, or at its head. */
  static async open(services: Services, place: Place, tick?: number): Promise<Timeline> {
    const stored = await services.store.findRun(place.room, place.id);
    if (!stored) throw noSuchRun(place.id);
    const replay = await replayTo(services, place, stored.run, stored.chart.head, []);
    const timeline = new Timeline(services, place, stored.about, replay, stored.chart);
    timeline.stored = true;
    timeline.ending = stored.ending;
    await timeline.advanceTo(stored.head);
    if (tick !== undefined && tick !== stored.head) timeline.replay = await timeline.at(tick);
    return timeline;
  }

  get model(): Model {
    return this.replay.model;
  }

  get run(): Run {
    return this.replay.run;
  }

  get tick(): number {
    return this.replay.tick;
  }

  /** The newest tick that the run has reached. */
  get head(): number {
    return this.chart.head;
  }

  /** False for a run that nobody would miss: one that no person advanced or changed. */
  get worthKeeping(): boolean {
    const { origin } = this.about;
    return origin === 'given' || this.run.changes.length > 0 || (origin === 'person' && this.head > 0);
  }

  /** Says whether the new tick has recorded changes, which its diff does not carry. */
  advance(): boolean {
    const changed = this.replay.step();
    if (this.tick > this.head && this.tick % CHECKPOINT_TICKS === 0) this.unsaved.push(this.replay.checkpoint());
    recordCounts(this.chart, this.tick, this.replay.world.counts);
    return changed;
  }

  /** For a timeline that no room shows yet. Returns false if that takes more CPU than the budget. */
  advanceTo(tick: number, budgetMs?: number): Promise<boolean> {
    recordCounts(this.chart, this.tick, this.replay.world.counts);
    return this.services.pacer.finish(() => {
      if (this.tick < tick) this.advance();
      return this.tick < tick;
    }, budgetMs);
  }

  /** Records a change at the head. */
  change(change: Change): void {
    this.run.changes.push(change);
    this.replay.applyChanges();
    recordCounts(this.chart, this.tick, this.replay.world.counts);
    this.ending = null;
  }

  /** The run at another tick, leaving this timeline where it is. The past never changes, so no queue is needed. */
  async at(tick: number): Promise<Replay> {
    if (tick > this.head) {
      throw new Refusal(
        'not-found',
        `The run has not reached tick ${figure(tick)}. Its newest is ${figure(this.head)}.`,
      );
    }
    return replayTo(this.services, this.place, this.run, tick, this.unsaved);
  }

  /** A new run that shares this one's past, up to the present tick. */
  async branch(place: Place, how: string): Promise<Timeline> {
    const { tick, services } = this;
    const run = { ...this.run, changes: this.run.changes.filter((change) => change.tick <= tick) };
    const chart = cutChart(this.chart, tick);
    const replay = await replayTo(services, this.place, run, chart.head, this.unsaved);
    const origin = this.about.origin === 'given' ? 'given' : 'person';
    const branch = new Timeline(services, place, about(services, run, { how, origin }), replay, chart);
    await branch.advanceTo(tick);
    branch.parent = { room: this.place.room, run: this.place.id, tick };
    branch.unsaved = this.unsaved.filter((checkpoint) => checkpoint.tick <= tick);
    return branch;
  }

  /** Writes all that the store lacks. `progress` may look ahead to a step that is stored before it is taken. */
  async save(writer: Writer, progress: Progress = this): Promise<void> {
    const { room, id } = this.place;
    if (!this.stored) {
      await writer.addRun(room, {
        id,
        about: this.about,
        run: this.run,
        chart: this.chart,
        head: this.head,
        ending: null,
      });
      if (this.parent) await writer.copyCheckpoints(this.parent, room, id);
    } else if (this.unsaved.length > 0) await writer.saveChart(room, id, this.chart);
    for (const checkpoint of this.unsaved) await writer.addCheckpoint(room, id, checkpoint);
    await writer.saveProgress(room, id, progress, this.services.clock.date());
  }

  /** To be called once the transaction of `save` has committed. */
  saved(): void {
    this.stored = true;
    this.unsaved = [];
  }
}

function about({ clock }: Services, { model, seed }: Run, start: Start): RunAbout {
  return { ...start, model, seed, startedAt: clock.date() };
}

async function replayTo(
  services: Services,
  place: Place,
  run: Run,
  tick: number,
  unsaved: Checkpoint[],
): Promise<Replay> {
  const checkpoint =
    unsaved.findLast((candidate) => candidate.tick <= tick) ??
    (await services.store.findCheckpoint(place.room, place.id, tick));
  const replay = new Replay(modelNamed(services.models, run.model), run, checkpoint);
  await services.pacer.finish(() => {
    if (replay.tick < tick) replay.step();
    return replay.tick < tick;
  });
  return replay;
}
