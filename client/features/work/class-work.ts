// Keeps the whole class's work on a host's screen. After the first fetch, it asks only for what has changed.

import { useEffect, useRef, useState } from 'preact/hooks';
import type { Activity, StudentsWork, Work, WorkUpdate } from '../../../shared/protocol/lesson-view.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { reasonFor } from '../../controls/toasts.tsx';
import { useRoom } from '../room/room-client.ts';

/** Fetches are at least this far apart, since a whole class may answer at once. */
const FETCH_EVERY_MS = 400;
const RETRY_MS = 3000;

export interface StudentAtWork extends StudentsWork, Omit<Activity, 'quietMs'> {
  /** When the student last did anything, by this device's clock. */
  activeAt: number;
}

export interface ClassWork extends Work {
  students: StudentAtWork[];
  version: string;
}

export function withUpdate(
  known: ClassWork | undefined,
  { version, outline, students }: WorkUpdate,
  now: number,
): ClassWork | undefined {
  const changed = students.map(({ quietMs, ...student }) => ({ ...student, activeAt: now - quietMs }));
  if (outline) return { ...outline, version, students: changed };
  return (
    known && {
      ...known,
      version,
      students: known.students.map((old) => changed.find(({ id }) => id === old.id) ?? old),
    }
  );
}

export function useClassWork(assignment?: number): { data?: ClassWork; fault?: string } {
  const { code, view, live } = useRoom();
  const { workVersion, people, classroom, lesson } = view.value;
  const [state, setState] = useState<{ data?: ClassWork; fault?: string }>({});
  const refresh = useRef<() => void>(() => undefined);
  useEffect(() => {
    if (!live.value) return undefined;
    const fetching = new AbortController();
    let known: ClassWork | undefined;
    let [isStale, isBusy] = [false, false];
    const fetchUpdate = async (): Promise<void> => {
      const query = new URLSearchParams({
        since: known?.version ?? '',
        ...(assignment && { assignment: String(assignment) }),
      });
      const response = await requestOfRoom(code, `work-update?${query}`, { signal: fetching.signal });
      known = withUpdate(known, await response.json(), Date.now());
      setState({ data: known });
    };
    const keepUp = async (): Promise<void> => {
      isStale = true;
      if (isBusy) return;
      for (isBusy = true; isStale && !fetching.signal.aborted; ) {
        isStale = false;
        const wait = await fetchUpdate().then(
          () => FETCH_EVERY_MS,
          (error: unknown) => {
            if (!fetching.signal.aborted) setState({ data: known, fault: reasonFor(error) });
            isStale = true;
            return RETRY_MS;
          },
        );
        await new Promise((resume) => setTimeout(resume, wait));
      }
      isBusy = false;
    };
    refresh.current = () => void keepUp();
    return () => fetching.abort();
  }, [assignment, live.value]);
  const names = people.map(({ id, name }) => id + name).join();
  useEffect(
    () => refresh.current(),
    [assignment, live.value, workVersion, names, classroom.namesVersion, lesson?.step],
  );
  return state.data || live.value ? state : { fault: t('room.listLoadsWhenOnline') };
}
