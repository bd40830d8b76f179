// The operator's commands. They open the store directly, even while a server runs.

import { existsSync, renameSync, rmSync } from 'node:fs';
import { sql } from 'kysely';
import { encode } from '../../shared/engine/storage/encoding.ts';
import { keys } from '../../shared/engine/storage/records.ts';
import type { Claim } from '../../shared/engine/storage/store.ts';
import { canonicalCode, classOf } from '../../shared/protocol/codes.ts';
import { quoted } from '../../shared/text/wording.ts';
import { OperatorError } from '../operator-error.ts';
import { systemSecrets } from '../secrets.ts';
import { openStore, type StoreLocation } from '../store/open.ts';
import { createPrivateFile } from '../store/private-files.ts';
import { databaseFile } from '../store/schema.ts';
import type { SqlStore } from '../store/sql-store.ts';
import { addressesOf, type Listening } from '../transport/addresses.ts';

const UNKNOWN_ADDRESS: Listening = { host: 'localhost', port: 3000, publicUrl: undefined };

/** Opens the store for one job. Unless `mayCreate` is set, a data folder that has no database is refused. */
export async function withStore(
  location: StoreLocation,
  job: (store: SqlStore) => Promise<void>,
  mayCreate = false,
): Promise<void> {
  if (!mayCreate) checkExists(location);
  const store = await openStore(location, 'tool');
  await job(store).finally(() => store.database.close());
}

export async function claimOnClass(store: SqlStore, typed: string): Promise<Claim> {
  const claim = await store.claimOn(classOf(canonicalCode(typed) ?? ''));
  if (!claim) throw new OperatorError('unknown-room', `There is no room ${quoted(typed)} in ${store.database.name}.`);
  return claim;
}

/** Returns the address at which the store's server was last reached. */
export async function addressOf(store: SqlStore): Promise<string> {
  const listening = await store.setting('listening');
  return addressesOf(listening ? JSON.parse(listening) : UNKNOWN_ADDRESS)[0] ?? '';
}

export function host(typed: string, location: StoreLocation): Promise<void> {
  return withStore(location, async (store) => {
    const claim = await claimOnClass(store, typed);
    const key = systemSecrets.newKey();
    // This may use the disk reserve, since a class that has lost its host needs a new one to free any space.
    await store.write(claim, [encode(keys.hostKeyHash, systemSecrets.hash(key))], { useReserve: true });
    process.stderr.write('Whoever opens this link is the host, so keep it private. Earlier links no longer work.\n');
    process.stdout.write(`${await addressOf(store)}/r/${claim.classCode}#host=${key}\n`);
  });
}

/** Copies the database without migrating it, so that a backup made before an upgrade still suits the old version. */
export async function backup(file: string, location: StoreLocation): Promise<void> {
  if (location.databaseUrl) throw new OperatorError('bad-parameter', 'Back PostgreSQL up with pg_dump.');
  checkNewFile(file);
  checkExists(location);
  const database = await (await import('../store/sqlite.ts')).openSqlite(location.dataDir, 'reader');
  await writeWhole(file, (partial) => sql`vacuum into ${partial}`.execute(database.db)).finally(() => database.close());
  process.stderr.write(`Copied ${database.name} to ${file}.\n`);
}

export function checkNewFile(file: string): void {
  if (existsSync(file))
    throw new OperatorError('bad-parameter', `${quoted(file, 200)} exists already. Choose another name.`);
}

/** Writes a private file under another name and then renames it, so that a failure leaves nothing that could pass for it. */
export async function writeWhole(file: string, fill: (partial: string) => Promise<unknown>): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    createPrivateFile(partial);
    await fill(partial);
    renameSync(partial, file);
  } catch (error) {
    for (const left of [partial, `${partial}-journal`].filter(existsSync)) rmSync(left);
    throw new OperatorError('store-failed', `Cannot write ${quoted(file, 200)}: ${(error as Error).message}.`);
  }
}

function checkExists(location: StoreLocation): void {
  if (location.databaseUrl || existsSync(databaseFile(location.dataDir))) return;
  throw new OperatorError(
    'not-found',
    `There are no rooms in ${location.dataDir}. Give the same --data-dir as the server.`,
  );
}
