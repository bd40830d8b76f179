// Opens the teacher's page in this computer's browser, for `wildlife serve --open`.

import { setTimeout } from 'node:timers/promises';
import open from 'open';

const LONGEST_WAIT_MS = 2000;
/** A server that was started a moment ago answers 503 until it is ready, so it is asked again this many times. */
const [RETRIES, RETRY_MS] = [40, 250];

export async function openTeachersPage(address: string): Promise<void> {
  const url = `${address}/teacher`;
  const tell = (): void => void process.stderr.write(`wildlife: No browser could be opened. Go to ${url}\n`);
  await open(url).then((browser) => browser.on('error', tell), tell);
}

/** Whether a Wildlife that was started for this laptop already answers at an address. */
export async function isRunningAt(address: string, retries = RETRIES): Promise<boolean> {
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  const response = await fetch(`${address}/api/laptop`, { signal }).catch(() => undefined);
  if (response?.status === 503 && retries > 0) return isRunningAt(address, await setTimeout(RETRY_MS, retries - 1));
  const status = await response?.json().catch(() => undefined);
  return typeof status === 'object' && status !== null && 'arrivals' in status;
}
