import type { Work } from '../../../shared/protocol/lesson-view.ts';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';

/** Fetches a student's own work, in this room's assignment or another, and keeps it up to date. */
export function useOwnWork(assignment?: number): { data?: Work; fault?: string } {
  const { questions, answers, you, student, catchUps, returned } = useRoom().view.value;
  const version = JSON.stringify([
    questions.map(({ id, state }) => [id, state]),
    Object.values(answers).map(({ at }) => at),
    you.id,
    student?.name,
    catchUps,
    returned,
    useRoom().answersSent.value,
  ]);
  return useFetched<Work>(assignment ? `work?assignment=${assignment}` : 'work', version);
}
