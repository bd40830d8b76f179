import type { Claim } from './records.ts';
import type { Store } from './store.ts';

/** Who owns each class, by the database's clock. */
export class LeaseTable {
  constructor(
    private readonly store: Store,
    private readonly owner: string,
    private readonly leaseMs: number,
  ) {}

  /** Takes a class that nobody holds and returns the new fence. Otherwise asks its owner to hand it over. */
  take(classCode: string): Promise<number | undefined> {
    const { now } = this.store.engine;
    return this.store.query(async (db) => {
      const taken = await db
        .updateTable('classes')
        .set((eb) => ({
          owner: this.owner,
          owned_until: eb(now, '+', this.leaseMs),
          wanted_until: 0,
          fence: eb('fence', '+', 1),
        }))
        .where('code', '=', classCode)
        .where((eb) => eb.or([eb('owned_until', '<', now), eb('owner', '=', this.owner)]))
        .returning('fence')
        .executeTakeFirst();
      if (taken) return taken.fence;
      await db
        .updateTable('classes')
        .set((eb) => ({ wanted_until: eb(now, '+', this.leaseMs) }))
        .where('code', '=', classCode)
        .execute();
      return undefined;
    });
  }

  /** Extends this owner's leases on these classes, lapsed ones too if nobody has taken them. */
  renew(classCodes: readonly string[]): Promise<(Claim & { wanted: boolean })[]> {
    const { now } = this.store.engine;
    return this.store.query(async (db) => {
      const rows = await db
        .updateTable('classes')
        .set((eb) => ({ owned_until: eb(now, '+', this.leaseMs) }))
        .where('owner', '=', this.owner)
        .where('code', 'in', classCodes)
        .returning(['code', 'fence', 'wanted_until', now.as('now')])
        .execute();
      return rows.map((row) => ({ classCode: row.code, fence: row.fence, wanted: row.wanted_until > row.now }));
    });
  }

  async release({ classCode, fence }: Claim): Promise<void> {
    await this.store.query((db) =>
      db
        .updateTable('classes')
        .set({ owner: null, owned_until: 0 })
        .where('code', '=', classCode)
        .where('fence', '=', fence)
        .execute(),
    );
  }
}
