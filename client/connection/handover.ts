// Changing language reloads the page. Work that is only in memory is handed over to the page that follows.

import { recallJson, rememberInTab } from './memory.ts';

const KEY = 'handover';

const place = (): string => location.pathname + location.hash;

const received = recallJson<{ place: string; parts: Record<string, unknown> }>(KEY);
rememberInTab(KEY, undefined);

const sources = new Map<string, () => unknown>();

/** Names something to hand over, which `read` returns as JSON data. Returns what the last page handed over under that name. */
export function handedOver<T>(name: string, read: () => T | undefined): T | undefined {
  sources.set(name, read);
  return received?.place === place() ? (received.parts[name] as T | undefined) : undefined;
}

export function handOver(): void {
  // What this page has not yet asked for is passed on as it came.
  const parts = { ...received?.parts, ...Object.fromEntries([...sources].map(([name, read]) => [name, read()])) };
  rememberInTab(KEY, JSON.stringify({ place: place(), parts }));
}
