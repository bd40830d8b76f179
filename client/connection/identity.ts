import { classOf } from '../../shared/protocol/codes.ts';
import { Collection } from './collection.ts';
import { keepInTab, recall, remember } from './memory.ts';

const hostKeys = new Collection<string>('hostKeys', {
  read: (key) => Object.fromEntries(new URLSearchParams(recall(key))),
  write: (keys) => String(new URLSearchParams(keys)),
});

/** Returns the secret that identifies this browser as the same participant after a reload. */
export function token(): string {
  const known = recall('token');
  if (known) return known;
  // Unlike `crypto.randomUUID`, `getRandomValues` is available over plain http.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  remember('token', fresh);
  return fresh;
}

/** Returns the code and host key of each class that this browser hosts, oldest first. */
export function hostedRooms(): Map<string, string> {
  return new Map(Object.entries(hostKeys.items()));
}

export function hostKey(code: string): string | undefined {
  return hostedRooms().get(classOf(code));
}

export function setHostKey(code: string, key: string | undefined): void {
  hostKeys.set(classOf(code), key);
}

export function isKeyOnlyInTab(code: string): boolean {
  return hostKeys.isOnlyInTab(classOf(code));
}

export function hostLink(address: string, code: string, key: string): string {
  return `${address}/r/${classOf(code)}#host=${key}`;
}

/** Takes a host link's key out of the address bar, where a projector would show it. */
export function takeKeyFromLink(): string | undefined {
  const key = location.hash.match(/^#host=([\w-]{1,128})$/)?.[1];
  if (key) keepInTab(location.pathname + location.search);
  return key;
}
