import { dequal } from 'dequal/lite';
import { NOTHING } from '../../../models/scene.ts';
import type { Thumbnail } from '../../../protocol/events.ts';
import { encodeSquare } from '../../../protocol/thumbnail.ts';
import { inWords } from '../../../text/message.ts';
import { capitalised } from '../../../text/wording.ts';
import type { Wall } from '../../core/classroom.ts';
import type { Room } from '../../core/room.ts';
import { broadcast, type Viewer } from '../../core/viewer.ts';
import type { Cancel } from '../../scheduling/clock.ts';
import type { IdleCache } from '../../scheduling/idle-cache.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { lessonStateOf } from '../lessons/lesson-state.ts';
import { captionOf } from './caption.ts';

const REFRESH_MS = 1000;
/** A larger board is sampled for its thumbnail. */
const THUMBNAIL_SIZE = 64;

const decoder = new TextDecoder('utf-8');

interface Tile {
  room: Room;
  release(): void;
  shown?: Thumbnail;
}

/** Sends live thumbnails of a class's teams. While anyone looks at the wall, those teams count as watched. */
export class TeamWall implements Wall {
  private readonly tiles = new Map<string, Tile>();
  private readonly viewers = new Set<Viewer>();
  private readonly opening = new Set<string>();
  private cancel: Cancel | undefined;

  constructor(
    private readonly state: ClassState,
    private readonly rooms: IdleCache<Room>,
  ) {}

  has(viewer: Viewer): boolean {
    return this.viewers.has(viewer);
  }

  add(viewer: Viewer): void {
    this.viewers.add(viewer);
    if (!this.cancel) this.refresh();
  }

  delete(viewer: Viewer): void {
    this.viewers.delete(viewer);
  }

  snapshot(): Thumbnail[] {
    return this.wanted().flatMap((code) => this.tiles.get(code)?.shown ?? []);
  }

  close(): void {
    this.viewers.clear();
    this.cancel?.();
  }

  private wanted(): string[] {
    const { state, viewers } = this;
    const teams = viewers.size > 0 && !lessonStateOf(state, state.code).predicting ? state.record.teams : [];
    return teams.filter(({ hidden }) => !hidden).map(({ code }) => code);
  }

  private refresh(): void {
    this.cancel = undefined;
    const wanted = this.wanted();
    for (const code of wanted) if (!this.tiles.has(code) && !this.opening.has(code)) void this.open(code);
    const changed: Thumbnail[] = [];
    for (const [code, tile] of this.tiles) {
      if (!wanted.includes(code)) {
        tile.release();
        this.tiles.delete(code);
        continue;
      }
      const thumbnail = tile.room.guarded(() => thumbnailOf(tile.room));
      if (!thumbnail || dequal(thumbnail, tile.shown)) continue;
      changed.push(thumbnail);
      tile.shown = thumbnail;
    }
    if (changed.length > 0) broadcast(this.viewers, 'wall', changed);
    if (this.viewers.size > 0 || this.tiles.size > 0) this.refreshIn(REFRESH_MS);
  }

  /** Loads a team in the background, so a slow one holds up no other. One that fails is retried at the next refresh. */
  private async open(code: string): Promise<void> {
    this.opening.add(code);
    await this.rooms
      .use(code, (room) => room.closed || this.tiles.set(code, { room, release: this.keepTicking(room) }))
      .catch(() => undefined);
    this.opening.delete(code);
    if (this.tiles.has(code)) this.refreshIn(0);
  }

  private refreshIn(ms: number): void {
    this.cancel?.();
    this.cancel = this.state.closed ? undefined : this.state.env.clock.after(ms, () => this.refresh());
  }

  private keepTicking(room: Room): Cancel {
    const releases = [this.rooms.hold(room.code), room.watch()];
    return () => {
      for (const release of releases) release();
    };
  }
}

function thumbnailOf(room: Room): Thumbnail {
  const { code, controls, timeline } = room;
  const { world, tick, model } = timeline.replay;
  const size = Math.min(world.size, THUMBNAIL_SIZE);
  const lines = Array.from({ length: size }, (_, at) => Math.floor((at * world.size) / size));
  const tops = world.tops?.();
  const signs = new Uint8Array(size * size);
  let at = 0;
  for (const row of lines) {
    for (const col of lines) {
      const square = row * world.size + col;
      signs[at++] = encodeSquare(tops?.[square] ?? world.pieceAt(square)?.species ?? NOTHING);
    }
  }
  const squares = decoder.decode(signs);
  const changeMessage = captionOf(room);
  const change = changeMessage && capitalised(inWords(changeMessage));
  const { playing } = controls;
  const made = model.data && { species: model.species };
  return { code, model: model.id, ...made, tick, playing, counts: world.counts, change, changeMessage, size, squares };
}
