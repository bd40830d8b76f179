import { classOf } from '../../shared/protocol/codes.ts';
import { keepInTab, recall, remember } from './memory.ts';

/** The secret that makes this browser the same participant after a reload. */
export function token(): string {
  const known = recall('token');
  if (known) return known;
  // `crypto.randomUUID` is missing over plain http; this is not.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  remember('token', fresh);
  return fresh;
}

/** The classes that this browser hosts, oldest first, with their keys. */
export function hostedRooms(): Map<string, string> {
  return new Map(new URLSearchParams(recall('hostKeys')));
}

export function hostKey(code: string): string | undefined {
  return hostedRooms().get(classOf(code));
}

export function setHostKey(code: string, key: string | undefined): void {
  const keys = hostedRooms();
  keys.delete(classOf(code));
  if (key) keys.set(classOf(code), key);
  remember('hostKeys', String(new URLSearchParams([...keys])));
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
