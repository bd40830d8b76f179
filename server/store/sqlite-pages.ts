// The little that Wildlife knows of SQLite's files. The layout is in https://www.sqlite.org/fileformat2.html.
//
// `secure_delete` overwrites a row where it lies now. But when SQLite moves rows between pages, it leaves old copies in
// the unallocated middle of a page, and those outlive the row. No statement short of a whole `vacuum` removes them.
import { fstatSync, readSync, writeSync } from 'node:fs';

const LOG = { headerBytes: 32, frameHeaderBytes: 24, pageSizeAt: 8 };
const DATABASE = { headerBytes: 100, pageSizeAt: 16, reservedBytesAt: 20, largestRootAt: 52, lockByteAt: 2 ** 30 };
const POINTER_MAP = { firstPage: 2, entryBytes: 5, treeTypes: [1, 5] };
const TREE_PAGE = { cellCountAt: 3, contentStartAt: 5, cellPointerBytes: 2 };
/** The length of a b-tree page's header, by the page's first byte. */
const TREE_HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };

function read(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  readSync(descriptor, bytes, 0, length, position);
  return bytes;
}

/** Yields the page number of each frame in a write-ahead log. */
export function* pagesInLog(descriptor: number): Generator<number> {
  const { size } = fstatSync(descriptor);
  const frameBytes = LOG.frameHeaderBytes + read(descriptor, LOG.pageSizeAt, 4).readUInt32BE();
  for (let at = LOG.headerBytes; at + frameBytes <= size; at += frameBytes)
    yield read(descriptor, at, 4).readUInt32BE();
}

/** Reads and scrubs a database file's pages. While it is in use, the log must be empty and the write lock held. */
export class DatabasePages {
  private readonly pageBytes: number;
  private readonly pagesPerMap: number;
  private readonly zeros: Buffer;
  private readonly count: number;

  constructor(private readonly descriptor: number) {
    const header = read(descriptor, 0, DATABASE.headerBytes);
    const pageSize = header.readUInt16BE(DATABASE.pageSizeAt);
    this.pageBytes = pageSize === 1 ? 65_536 : pageSize;
    const usableBytes = this.pageBytes - header.readUInt8(DATABASE.reservedBytesAt);
    this.pagesPerMap = Math.floor(usableBytes / POINTER_MAP.entryBytes) + 1;
    this.zeros = Buffer.alloc(this.pageBytes);
    // Only a database with `auto_vacuum` has pointer maps. Without them no page is touched.
    const hasPointerMaps = header.readUInt32BE(DATABASE.largestRootAt) !== 0;
    this.count = hasPointerMaps ? Math.floor(fstatSync(descriptor).size / this.pageBytes) : 0;
  }

  *all(): Generator<number> {
    for (let page = 1; page <= this.count; page++) yield page;
  }

  /** Zeroes the unallocated gap in a b-tree page. SQLite never reads those bytes, so a crash midway does no harm. */
  zeroUnallocatedSpace(page: number): void {
    if (!this.holdsRows(page)) return;
    const bytes = read(this.descriptor, this.positionOf(page), this.pageBytes);
    const headerBytes = TREE_HEADER_BYTES[bytes.readUInt8()];
    if (headerBytes === undefined) return;
    const start = headerBytes + TREE_PAGE.cellPointerBytes * bytes.readUInt16BE(TREE_PAGE.cellCountAt);
    const unallocated = bytes.subarray(start, bytes.readUInt16BE(TREE_PAGE.contentStartAt));
    const zeros = this.zeros.subarray(0, unallocated.length);
    if (!unallocated.equals(zeros)) writeSync(this.descriptor, zeros, 0, zeros.length, this.positionOf(page) + start);
  }

  /** Asks the pointer map whether this is a b-tree page, since any other page can hold bytes that look like one. */
  private holdsRows(page: number): boolean {
    const { firstPage, entryBytes, treeTypes } = POINTER_MAP;
    if (page <= firstPage || page > this.count) return false;
    let map = page - ((page - firstPage) % this.pagesPerMap);
    if (this.positionOf(map) === DATABASE.lockByteAt) map++;
    if (page <= map) return false;
    return treeTypes.includes(
      read(this.descriptor, this.positionOf(map) + entryBytes * (page - map - 1), 1).readUInt8(),
    );
  }

  private positionOf(page: number): number {
    return (page - 1) * this.pageBytes;
  }
}
