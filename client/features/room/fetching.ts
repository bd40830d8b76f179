import { useEffect, useState } from 'preact/hooks';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { lineupOf } from '../../../shared/models/lookup.ts';
import type { Model } from '../../../shared/models/model.ts';
import type { RunListing } from '../../../shared/protocol/view.ts';
import type { Run } from '../../../shared/runs/run.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { stemOf } from '../../controls/file-name.ts';
import { save } from '../../controls/save.ts';
import { attempt, reasonFor } from '../../controls/toasts.tsx';
import { type RoomClient, useRoom } from './room-client.ts';

/** Fetches JSON from one of this room's routes, and again when `version` changes or the connection comes back. */
export function useFetched<T>(path: string, version: unknown): { data?: T; fault?: string } {
  const { code, live } = useRoom();
  const [state, setState] = useState<{ data?: T; fault?: string }>({});
  useEffect(() => {
    if (!live.value) return undefined;
    const fetching = new AbortController();
    requestOfRoom(code, path, { signal: fetching.signal })
      .then(async (response) => setState({ data: await response.json() }))
      .catch(
        (error: unknown) => fetching.signal.aborted || setState(({ data }) => ({ data, fault: reasonFor(error) })),
      );
    return () => fetching.abort();
  }, [path, version, live.value]);
  return state.data || live.value ? state : { fault: t('room.listLoadsWhenOnline') };
}

export function useRuns(): { runs: RunListing[]; fault?: string } {
  const { data: runs = [], fault } = useFetched<RunListing[]>('runs', useRoom().view.value.status.runsVersion);
  return { runs, fault };
}

/** Whether a run has this model's species, so that their lines can be laid over one another. */
export const isComparable = (run: RunListing, model: Model): boolean =>
  run.model === model.id && (!run.world || run.world.lineup === lineupOf(model));

export function download({ code }: RoomClient, path: string, name: Promise<string>): Promise<void> {
  return attempt(async () => save(await name, await (await requestOfRoom(code, path)).blob()));
}

/** Starts a lesson in a room. With `asEdit`, it updates the lesson that the room already has. */
export function putLesson(code: string, lesson: Lesson, asEdit = false): Promise<Response> {
  return requestOfRoom(code, asEdit ? 'lesson.json?edited' : 'lesson.json', {
    method: 'PUT',
    body: JSON.stringify(lesson),
  });
}

export async function fetchRun(code: string, run: number): Promise<Run> {
  return (await requestOfRoom(code, `runs/${run}`)).json();
}

/** Returns a name like `wildlife-CODE-run-3-no-foxes-tick-20.png`, without the run's name if that cannot be fetched. */
export async function downloadName({ code, live }: RoomClient, run: number, ending: string): Promise<string> {
  const listing = async (): Promise<RunListing[]> => (await requestOfRoom(code, 'runs')).json();
  const runs = live.value ? await listing().catch(() => []) : [];
  return stemOf([code, 'run', String(run), runs.find(({ id }) => id === run)?.name ?? null]) + ending;
}
