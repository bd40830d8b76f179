import { inflateSync } from 'fflate';
import { modelOf } from '../../shared/models/lookup.ts';
import type { Model, World } from '../../shared/models/model.ts';
import { sampleOf } from '../../shared/models/series.ts';
import { fromBase64 } from '../../shared/protocol/base64.ts';
import { FEED_LENGTH } from '../../shared/protocol/constants.ts';
import type { CatchUp, Keyframe, Patch } from '../../shared/protocol/events.ts';
import { MOST_MARKS, markOf } from '../../shared/protocol/marks.ts';
import type { FeedEntry, Person, View } from '../../shared/protocol/view.ts';
import { endChart, joinCharts, recordSample } from '../../shared/runs/chart.ts';
import { applyEdit } from '../../shared/runs/edits.ts';
import { isNotable } from '../../shared/runs/run.ts';

/** The board at one tick. Each frame is a new object, though the world and the chart in it are updated in place. */
export interface Frame extends Omit<Keyframe, 'board'> {
  model: Model;
  world: World;
  /** True when this frame came from the previous one by one step. */
  stepped: boolean;
}

/** A client's copy of a room, kept up to date by the server's messages. */
export class Replica {
  frame: Frame | undefined;
  view: View | undefined;

  constructor(private readonly models: readonly Model[]) {}

  applyKeyframe({ board, ...keyframe }: Keyframe, unpack = fromBase64): void {
    const model = modelOf(this.models, keyframe.run);
    this.frame = { ...keyframe, model, world: model.restore(unpack(board), keyframe.params), stepped: false };
  }

  /** Applies a catch-up. Returns false, and changes nothing, if it was made for a frame other than the current one. */
  applyCatchUp({ after, keptMarks, ...rest }: CatchUp): boolean {
    const { frame } = this;
    if (frame?.epoch !== after.epoch || frame.seq !== after.seq) return false;
    this.applyKeyframe(
      {
        ...rest,
        run: frame.run,
        params: rest.params ?? frame.params,
        chart: joinCharts(frame.chart, rest.chart),
        marks: frame.marks.slice(frame.marks.length - keptMarks).concat(rest.marks),
      },
      (board) => inflateSync(fromBase64(board)),
    );
    return true;
  }

  /** Applies a patch. Returns false if it is out of sequence or the replica has diverged; a keyframe mends both. */
  applyPatch({ epoch, seq, diff, branch, edits }: Patch): boolean {
    if (this.frame?.epoch !== epoch || this.frame.seq + 1 !== seq) return false;
    const frame = { ...this.frame, seq, stepped: diff !== undefined && edits.length === 0 };
    if (diff !== undefined) {
      if (!takesDiff(frame.world, diff)) return false;
      frame.tick++;
    }
    const { tick, model } = frame;
    if (branch) {
      frame.epoch = branch.epoch;
      frame.run = { ...frame.run, id: branch.run };
      frame.chart = endChart(frame.chart, tick, branch.point);
      frame.marks = frame.marks.filter((mark) => /* guard: marks-cut-at-branch */ mark.tick <= tick);
    }
    for (const edit of edits) {
      frame.params = applyEdit(frame, edit);
      // An edit that comes with a step is being replayed, and so has its mark already.
      if (diff === undefined && isNotable(edit))
        frame.marks = [...frame.marks, markOf(model, { tick, ...edit })].slice(-MOST_MARKS);
    }
    recordSample(frame.chart, tick, sampleOf(frame.model, frame.world));
    this.frame = frame;
    return true;
  }

  /** Merges changed sections into the view. The first view that a socket is sent has every section. */
  takeView(sections: Partial<View>): void {
    this.view = { ...this.view, ...sections } as View;
  }

  takeEntries(section: 'answers' | 'drafts', entries: Record<number, unknown>): void {
    const merged = Object.entries({ ...this.view?.[section], ...entries }).filter(([, entry]) => entry !== null);
    this.takeView({ [section]: Object.fromEntries(merged) });
  }

  takeEntry(entry: FeedEntry): void {
    const others = this.view?.feed.filter(({ id }) => id !== entry.id) ?? [];
    this.takeView({ feed: [...others, entry].slice(-FEED_LENGTH) });
  }

  takePresence(changed: Person[], gone: string[]): void {
    const people = new Map([...(this.view?.people ?? []), ...changed].map((person) => [person.id, person]));
    for (const id of gone) people.delete(id);
    this.takeView({ people: [...people.values()] });
  }
}

function takesDiff(world: World, diff: string): boolean {
  try {
    world.applyDiff(fromBase64(diff));
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}
