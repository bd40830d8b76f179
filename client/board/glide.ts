import type { Motion } from '../../shared/models/scene.ts';
import type { BoardPicture } from './board-picture.ts';
import type { Act, Trip } from './choreography.ts';

/** Adapts the latest step for a screen that skipped ticks: each piece glides from where it was last shown. */
export function glideFrom({ crowd, size, wraps }: BoardPicture, latest: Motion): Act {
  const shown = new Map(crowd.map((placed) => [placed.piece.id, placed]));
  const shortest = (gap: number): number => (wraps ? gap - Math.round(gap / size) * size : gap);
  const journeys = latest.journeys.map((journey): Trip => {
    const from = shown.get(journey.piece.id)?.square;
    if (from === undefined) return { ...journey, gait: 'glide', found: true };
    shown.delete(journey.piece.id);
    const rows = shortest(Math.floor(journey.from / size) + journey.by.rows - Math.floor(from / size));
    const cols = shortest((journey.from % size) + journey.by.cols - (from % size));
    return { ...journey, from, by: { rows, cols }, gait: 'glide' };
  });
  for (const { piece, square: from } of shown.values()) {
    journeys.push({ piece, from, by: { rows: 0, cols: 0 }, gait: 'glide', lost: true });
  }
  return { journeys, births: latest.births };
}
