// A teacher's own lessons and worlds. They are kept on the server, and in this browser only until it has them.

import { computed, signal } from '@preact/signals';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import type { Ecosystem } from '../../../shared/models/ecosystem/web.ts';
import type { Shelf } from '../../../shared/protocol/teacher.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { request } from '../../connection/api.ts';
import { Collection } from '../../connection/collection.ts';
import { ensureTeacherKey, teacherKey } from '../../connection/identity.ts';
import { onMemoryChange } from '../../connection/memory.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { readMemory } from '../../controls/remembered.ts';
import { reasonFor } from '../../controls/toasts.tsx';

const SEND_AFTER_MS = 1000;
const RETRY_MS = 5000;

class Library<T extends object> {
  private readonly unsent: Collection<T>;
  private readonly onServer = signal<Record<string, T>>({});
  readonly items = computed(() => ({ ...this.onServer.value, ...readMemory(() => this.unsent.items()) }));
  /** True once the server's items are known. The single file has no server, and keeps everything in the browser. */
  readonly loaded = signal(SINGLE_FILE);
  /** The reason that the latest attempt to send an item failed, if it did. */
  readonly fault = signal<string | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Requests go one at a time, so that an old version never overtakes a new one. */
  private latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly shelf: Shelf) {
    this.unsent = new Collection(shelf);
    // An item leaves the browser when any tab has sent it, so this tab keeps the last version that it saw there.
    let seen = this.unsent.items();
    onMemoryChange(() => {
      const now = this.unsent.items();
      const sent = Object.entries(seen).filter(([id]) => !(id in now));
      seen = now;
      if (sent.length > 0 && !SINGLE_FILE)
        this.onServer.value = { ...this.onServer.peek(), ...Object.fromEntries(sent) };
    });
  }

  /** Sends what waits in this browser, and then fetches all that the server has. */
  async load(): Promise<void> {
    if (SINGLE_FILE) return;
    await this.send();
    await this.inTurn(async () => {
      const response = teacherKey() ? await request(this.path('')).catch(unlessUnknown) : undefined;
      this.onServer.value = (await response?.json()) ?? {};
      this.loaded.value = true;
    });
  }

  keep(id: string, item: T): void {
    if (!SINGLE_FILE) ensureTeacherKey();
    this.unsent.set(id, item);
    this.sendAfter(SEND_AFTER_MS);
  }

  remove(id: string): Promise<void> {
    return this.inTurn(async () => {
      if (!SINGLE_FILE && teacherKey()) await request(this.path(id), { method: 'DELETE' }).catch(unlessUnknown);
      this.unsent.set(id, undefined);
      const { [id]: _, ...others } = this.onServer.value;
      this.onServer.value = others;
    });
  }

  /** Whether an item as it now stands would be lost if this tab closed, because the browser's storage has refused it. */
  isOnlyInTab(id: string): boolean {
    return (
      readMemory(() => id in this.unsent.items() && this.unsent.isOnlyInTab(id)) &&
      (SINGLE_FILE || this.fault.value !== undefined)
    );
  }

  /** Sends every item that waits in this browser. It never rejects, and tries again by itself. */
  send(): Promise<void> {
    return this.inTurn(async () => {
      let fault: string | undefined;
      for (const [id, item] of Object.entries(this.unsent.items())) {
        const [key, body] = [ensureTeacherKey(), JSON.stringify(item)];
        try {
          await request(this.path(id), { method: 'PUT', body });
          // Two tabs may each have made a key at once. The item stays unless it went to the one that lasted.
          if (teacherKey() === key && JSON.stringify(this.unsent.items()[id]) === body) this.unsent.set(id, undefined);
        } catch (error) {
          fault = reasonFor(error);
        }
      }
      this.fault.value = fault;
      if (Object.keys(this.unsent.items()).length > 0) this.sendAfter(fault ? RETRY_MS : SEND_AFTER_MS);
    });
  }

  private sendAfter(ms: number): void {
    if (SINGLE_FILE) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.send();
    }, ms);
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.latest.then(job);
    this.latest = done.catch(() => undefined);
    return done;
  }

  private path(id: string): string {
    return `/api/teacher/${this.shelf}/${encodeURIComponent(id)}`;
  }
}

/** The server does not know a teacher until they first store something, which is the same as their having nothing. */
export function unlessUnknown(error: unknown): undefined {
  if (error instanceof Refusal && error.reason.key === 'refused.unknownTeacher') return undefined;
  throw error;
}

export interface Written {
  lesson: Lesson;
  /** The room that the lesson was taken from or last given to. That room's lesson can be updated from this one. */
  room?: string;
}

export const myLessons = new Library<Written>('lessons');
export const myWorlds = new Library<{ world: Ecosystem }>('worlds');
