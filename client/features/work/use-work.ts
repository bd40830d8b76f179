import { useEffect, useState } from 'preact/hooks';
import type { Work } from '../../../shared/protocol/lesson-view.ts';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';

/** Fetches are throttled to this interval, since a whole class may answer at once. */
const FETCH_EVERY_MS = 400;

/** Fetches the work that this screen may read, in this room's assignment or another, and keeps it up to date. */
export function useWork(assignment?: number): { data?: Work; fault?: string } {
  const { workVersion, people, questions, answers, classroom, you, catchUps } = useRoom().view.value;
  const latest = JSON.stringify([
    workVersion ?? [questions.map(({ id, state }) => [id, state]), Object.values(answers).map(({ at }) => at)],
    people.map(({ id, name }) => id + name),
    classroom.removed,
    you.id,
    catchUps,
  ]);
  const [version, setVersion] = useState(latest);
  useEffect(() => {
    if (version !== latest) setTimeout(() => setVersion(latest), FETCH_EVERY_MS);
  }, [version, version === latest]);
  return useFetched<Work>(assignment ? `work?assignment=${assignment}` : 'work', version);
}
