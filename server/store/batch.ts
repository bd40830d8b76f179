import { setImmediate } from 'node:timers/promises';

/** Collects the jobs that arrive in one turn of the event loop, and runs them as one batch. */
export class Batch<Job, Result> {
  private open: { jobs: Job[]; results: Promise<Result[]> } | undefined;

  /** `doAll` returns one result for each job, in order. If it rejects, every job in the batch rejects. */
  constructor(private readonly doAll: (jobs: Job[]) => Promise<Result[]>) {}

  async add(job: Job): Promise<Result> {
    this.open ??= this.begin();
    const { jobs, results } = this.open;
    const place = jobs.push(job) - 1;
    return (await results)[place] as Result;
  }

  private begin(): { jobs: Job[]; results: Promise<Result[]> } {
    const jobs: Job[] = [];
    const results = setImmediate().then(() => {
      this.open = undefined;
      return this.doAll(jobs);
    });
    return { jobs, results };
  }
}
