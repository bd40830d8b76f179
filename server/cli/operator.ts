// What whoever runs the server can do from its machine, by opening its store beside it.
import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { canonicalCode, classOf } from '../../shared/protocol/codes.ts';
import { Refusal } from '../../shared/refusal.ts';
import { quoted } from '../../shared/wording.ts';
import { newHostKey } from '../classes/secrets.ts';
import { openStore, type StoreLocation } from '../store/open.ts';
import { databaseFile } from '../store/sqlite.ts';
import type { Store } from '../store/store.ts';
import { addressesOf, type Listening } from '../transport/addresses.ts';

const UNKNOWN_ADDRESS: Listening = { host: 'localhost', port: 3000, publicUrl: undefined };

export function host(typed: string, location: StoreLocation): Promise<void> {
  return withStore(location, async (store) => {
    const code = classOf(canonicalCode(typed) ?? '');
    if (!(await store.hasRoom(code)))
      throw new Refusal('unknown-room', `There is no room ${quoted(typed)} in ${store.engine.name}.`);
    const { key, hash } = newHostKey();
    await store.setHostKeyHash(code, hash);
    const listening = await store.setting('listening');
    const [address] = addressesOf(listening ? JSON.parse(listening) : UNKNOWN_ADDRESS);
    process.stderr.write('Whoever opens this link is the host, so keep it private. Earlier links no longer work.\n');
    process.stdout.write(`${address}/r/${code}#host=${key}\n`);
  });
}

export async function backup(file: string, location: StoreLocation): Promise<void> {
  if (location.databaseUrl) throw new Refusal('bad-parameter', 'Back PostgreSQL up with pg_dump.');
  if (existsSync(file)) throw new Refusal('bad-parameter', `${quoted(file, 200)} exists already. Choose another name.`);
  await withStore(location, async ({ engine }) => {
    await sql`vacuum into ${file}`.execute(engine.db).catch((error: Error) => {
      throw new Refusal('store-failed', `Cannot write ${quoted(file, 200)}: ${error.message}.`);
    });
    process.stderr.write(`Copied ${engine.name} to ${file}.\n`);
  });
}

async function withStore(location: StoreLocation, job: (store: Store) => Promise<void>): Promise<void> {
  if (!location.databaseUrl && !existsSync(databaseFile(location.dataDir))) {
    throw new Refusal(
      'not-found',
      `There are no rooms in ${location.dataDir}. Give the same --data-dir as the server.`,
    );
  }
  const store = await openStore(location, false);
  try {
    await job(store);
  } finally {
    await store.engine.close();
  }
}
