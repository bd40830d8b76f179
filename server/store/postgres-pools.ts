// These connection pools drop a connection that goes silent, as happens when a firewall forgets it or the database
// fails over. pg's own `query_timeout` fails the query but keeps the connection, so the next query hangs too.
import type { Socket } from 'node:net';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Queries, Tables } from './schema.ts';

const CONNECT_MS = 5000;
/** A connection that has been in use for this long counts as stalled, which the health check reports. */
const STALLED_MS = 2000;

export interface PoolOptions {
  connections: number;
  /** How long a connection in use may go without traffic before it is dropped. Zero means no limit. */
  silenceMs: number;
  /** How long the database lets a transaction sit idle with its locks. */
  idleTransactionMs: number;
}

/** pg records the id of each connection's backend process, though its types omit it. */
type Client = pg.PoolClient & { processID?: number };

/** Holds all of a server's connection pools. They are watched together, since one fault often silences them all. */
export class PostgresPools {
  private readonly idle = new Set<Client>();
  private readonly busySince = new Map<Client, number>();
  /** These are the backend process ids of dropped connections. Those processes may still hold locks. */
  private readonly abandoned = new Set<number | undefined>();

  constructor(private readonly url: string) {}

  open({ connections, silenceMs, idleTransactionMs }: PoolOptions): Queries {
    const pool = new pg.Pool({
      connectionString: this.url,
      max: connections,
      application_name: 'wildlife',
      connectionTimeoutMillis: CONNECT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: CONNECT_MS,
      idle_in_transaction_session_timeout: idleTransactionMs,
    });
    // A broken connection also fails its query, which handles it. An error event with no listener would end the
    // process.
    pool.on('error', () => undefined);
    pool.on('connect', (client) => client.on('error', () => undefined));
    pool.on('connect', (client) => socketOf(client).on('timeout', () => this.abandon(client)));
    pool.on('acquire', (client) => {
      this.idle.delete(client);
      this.busySince.set(client, performance.now());
      socketOf(client).setTimeout(silenceMs);
    });
    pool.on('release', (_error, client) => {
      socketOf(client).setTimeout(0);
      this.busySince.delete(client);
      this.idle.add(client);
    });
    pool.on('remove', (client) => this.idle.delete(client));
    const connect = async (): Promise<PostgresPoolClient> => {
      const client = await pool.connect();
      await this.terminateAbandoned(client);
      return client;
    };
    return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
  }

  isStalled(): boolean {
    return [...this.busySince.values()].some((since) => performance.now() - since > STALLED_MS);
  }

  /** Drops a silent connection and all idle ones, each of which could otherwise cost another timeout. */
  private abandon(client: Client): void {
    this.abandoned.add(client.processID);
    for (const lost of [client, ...this.idle]) socketOf(lost).destroy(new Error('The connection went silent'));
    this.idle.clear();
  }

  /** Ends the backend processes of dropped connections. No database timeout ends one that was cut off mid-statement. */
  private async terminateAbandoned(client: Client): Promise<void> {
    const processes = [...this.abandoned];
    if (processes.length === 0) return;
    try {
      await client.query(
        `select pg_terminate_backend(pid) from pg_stat_activity where pid = any($1) and pid <> pg_backend_pid()
          and usename = current_user and application_name = current_setting('application_name')`,
        [processes],
      );
    } catch (error) {
      // If the database refused, it would refuse again. If it did not answer, the next connection retries.
      if (!(error instanceof pg.DatabaseError)) return;
    }
    for (const id of processes) this.abandoned.delete(id);
  }
}

const socketOf = (client: Client): Socket => client.connection.stream as Socket;
