import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Queries } from './schema.ts';

/**
 * Caches one database's most frequent queries in compiled form. Kysely takes longer to build them than SQLite to run.
 */
export class QueryCache {
  private readonly built = new Map<string, CompiledQuery>();

  /** Runs a query, calling `build` only once for each name. `parameters` replace the query's own, in the same order. */
  run(db: Queries, name: string, parameters: unknown[], build: () => Compilable): Promise<QueryResult<unknown>> {
    const query = this.built.get(name) ?? build().compile();
    this.built.set(name, query);
    return db.executeQuery({ ...query, parameters });
  }
}
