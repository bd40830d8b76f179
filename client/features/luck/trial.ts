// A trial of many seeds. It lives outside its panel, so that it goes on, and its result stays, while other tools are used.

import { signal } from '@preact/signals';
import type { Model } from '../../../shared/models/model.ts';
import type { Luck as LuckOutcome } from '../../../shared/runs/luck.ts';
import type { Run } from '../../../shared/runs/run.ts';
import { requestOfRoom } from '../../connection/api.ts';
import type { Frame } from '../../connection/replica.ts';
import { complain } from '../../controls/toasts.tsx';
import type { RoomClient } from '../room/room-client.ts';
import type { LuckReport, LuckRequest } from './luck-worker.ts';

export interface Finished {
  outcome: LuckOutcome;
  model: Model;
  run: number;
  /** What the run was then. A verdict holds only while that is the same. */
  edition: string;
}

type Trial = { done: number } | Finished;

export const editionOf = ({ run, marks }: Frame): string => JSON.stringify([run.id, marks]);

export const trial = signal<Trial | undefined>(undefined);
let worker: Worker | undefined;

export function cancelTrial(): void {
  worker?.terminate();
  trial.value = undefined;
}

export async function startTrial(room: RoomClient, ticks: number): Promise<void> {
  const [model, { id }] = [room.model.value, room.run.value];
  const edition = editionOf(room.frame.value);
  const run: Run = await (await requestOfRoom(room.code, `runs/${id}`)).json();
  worker?.terminate();
  worker = new Worker(new URL('./luck-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<LuckReport>) => {
    trial.value = typeof data === 'number' ? { done: data } : { outcome: data, model, run: id, edition };
  };
  worker.onerror = () => {
    cancelTrial();
    complain('This browser could not run the seeds. Try reloading the page.');
  };
  worker.postMessage({ run, ticks } satisfies LuckRequest);
  trial.value = { done: 0 };
}
