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

/** The first place below `length` at which `isBefore` is false, or `length`. It must be true up to some place, and false after. */
export function binarySearch(length: number, isBefore: (place: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
