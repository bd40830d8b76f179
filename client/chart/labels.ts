// Places labels on a chart so that none overlaps another.

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

/** Gives each label the first of its candidate places that is free, or none if they are all taken. */
export function placeLabels(
  candidates: readonly Rectangle[][],
  taken: readonly Rectangle[] = [],
): (Rectangle | undefined)[] {
  const placed = [...taken];
  return candidates.map((places) => {
    const free = places.find((place) => !placed.some((other) => overlap(place, other)));
    if (free) placed.push(free);
    return free;
  });
}

/** Moves ascending positions apart until they are `gap` from each other, and keeps them from `least` to `most`. */
export function spreadOut(positions: readonly number[], gap: number, least: number, most: number): number[] {
  let floor = least;
  const pushed = positions.map((position) => {
    const place = Math.max(position, floor);
    floor = place + gap;
    return place;
  });
  return pushed.map((place, at) => Math.min(place, most - gap * (pushed.length - 1 - at)));
}
