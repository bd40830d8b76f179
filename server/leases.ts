import { randomUUID } from 'node:crypto';
import type { Lease, LeaseEvents, Ownership } from '../shared/engine/core/ownership.ts';
import { type Cancel, type Clock, sleep } from '../shared/engine/scheduling/clock.ts';
import { LeaseLost } from '../shared/engine/storage/store.ts';
import { LeaseTable } from './store/lease-table.ts';
import type { SqlStore } from './store/sql-store.ts';

/**
 * A lease expires this long after its last renewal, which frees a dead server's classes. The proxy's timeouts are sized
 * to match.
 */
const LEASE_MS = 4000;
const RENEW_MS = 1000;
/** An owner treats its lease as expired this long before the database would grant it to another server. */
const MARGIN_MS = 500;
const POLL_MS = 200;

interface Holding {
  fence: number;
  until: number;
  events: LeaseEvents;
}

/** Decides which of several servers owns each class, using short leases in their shared database. */
export class Leases implements Ownership {
  private readonly table: LeaseTable;
  private readonly holdings = new Map<string, Holding>();
  private cancel: Cancel;
  private renewing = false;

  constructor(
    store: SqlStore,
    private readonly clock: Clock,
  ) {
    this.table = new LeaseTable(store, randomUUID(), LEASE_MS);
    this.cancel = clock.after(RENEW_MS, () => this.heartbeat());
  }

  /** Acquires a class's lease, waiting for a live owner to hand it over or for a dead owner's lease to expire. */
  async take(classCode: string, events: LeaseEvents): Promise<Lease> {
    const { clock, table, holdings } = this;
    for (const deadline = clock.now() + LEASE_MS + MARGIN_MS; clock.now() < deadline; ) {
      const until = clock.now() + LEASE_MS - MARGIN_MS;
      const fence = await table.take(classCode);
      if (fence === undefined) {
        await sleep(clock, POLL_MS);
        continue;
      }
      const holding = { fence, until, events };
      holdings.set(classCode, holding);
      return {
        classCode,
        fence,
        held: () => clock.now() < holding.until,
        async release(): Promise<void> {
          holdings.delete(classCode);
          holding.until = 0;
          // If the release fails, the lease expires by itself.
          await table.release({ classCode, fence }).catch(() => undefined);
        },
      };
    }
    throw new LeaseLost();
  }

  close(): void {
    this.cancel();
  }

  private heartbeat(): void {
    this.cancel = this.clock.after(RENEW_MS, () => this.heartbeat());
    for (const { until, events } of this.holdings.values()) if (this.clock.now() >= until) events.doubted();
    if (this.renewing || this.holdings.size === 0) return;
    this.renewing = true;
    // A failed renewal needs no handling: the leases expire, and later heartbeats report that.
    void this.renew()
      .catch(() => undefined)
      .then(() => {
        this.renewing = false;
      });
  }

  private async renew(): Promise<void> {
    const asked = [...this.holdings];
    const until = this.clock.now() + LEASE_MS - MARGIN_MS;
    const rows = await this.table.renew(asked.map(([classCode]) => classCode));
    const renewed = new Map(rows.map((row) => [row.classCode, row]));
    for (const [classCode, holding] of asked) {
      if (this.holdings.get(classCode) !== holding) continue;
      const row = renewed.get(classCode);
      holding.until = row?.fence === holding.fence ? until : 0;
      if (holding.until === 0 || row?.wanted) holding.events.ended();
    }
  }
}
