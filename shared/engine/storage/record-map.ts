import { folderOf } from './records.ts';

export interface HeldRecord {
  /** The record, or undefined if it is damaged. */
  value: unknown;
  bytes: number;
}

/** Holds records by key. They are grouped by folder, so that listing or dropping one folder does not go through the rest. */
export class RecordMap {
  private readonly folders = new Map<string, Map<string, HeldRecord>>();
  private readonly byKey = new Map<string, HeldRecord>();

  get(key: string): HeldRecord | undefined {
    return this.byKey.get(key);
  }

  set(key: string, record: HeldRecord): void {
    const folder = folderOf(key);
    this.folders.set(folder, (this.folders.get(folder) ?? new Map()).set(key, record));
    this.byKey.set(key, record);
  }

  delete(key: string): void {
    this.folders.get(folderOf(key))?.delete(key);
    this.byKey.delete(key);
  }

  deleteFolder(folder: string): void {
    for (const key of this.folders.get(folder)?.keys() ?? []) this.byKey.delete(key);
    this.folders.delete(folder);
  }

  /** Lists the records whose keys start with a prefix. */
  under(prefix: string): [key: string, record: HeldRecord][] {
    const folder = folderOf(prefix);
    const candidates = folder ? (this.folders.get(folder) ?? []) : this.byKey;
    return [...candidates].filter(([key]) => key.startsWith(prefix));
  }
}
