import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Queries } from './schema.ts';

/** For one database's most frequent queries, which take Kysely longer to build than SQLite to run. */
export class QueryCache {
  private readonly built = new Map<string, CompiledQuery>();

  /** `build` is called once for each name. `parameters` stand in for those of its query, in their order. */
  run(db: Queries, name: string, parameters: unknown[], build: () => Compilable): Promise<QueryResult<unknown>> {
    const query = this.built.get(name) ?? build().compile();
    this.built.set(name, query);
    return db.executeQuery({ ...query, parameters });
  }
}
