import { modelNamed } from '../../shared/models/index.ts';
import type { Model, World } from '../../shared/models/model.ts';
import { fromBase64 } from '../../shared/protocol/base64.ts';
import { FEED_LENGTH } from '../../shared/protocol/constants.ts';
import type { Keyframe } from '../../shared/protocol/events.ts';
import type { FeedEntry, Person, View } from '../../shared/protocol/view.ts';
import { recordCounts } from '../../shared/runs/chart.ts';

/** The board at one tick. Each frame is a new object, though the world and the chart in it are updated in place. */
export interface Frame extends Omit<Keyframe, 'board'> {
  model: Model;
  world: World;
  /** True when it came from the frame before by one step. */
  stepped: boolean;
}

/** A client's copy of a room, kept up by the server's messages. */
export class Replica {
  frame: Frame | undefined;
  view: View | undefined;

  constructor(private readonly models: readonly Model[]) {}

  takeKeyframe({ board, ...keyframe }: Keyframe): void {
    const model = modelNamed(this.models, keyframe.run.model);
    this.frame = { ...keyframe, model, world: model.restore(fromBase64(board), keyframe.params), stepped: false };
  }

  /** Returns false, and changes nothing, if this is not the very next frame. */
  takeDiff(epoch: number, seq: number, diff: string): boolean {
    const { frame } = this;
    if (frame?.epoch !== epoch || frame.seq + 1 !== seq) return false;
    frame.world.applyDiff(fromBase64(diff));
    this.frame = { ...frame, seq, tick: frame.tick + 1, stepped: true };
    recordCounts(frame.chart, frame.tick + 1, frame.world.counts);
    return true;
  }

  /** The first that a socket is sent has every section. */
  takeView(sections: Partial<View>): void {
    this.view = { ...this.view, ...sections } as View;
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
