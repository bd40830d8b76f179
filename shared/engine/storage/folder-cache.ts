import type { ClassState } from './class-state.ts';

/** Memoises a function for each class. It is called again only after a record in `folder` has changed. */
export function cachedUntilChanged<T>(folder: string, compute: (state: ClassState) => T): (state: ClassState) => T {
  const cache = new WeakMap<ClassState, { version: number; value: T }>();
  return (state) => {
    const version = state.versionOf(folder);
    const cached = cache.get(state);
    if (cached?.version === version) return cached.value;
    const value = compute(state);
    cache.set(state, { version, value });
    return value;
  };
}
