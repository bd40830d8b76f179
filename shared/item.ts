/** Returns `list[index]` for an index that should be in range. A miss is a bug, so it throws. */
export function item<T>(list: ArrayLike<T>, index: number): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return found;
}

/** Stands in for `findLastIndex`, as `lastWhere` does for `findLast`. The oldest supported browsers have neither. */
export function lastIndexWhere<T>(list: readonly T[], holds: (entry: T) => boolean): number {
  let index = list.length - 1;
  while (index >= 0 && !holds(list[index] as T)) index--;
  return index;
}

export function lastWhere<T>(list: readonly T[], holds: (entry: T) => boolean): T | undefined {
  return list[lastIndexWhere(list, holds)];
}

/** Returns the first index at which `isBefore` is false, or `length`. It must be false for all later ones too. */
export function binarySearch(length: number, isBefore: (place: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
