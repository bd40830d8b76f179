// Checkpoints the write-ahead log. SQLite's automatic checkpoints would block the event loop on the disk, and would
// leave deleted data readable in the log and in the database's pages.
import { statSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { Queries } from './schema.ts';
import { DatabasePages, pagesInLog } from './sqlite-pages.ts';

/** The log is emptied this often, which limits how long deleted or replaced data stays in the files. */
const EMPTY_EVERY_MS = 2000;
/** The log is also emptied whenever it has grown by this much, which bounds the work of one checkpoint. */
const LONG_LOG_BYTES = 2_000_000;
const PAGES_IN_A_TURN = 256;

export class WriteAheadLog {
  /** The pages that have been written since they were last scrubbed. */
  private readonly written = new Set<number>();
  private scrubsEveryPage = false;
  private bytesAtLastTry = 0;
  private failing = false;
  /** This is called when emptying the log first fails, and not again until an attempt has succeeded. */
  onFailure: (error: unknown) => void = () => undefined;
  private timer: NodeJS.Timeout | undefined;
  /**
   * This handle stays open until SQLite has closed the file, since closing any descriptor drops the process's locks.
   */
  private database: FileHandle | undefined;

  constructor(
    private readonly file: string,
    private readonly db: Queries,
    private readonly exec: (statement: string) => void,
  ) {}

  /**
   * Scrubs every page once, in case a crash or an older version left deleted data, and then empties the log regularly.
   */
  async keepEmpty(): Promise<void> {
    this.scrubsEveryPage = true;
    await this.empty();
    this.timer = setInterval(() => void this.empty(), EMPTY_EVERY_MS).unref();
  }

  async emptyIfLong(): Promise<void> {
    if (this.bytes() < this.bytesAtLastTry + LONG_LOG_BYTES) return;
    this.bytesAtLastTry = this.bytes();
    await this.empty();
  }

  /**
   * Checkpoints and truncates the log, and scrubs deleted data from the database. Queries wait meanwhile, but the event
   * loop does not. On a full disk, or while a backup is reading, the log stays until a later attempt.
   */
  async empty(): Promise<void> {
    await this.db
      .connection()
      .execute(async () => {
        if (this.bytes() === 0 && this.written.size === 0 && !this.scrubsEveryPage) return;
        this.database ??= await open(this.file, 'r+');
        if (this.bytes() > 0) await this.checkpoint(this.database);
        await this.scrub(this.database);
      })
      .then(
        () => {
          this.failing = false;
        },
        (error: unknown) => {
          if (!this.failing) this.onFailure(error);
          this.failing = true;
        },
      );
    this.bytesAtLastTry = this.bytes();
  }

  /** Stops the timer and closes the file handle. Call it only after SQLite has closed the database. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.database?.close();
  }

  /** Copies the log into the database, with the same fsyncs in the same order as SQLite, but on Node's thread pool. */
  private async checkpoint(database: FileHandle): Promise<void> {
    const log = await open(`${this.file}-wal`, 'r+');
    try {
      await inTurns(pagesInLog(log.fd), (page) => this.written.add(page));
      await log.sync();
    } finally {
      await log.close();
    }
    try {
      this.exec('pragma synchronous = off; pragma wal_checkpoint(passive)');
    } finally {
      this.exec('pragma synchronous = normal');
    }
    await database.sync();
    this.exec('pragma wal_checkpoint(truncate)');
  }

  private async scrub(database: FileHandle): Promise<void> {
    // With the write lock held and the log empty, no other process can change the file.
    this.exec('begin immediate');
    try {
      if (this.bytes() > 0) return;
      const pages = new DatabasePages(database.fd);
      await inTurns(this.scrubsEveryPage ? pages.all() : this.written, (page) => pages.zeroUnallocatedSpace(page));
      this.written.clear();
      this.scrubsEveryPage = false;
    } finally {
      // SQLite must forget its cached pages, or it would write their old bytes back.
      this.exec('rollback; pragma shrink_memory');
    }
  }

  private bytes(): number {
    return statSync(`${this.file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  }
}

async function inTurns(pages: Iterable<number>, visit: (page: number) => void): Promise<void> {
  let visited = 0;
  for (const page of pages) {
    visit(page);
    if (++visited % PAGES_IN_A_TURN === 0) await setImmediate();
  }
}
