import type { Model } from '../../shared/models/model.ts';
import { describeValues } from '../../shared/models/parameters.ts';
import { toBase64 } from '../../shared/protocol/base64.ts';
import type { Keyframe, Thumbnail } from '../../shared/protocol/events.ts';
import type { Change } from '../../shared/runs/run.ts';
import { capitalised, counted } from '../../shared/wording.ts';
import type { RoomState } from './state.ts';
import type { Timeline } from './timeline.ts';

const MOST_MARKS = 60;
/** A larger board is sampled for its thumbnail. */
const THUMBNAIL_SIZE = 64;

export function encodeKeyframe({ replay, run, model, place, chart }: Timeline, epoch: number, seq: number): Keyframe {
  return {
    epoch,
    seq,
    run: { id: place.id, model: model.id, seed: run.seed, loaded: run.grid !== null },
    tick: replay.tick,
    params: replay.params,
    board: toBase64(replay.world.keyframe()),
    chart,
    marks: run.changes.slice(-MOST_MARKS).map((change) => ({ tick: change.tick, text: describe(model, change) })),
  };
}

function describe(model: Model, change: Change): string {
  if (change.type === 'paint') return `Painted ${counted(change.squares.length, 'square')}`;
  return capitalised(describeValues(model.parameters, change.values));
}

export function encodeDiff({ replay }: Timeline): string {
  return toBase64(replay.world.diff());
}

export function encodeThumbnail({ code, controls, timeline }: RoomState): Thumbnail {
  const { world, tick, model } = timeline.replay;
  const size = Math.min(world.size, THUMBNAIL_SIZE);
  const line = (at: number): number => Math.floor((at * world.size) / size);
  let squares = '';
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) {
      squares += ((world.pieceAt(line(row) * world.size + line(col))?.species ?? -1) + 1).toString(36);
    }
  }
  const latest = timeline.run.changes.at(-1);
  const change = latest ? describe(model, latest) : null;
  return { change, code, model: model.id, tick, playing: controls.playing, counts: world.counts, size, squares };
}
