// Keeps the snapshots that have been taken in this browser, newest first.

import type { Snapshot } from '../../../shared/protocol/evidence.ts';
import { isOnlyInTab, recallJson, remember } from '../../connection/memory.ts';
import { personal } from '../../connection/profile.ts';
import { readMemory, remembered } from '../../controls/remembered.ts';

export const MOST_KEPT = 20;

export interface Kept extends Snapshot {
  id: number;
  /** The round that a life story tells of. It is never shown, since it contains the room's code. */
  round?: string;
}

const stored = (): Kept[] => recallJson(personal('snapshots')) ?? [];

export const kept = remembered(stored);

export function changeKept(change: (all: Kept[]) => Kept[]): void {
  remember(personal('snapshots'), JSON.stringify(change(stored())));
}

export const snapshotsAreOnlyInTab = (): boolean => readMemory(() => isOnlyInTab(personal('snapshots')));

export const nameOf = ({ caption, figure }: Snapshot): string => caption || `${figure.title} (${figure.source})`;
