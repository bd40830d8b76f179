// Manages SQLite's disk space. Even a deletion needs space before it frees any, so a reserve file holds some back.
import { randomBytes } from 'node:crypto';
import { appendFileSync, rmSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { OWNER_ONLY } from './private-files.ts';
import { type Disk, databaseFile, type Queries } from './schema.ts';
import { WriteAheadLog } from './sqlite-log.ts';

/** The reserve is at least twice what the write-ahead log holds between checkpoints. */
const RESERVE_BYTES = 8_000_000;
const NEARLY_FULL_BYTES = 500_000;
/** The file normally shrinks only when this many pages are free, and gives back this many at a time. */
const SHRINK_PAGES = 256;

export class SqliteDisk implements Disk {
  readonly log: WriteAheadLog;
  private readonly reserve: string;
  private jobsUsingReserve = 0;
  /** The size of the reserve before the first of those jobs freed it. */
  private bytesToRestore = 0;

  constructor(
    private readonly dataDir: string,
    private readonly db: Queries,
    /** Runs a statement to completion, which a prepared pragma does not do. */
    private readonly exec: (statement: string) => void,
  ) {
    this.reserve = join(dataDir, 'wildlife.reserve');
    this.log = new WriteAheadLog(databaseFile(dataDir), db, exec);
  }

  isNearlyFull(): boolean {
    return this.freeBytes() < NEARLY_FULL_BYTES;
  }

  /**
   * Grows the reserve file towards its full size. Beyond the `held` bytes that it had before, it grows to at most half
   * of the space available to it, so that the reserve is never what fills a disk.
   */
  fillReserve(held = this.reserved()): void {
    const had = this.reserved();
    const wanted = Math.min(RESERVE_BYTES, Math.max(held, Math.floor((had + this.freeBytes()) / 2)));
    try {
      // The bytes are random so that the file system cannot compress them.
      if (wanted > had) appendFileSync(this.reserve, randomBytes(wanted - had), { mode: OWNER_ONLY });
    } catch {
      // If the disk fills up, the part that was written stays as the reserve.
    }
  }

  async withReserve<T>(job: () => Promise<T>): Promise<T> {
    if (this.jobsUsingReserve++ === 0) this.bytesToRestore = this.reserved();
    try {
      rmSync(this.reserve, { force: true });
      await this.emptyLog();
      return await job();
    } finally {
      await this.emptyLog();
      if (--this.jobsUsingReserve === 0) this.fillReserve(this.bytesToRestore);
    }
  }

  async shrink(): Promise<void> {
    const least = this.jobsUsingReserve > 0 || this.isNearlyFull() ? 1 : SHRINK_PAGES;
    let free = await this.pragma('freelist_count');
    if (free < least) return;
    for (let before = Number.POSITIVE_INFINITY; free > 0 && free < before; await setImmediate()) {
      await this.db.transaction().execute(async () => this.exec(`pragma incremental_vacuum(${SHRINK_PAGES})`));
      await this.emptyLogIfLong();
      [before, free] = [free, await this.pragma('freelist_count')];
    }
    await this.emptyLog();
  }

  /**
   * Turns on incremental vacuuming, which format 1 lacked. That needs a full `vacuum`, which is tried at each start
   * until it succeeds.
   */
  async makeShrinkable(): Promise<void> {
    if ((await this.pragma('auto_vacuum')) !== 0) return;
    await this.db
      .connection()
      .execute(async () => this.exec('pragma auto_vacuum = incremental; vacuum'))
      .catch(() => undefined);
    await this.emptyLog();
  }

  emptyLog(): Promise<void> {
    return this.log.empty();
  }

  onEmptyingFailure(report: (error: unknown) => void): void {
    this.log.onFailure = report;
  }

  emptyLogIfLong(): Promise<void> {
    return this.log.emptyIfLong();
  }

  freeBytes(): number {
    try {
      const { bavail, bsize } = statfsSync(this.dataDir);
      return bavail * bsize;
    } catch {
      return Number.POSITIVE_INFINITY;
    }
  }

  private reserved(): number {
    return statSync(this.reserve, { throwIfNoEntry: false })?.size ?? 0;
  }

  private async pragma(name: string): Promise<number> {
    const { rows } = await sql<Record<string, number>>`pragma ${sql.raw(name)}`.execute(this.db);
    return rows[0]?.[name] ?? 0;
  }
}
