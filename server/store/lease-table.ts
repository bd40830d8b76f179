import { type RawBuilder, sql } from 'kysely';
import type { Claim } from '../../shared/engine/storage/store.ts';
import type { SqlStore } from './sql-store.ts';

/** Reads and writes the leases that say which server owns each class. Expiry is judged by the database's clock. */
export class LeaseTable {
  constructor(
    private readonly store: SqlStore,
    private readonly owner: string,
    private readonly leaseMs: number,
  ) {}

  /**
   * Takes a class's lease, unless another server holds it, and returns the new fencing token. Otherwise it asks that
   * server to hand the class over, and returns undefined.
   */
  take(classCode: string): Promise<number | undefined> {
    const { owner, store } = this;
    const { now } = store.database;
    const until = this.until();
    return store.transaction(async (db) => {
      const taken = await db
        .insertInto('leases')
        .values({ class: classCode, owner, fence: 1, owned_until: until, wanted_until: 0 })
        .onConflict((conflict) =>
          conflict
            .column('class')
            .doUpdateSet((eb) => ({ owner, owned_until: until, wanted_until: 0, fence: eb('leases.fence', '+', 1) }))
            .where((eb) => eb.or([eb('leases.owned_until', '<', now), eb('leases.owner', '=', owner)])),
        )
        .returning('fence')
        .executeTakeFirst();
      // Storing the new fencing token waits for any write that the old owner has under way, and fails its later ones.
      if (taken) await db.updateTable('classes').set(taken).where('code', '=', classCode).execute();
      else await db.updateTable('leases').set({ wanted_until: until }).where('class', '=', classCode).execute();
      return taken?.fence;
    });
  }

  /** Renews this owner's leases on these classes, including expired ones that no other server has taken. */
  async renew(classCodes: readonly string[]): Promise<(Claim & { wanted: boolean })[]> {
    const { now, heartbeat } = this.store.database;
    const rows = await heartbeat
      .updateTable('leases')
      .set({ owned_until: this.until() })
      .where('owner', '=', this.owner)
      .where('class', 'in', classCodes)
      .returning(['class', 'fence', 'wanted_until', now.as('now')])
      .execute();
    return rows.map((row) => ({ classCode: row.class, fence: row.fence, wanted: row.wanted_until > row.now }));
  }

  async release({ classCode, fence }: Claim): Promise<void> {
    await this.store.transaction((db) =>
      db
        .updateTable('leases')
        .set({ owner: '', owned_until: 0 })
        .where('class', '=', classCode)
        .where('fence', '=', fence)
        .execute(),
    );
  }

  private until(): RawBuilder<number> {
    return sql<number>`${this.store.database.now} + ${this.leaseMs}`;
  }
}
