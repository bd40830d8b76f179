import { signal } from '@preact/signals';
import type { Point } from '../../board/choreography.ts';

/** Where this screen last struck in a hunt, and what came of it. */
export const latestStrike = signal<(Point & { text: string; isCatch: boolean; at: number }) | undefined>(undefined);
