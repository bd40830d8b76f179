let prepare: (() => Promise<unknown>) | undefined;
let prepared: Promise<unknown> | undefined;

/** Sets a job that must be done before any lazily loaded component's code runs. */
export function beforeLazyCode(job: () => Promise<unknown>): void {
  prepare = job;
}

export async function readyForLazyCode(): Promise<void> {
  prepared ??= prepare?.();
  await prepared;
}
