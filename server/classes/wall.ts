import { isDeepStrictEqual } from 'node:util';
import type { Thumbnail } from '../../shared/protocol/events.ts';
import { encodeThumbnail } from '../rooms/frames.ts';
import type { Room } from '../rooms/room.ts';
import type { Cancel } from '../scheduling/clock.ts';
import type { Classroom } from './classroom.ts';

const REFRESH_MS = 1000;

interface Tile {
  room: Room;
  release(): void;
  shown?: Thumbnail;
}

/** Small live pictures of a class's teams. While anyone looks at it, those teams count as watched. */
export class Wall {
  private readonly tiles = new Map<string, Tile>();
  private watchers = 0;
  private running = false;
  private cancel: Cancel | undefined;

  constructor(private readonly classroom: Classroom) {}

  /** Returns the function that ends the watching. */
  watch(): Cancel {
    this.watchers++;
    if (!this.running) void this.refresh();
    return () => this.watchers--;
  }

  snapshot(): Thumbnail[] {
    return this.wanted().flatMap((code) => this.tiles.get(code)?.shown ?? []);
  }

  close(): void {
    this.watchers = 0;
    this.cancel?.();
  }

  private wanted(): string[] {
    const teams = this.watchers > 0 ? this.classroom.record.teams : [];
    return teams.filter(({ hidden }) => !hidden).map(({ code }) => code);
  }

  private async refresh(): Promise<void> {
    const { services, code: classCode } = this.classroom;
    this.running = true;
    // A team that cannot be opened now is tried again on the next refresh.
    for (const code of this.wanted()) if (!this.tiles.has(code)) await this.add(code).catch(() => undefined);
    const wanted = this.wanted();
    const changed: Thumbnail[] = [];
    for (const [code, tile] of this.tiles) {
      if (!wanted.includes(code)) {
        tile.release();
        this.tiles.delete(code);
        continue;
      }
      const thumbnail = tile.room.look(encodeThumbnail);
      if (!thumbnail || isDeepStrictEqual(thumbnail, tile.shown)) continue;
      changed.push(thumbnail);
      tile.shown = thumbnail;
    }
    if (changed.length > 0) services.broadcast(`wall:${classCode}`, 'wall', changed);
    this.running = this.watchers > 0 || this.tiles.size > 0;
    if (this.running) this.cancel = services.clock.after(REFRESH_MS, () => void this.refresh());
  }

  private async add(code: string): Promise<void> {
    const { value: room, release } = await this.classroom.rooms.hold(code);
    const unwatch = room.watch();
    this.tiles.set(code, {
      room,
      release(): void {
        unwatch();
        release();
      },
    });
  }
}
