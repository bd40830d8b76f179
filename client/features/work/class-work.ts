// Keeps the whole class's work on a host's screen. After the first fetch, it asks only for what has changed.

import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Activity, StudentsWork, Work, WorkUpdate } from '../../../shared/protocol/lesson-view.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { recall, remember } from '../../connection/memory.ts';
import { readMemory } from '../../controls/remembered.ts';
import { reasonFor } from '../../controls/toasts.tsx';
import { type RoomClient, useRoom } from '../room/room-client.ts';

/** Fetches are at least this far apart, since a whole class may answer at once. */
const FETCH_EVERY_MS = 400;
const RETRY_MS = 3000;
/** The server does not announce a student's activity on a board, so it is polled this often. */
const RECHECK_MS = 15_000;

export interface StudentAtWork extends StudentsWork, Omit<Activity, 'quietMs'> {
  /** When the student last did anything, by this device's clock. */
  activeAt: number;
}

export interface ClassWork extends Work {
  students: StudentAtWork[];
  version: string;
}

function withUpdate(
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
      students: known.students.map((old) => {
        const now = changed.find(({ id }) => id === old.id);
        return now
          ? { ...now, answers: { ...old.answers, ...now.answers }, marks: { ...old.marks, ...now.marks } }
          : old;
      }),
    }
  );
}

/** Fetches one assignment's work, for all the panels that show it. */
class Subscription {
  readonly state = signal<{ data?: ClassWork; fault?: string }>({});
  users = 0;
  private isStale = false;
  private isBusy = false;

  constructor(
    private readonly room: RoomClient,
    private readonly assignment: number | undefined,
  ) {}

  async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.isStale && this.users > 0 && this.room.live.peek()) {
      this.isStale = false;
      const wait = await this.fetchUpdate().then(
        () => FETCH_EVERY_MS,
        (error: unknown) => {
          this.state.value = { data: this.state.peek().data, fault: reasonFor(error) };
          this.isStale = true;
          return RETRY_MS;
        },
      );
      await new Promise((resume) => setTimeout(resume, wait));
    }
    this.isBusy = false;
  }

  private async fetchUpdate(): Promise<void> {
    const { data } = this.state.peek();
    const query = `since=${data?.version ?? ''}${this.assignment ? `&assignment=${this.assignment}` : ''}`;
    const response = await requestOfRoom(this.room.code, `work-update?${query}`);
    this.state.value = { data: withUpdate(data, await response.json(), Date.now()) };
  }
}

const subscriptions = new Map<number | undefined, Subscription>();

/** Follows the work in an assignment, or in this room's own if none is named. */
export function useClassWork(assignment?: number): { data?: ClassWork; fault?: string } {
  const room = useRoom();
  const { workVersion, people, classroom, lesson } = room.view.value;
  const subscription = subscriptions.get(assignment) ?? new Subscription(room, assignment);
  subscriptions.set(assignment, subscription);
  useEffect(() => {
    subscription.users++;
    const timer = setInterval(() => subscription.refresh(), RECHECK_MS);
    return () => {
      subscription.users--;
      clearInterval(timer);
    };
  }, [subscription]);
  const [names, live] = [people.map(({ id, name }) => id + name).join(), room.live.value];
  useEffect(
    () => void subscription.refresh(),
    [subscription, live, workVersion, names, classroom.namesVersion, lesson?.step],
  );
  const state = subscription.state.value;
  return state.data || live ? state : { fault: t('room.listLoadsWhenOnline') };
}

export const areNamesHidden = (): boolean => readMemory(() => recall('hideNames') !== undefined);

export const hideNames = (hidden: boolean): void => remember('hideNames', hidden ? 'yes' : undefined);

/** Follows this room's work. If names are hidden, students are numbered in order of id, so the order gives no name away. */
export function useShownWork(): ReturnType<typeof useClassWork> {
  const { data, fault } = useClassWork();
  if (!areNamesHidden() || !data) return { data, fault };
  const shuffled = [...data.students].sort((a, b) => (a.id < b.id ? -1 : 1));
  const students = shuffled.map((student, at) => ({ ...student, name: t('grid.studentNumber', { number: at + 1 }) }));
  return { data: { ...data, students }, fault };
}
