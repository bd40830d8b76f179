// The operator's commands, `wildlife host` and `wildlife backup`. They open the store directly, even while a server
// runs.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { sql } from 'kysely';
import { encode } from '../../shared/engine/storage/encoding.ts';
import { keys } from '../../shared/engine/storage/records.ts';
import { canonicalCode, classOf } from '../../shared/protocol/codes.ts';
import { quoted } from '../../shared/text/wording.ts';
import { OperatorError } from '../operator-error.ts';
import { systemSecrets } from '../secrets.ts';
import { openStore, type StoreLocation } from '../store/open.ts';
import { createPrivateFile } from '../store/private-files.ts';
import { databaseFile } from '../store/schema.ts';
import { addressesOf, type Listening } from '../transport/addresses.ts';

const UNKNOWN_ADDRESS: Listening = { host: 'localhost', port: 3000, publicUrl: undefined };

export async function host(typed: string, location: StoreLocation): Promise<void> {
  checkExists(location);
  const store = await openStore(location, 'tool');
  try {
    const claim = await store.claimOn(classOf(canonicalCode(typed) ?? ''));
    if (!claim) throw new OperatorError('unknown-room', `There is no room ${quoted(typed)} in ${store.database.name}.`);
    const key = systemSecrets.newKey();
    // This may use the disk reserve, since a class that has lost its host needs a new one to free any space.
    await store.write(claim, [encode(keys.hostKeyHash, systemSecrets.hash(key))], { useReserve: true });
    const listening = await store.setting('listening');
    const [address] = addressesOf(listening ? JSON.parse(listening) : UNKNOWN_ADDRESS);
    process.stderr.write('Whoever opens this link is the host, so keep it private. Earlier links no longer work.\n');
    process.stdout.write(`${address}/r/${claim.classCode}#host=${key}\n`);
  } finally {
    await store.database.close();
  }
}

/** Copies the database without migrating it, so that a backup made before an upgrade still suits the old version. */
export async function backup(file: string, location: StoreLocation): Promise<void> {
  if (location.databaseUrl) throw new OperatorError('bad-parameter', 'Back PostgreSQL up with pg_dump.');
  if (existsSync(file))
    throw new OperatorError('bad-parameter', `${quoted(file, 200)} exists already. Choose another name.`);
  checkExists(location);
  const database = await (await import('../store/sqlite.ts')).openSqlite(location.dataDir, 'reader');
  // The copy is renamed only once it is complete, so that a failure leaves nothing that could pass for a backup.
  const partial = `${file}.${process.pid}.partial`;
  try {
    createPrivateFile(partial);
    await sql`vacuum into ${partial}`.execute(database.db);
    renameSync(partial, file);
    process.stderr.write(`Copied ${database.name} to ${file}.\n`);
  } catch (error) {
    for (const left of [partial, `${partial}-journal`].filter(existsSync)) rmSync(left);
    throw new OperatorError('store-failed', `Cannot write ${quoted(file, 200)}: ${(error as Error).message}.`);
  } finally {
    await database.close();
  }
}

function checkExists({ databaseUrl, dataDir }: StoreLocation): void {
  if (databaseUrl || existsSync(databaseFile(dataDir))) return;
  throw new OperatorError('not-found', `There are no rooms in ${dataDir}. Give the same --data-dir as the server.`);
}
