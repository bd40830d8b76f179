// Runs many trials in Web Workers, for an experiment or for "Was it luck?". A batch lives outside those panels, so that
// it keeps running, and keeps its results, while other tools are used.

import { type Signal, signal } from '@preact/signals';
import { item } from '../../../shared/item.ts';
import type { Task, Trial } from '../../../shared/runs/trial.ts';
import { t } from '../../../shared/text/message.ts';
import { showError } from '../../controls/toasts.tsx';
import { roomSignal } from '../room/room-signal.ts';
import type { Timed } from './trial-worker.ts';
import TrialWorker from './trial-worker.ts?worker';

/** The number of Web Workers. One core is left for the board, if there are more than two. */
const WORKERS = Math.min(
  4,
  Math.max(Math.min(2, navigator.hardwareConcurrency || 2), (navigator.hardwareConcurrency || 2) - 1),
);

/** A batch is timed beforehand on this many ticks of its first run and its last. */
const TRIAL_TICKS = 30;
/** A batch expected to outlast `LONG_MS` asks before it starts, and one beyond `TOO_LONG_MS` does not start. */
const [LONG_MS, TOO_LONG_MS] = [30_000, 15 * 60_000];
const SHOW_EVERY_MS = 150;

export type Stage = 'timing' | 'long' | 'too-long' | 'running' | 'done';

export interface Progress<About> {
  about: About;
  tasks: readonly Task[];
  /** The result of each task, which is undefined until that task is done. */
  trials: readonly (Trial | undefined)[];
  stage: Stage;
  expectedMs: number;
}

export const isUnderWay = ({ stage }: Progress<unknown>): boolean => stage === 'timing' || stage === 'running';

export class Batch<About> {
  readonly progress = signal<Progress<About> | undefined>(undefined);
  private workers: Worker[] = [];

  /** `finished` is the last completed batch, which is shown again if a later one is cancelled. */
  constructor(
    private finished?: Progress<About>,
    private readonly onDone?: (progress: Progress<About>) => void,
  ) {
    this.progress.value = finished;
  }

  async start(about: About, tasks: readonly Task[]): Promise<void> {
    this.cancel();
    const progress = { about, tasks, trials: [], expectedMs: 0 };
    this.progress.value = { ...progress, stage: 'timing' };
    this.workers = Array.from({ length: WORKERS }, () => this.newWorker());
    let msPerTick = 0;
    for (const task of [item(tasks, 0), item(tasks, tasks.length - 1)]) {
      const ticks = Math.min(task.ticks, TRIAL_TICKS);
      // The first timing is slow, while the JIT compiler warms up.
      const first = await ask(item(this.workers, 0), { run: task.run, ticks });
      const { ms } = first.ms > 1000 ? first : await ask(item(this.workers, 0), { run: task.run, ticks });
      msPerTick += ms / (ticks + 1) / 2;
    }
    const expectedMs = (msPerTick * tasks.length * (item(tasks, 0).ticks + 1)) / WORKERS;
    this.progress.value = { ...progress, expectedMs, stage: expectedMs > TOO_LONG_MS ? 'too-long' : 'long' };
    if (expectedMs <= LONG_MS) await this.go();
    else if (expectedMs > TOO_LONG_MS) this.stopWorkers();
  }

  /** Goes on with a batch that an earlier page began, from the trials that it had finished. */
  resume(progress: Progress<About>): Promise<void> {
    if (progress.trials.length === 0) return this.start(progress.about, progress.tasks);
    this.workers = Array.from({ length: WORKERS }, () => this.newWorker());
    this.progress.value = { ...progress, stage: 'long' };
    return this.go();
  }

  async go(): Promise<void> {
    const progress = this.progress.peek();
    if (progress?.stage !== 'long') return;
    const { tasks } = progress;
    const trials = tasks.map((_, at) => progress.trials[at] ?? undefined);
    // The tasks run seed by seed, so that the results for every setting fill in together.
    const waiting = [...tasks.keys()]
      .filter((at) => !trials[at])
      .sort((a, b) => item(tasks, b).run.seed - item(tasks, a).run.seed);
    let shownAt = 0;
    const show = (stage: Stage): void => {
      shownAt = performance.now();
      this.progress.value = { ...progress, trials: [...trials], stage };
    };
    show('running');
    const work = async (worker: Worker): Promise<void> => {
      for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
        trials[next] = (await ask(worker, item(tasks, next))).trial;
        if (performance.now() - shownAt > SHOW_EVERY_MS) show('running');
      }
    };
    await Promise.all(this.workers.map(work));
    this.stopWorkers();
    show('done');
    this.finished = { ...progress, trials, stage: 'done' };
    this.onDone?.(this.finished);
  }

  cancel(): void {
    this.stopWorkers();
    this.progress.value = this.finished;
  }

  private stopWorkers(): void {
    for (const worker of this.workers.splice(0)) {
      worker.onmessage = null;
      worker.terminate();
    }
  }

  private newWorker(): Worker {
    const worker = new TrialWorker();
    worker.onerror = () => {
      this.cancel();
      showError(t('experiment.cannotRun'));
    };
    return worker;
  }
}

/** Makes a batch that outlasts its panel, and is cancelled and replaced on leaving the room. */
export function roomBatch<About>(): Signal<Batch<About>> {
  return roomSignal(
    () => new Batch<About>(),
    (batch) => batch.cancel(),
  );
}

/** Runs a task in a worker. The promise never resolves if the worker is stopped, which halts the caller too. */
function ask(worker: Worker, task: Task): Promise<Timed> {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Timed>) => resolve(data);
    worker.postMessage(task);
  });
}
