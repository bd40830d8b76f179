import type { Motion } from '../../shared/models/scene.ts';
import type { Act, Trip } from './choreography.ts';
import type { Snapshot } from './snapshot.ts';

/** The latest step as seen from a board several ticks before it: each piece glides from where it was last shown. */
export function glideFrom({ pieces, size, wraps }: Snapshot, latest: Motion): Act {
  const shownAt = new Map<number | undefined, number>();
  pieces.forEach((piece, square) => {
    if (piece?.id !== undefined) shownAt.set(piece.id, square);
  });
  const shortest = (gap: number): number => (wraps ? gap - Math.round(gap / size) * size : gap);
  const journeys = latest.journeys.map((journey): Trip => {
    const from = shownAt.get(journey.piece.id);
    if (from === undefined) return { ...journey, gait: 'glide', found: true };
    shownAt.delete(journey.piece.id);
    const rows = shortest(Math.floor(journey.from / size) + journey.by.rows - Math.floor(from / size));
    const cols = shortest((journey.from % size) + journey.by.cols - (from % size));
    return { ...journey, from, by: { rows, cols }, gait: 'glide' };
  });
  for (const from of shownAt.values()) {
    const piece = pieces[from];
    if (piece) journeys.push({ piece, from, by: { rows: 0, cols: 0 }, gait: 'glide', lost: true });
  }
  return { journeys, births: latest.births };
}
