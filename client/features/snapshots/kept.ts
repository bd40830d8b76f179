// The snapshots that have been taken in this browser, newest first.

import { signal } from '@preact/signals';
import type { Snapshot } from '../../../shared/protocol/evidence.ts';
import { recallJson, remember } from '../../connection/memory.ts';

export const MOST_KEPT = 20;

export interface Kept extends Snapshot {
  id: number;
}

const stored = (): Kept[] => recallJson('snapshots') ?? [];

export const kept = signal(stored());

export function changeKept(change: (all: Kept[]) => Kept[]): void {
  kept.value = change(stored());
  remember('snapshots', JSON.stringify(kept.value));
}

export const nameOf = ({ caption, figure }: Snapshot): string => caption || `${figure.title} (${figure.source})`;
