// Builds the environment that the single file's worker gives to the engine.

import { sha256 } from '@noble/hashes/sha2';
import type { Environment, Secrets } from '../../shared/engine/core/environment.ts';
import { limitsWith } from '../../shared/engine/core/limits.ts';
import { soleOwnership } from '../../shared/engine/core/ownership.ts';
import type { Clock } from '../../shared/engine/scheduling/clock.ts';
import { TimeSlicer } from '../../shared/engine/scheduling/time-slicer.ts';
import { MemoryStore } from '../../shared/engine/storage/memory-store.ts';
import { MODELS } from '../../shared/models/index.ts';
import { toBase64 } from '../../shared/protocol/base64.ts';
import { SINGLE_USER } from '../../shared/protocol/constants.ts';
import { BrowserStore } from './browser-store.ts';
import { tabOwnership } from './tab-ownership.ts';

/** The wait for IndexedDB has a timeout, since some browsers that block storage never answer. */
const STORAGE_WAIT_MS = 10_000;

const clock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
  // This yields through a MessageChannel, since a timer would wait 4 ms.
  nextTurn: () =>
    new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resume(port1.close());
      port2.postMessage(0);
    }),
};

const randomBelow = (limit: number): number => Math.floor(Math.random() * limit);

const secrets: Secrets = {
  randomBelow,
  newKey: () => SINGLE_USER,
  hash: (secret) => toBase64(sha256(secret)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''),
  newSeed: () => 1 + randomBelow(999_999),
};

interface Hosting extends Environment {
  store: BrowserStore | MemoryStore;
  /** Lets a class be taken back from another tab, since its user has asked for it here. */
  reclaim(classCode: string): void;
}

export async function environment(): Promise<Hosting> {
  const fences = new Map<string, number>();
  const stored = await Promise.race([
    BrowserStore.open().catch(() => undefined),
    new Promise<void>((resume) => clock.after(STORAGE_WAIT_MS, resume)),
  ]);
  return {
    clock,
    secrets,
    models: MODELS,
    log: console,
    singleUser: true,
    limits: limitsWith({ bytesPerClass: 50_000_000 }),
    store: stored ?? new MemoryStore(),
    ownership: stored ? tabOwnership(stored, fences) : soleOwnership,
    reclaim: (classCode) => fences.delete(classCode),
    slicer: new TimeSlicer(clock),
    onTick: () => undefined,
  };
}
