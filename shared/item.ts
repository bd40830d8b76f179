/** `list[index]` where the index is known to be in range, so that a miss is a bug and says so. */
export function item<T>(list: ArrayLike<T>, index: number): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return found;
}

/** `findLastIndex` and `findLast`, which the oldest browsers that the page runs in do not have. */
export function lastIndexWhere<T>(list: readonly T[], holds: (entry: T) => boolean): number {
  let index = list.length - 1;
  while (index >= 0 && !holds(list[index] as T)) index--;
  return index;
}

export function lastWhere<T>(list: readonly T[], holds: (entry: T) => boolean): T | undefined {
  return list[lastIndexWhere(list, holds)];
}
