// A link to a run has a random token, so its holder learns nothing of the class and cannot join it.

import { Refusal } from '../../../refusal.ts';
import type { RunFile } from '../../../runs/file.ts';
import type { Environment } from '../../core/environment.ts';
import { firstLease } from '../../core/ownership.ts';
import { ClassState } from '../../storage/class-state.ts';
import { keys } from '../../storage/records.ts';
import { readRun } from '../../timeline/lineage.ts';
import { cutToExtent, type Extent } from './reports.ts';

/** Twenty characters of a key are 120 bits, which nobody can guess, and still fit under a snapshot. */
const TOKEN_LENGTH = 20;
const TOKEN = new RegExp(`^[\\w-]{${TOKEN_LENGTH}}$`);

export const newLinkToken = ({ secrets }: Environment): string => secrets.hash(secrets.newKey()).slice(0, TOKEN_LENGTH);

/** Returns a linked run's file. It only reads the store, so any server of a cluster can answer without the lease. */
export async function linkedRunFile(env: Environment, token: string, extent: Extent): Promise<RunFile> {
  const gone = new Refusal('not-found', 'refused.unknownLink');
  const code = TOKEN.test(token) ? await env.store.classWithLink(keys.link(token)) : undefined;
  if (code === undefined) throw gone;
  const state = new ClassState(env, firstLease(code));
  // A class that is being deleted still has its records for a moment.
  await state.load().catch((error: unknown) => {
    throw error instanceof Refusal && error.code === 'unknown-room' ? gone : error;
  });
  const run = await state.read(keys.link(token));
  const record = run && state.get(keys.run(run));
  if (record?.linkToken !== token) throw gone;
  return cutToExtent(await readRun(state, record), record.head, extent);
}
