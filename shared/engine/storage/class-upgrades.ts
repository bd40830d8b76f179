// Brings a class up to date where records have moved to other keys, which the upgrade of a single record cannot do.
// Like those in `upgrades.ts`, these functions are never edited once released, and use no types that may change.

import { decode } from './encoding.ts';
import { keys, only, STATE, under } from './records.ts';
import type { Store } from './store.ts';

/** An upgrade changes a class's records in place. It is given at least those under `state/` and `participant/`. */
type ClassUpgrade = (records: Map<string, unknown>, newStudentCode: () => string) => void;

const CLASS_UPGRADES: readonly ClassUpgrade[] = [toStudentsAndAssignments];

export const CLASS_LAYOUT = CLASS_UPGRADES.length;

export function upgradeClass(records: Map<string, unknown>, newStudentCode: () => string): void {
  const layout = Number(records.get(keys.layout) ?? 0);
  for (const upgrade of CLASS_UPGRADES.slice(layout)) upgrade(records, newStudentCode);
  records.set(keys.layout, Math.max(layout, CLASS_LAYOUT));
}

/** Returns the changes that would bring a stored class up to date, where null deletes a record. It writes nothing. */
export async function pendingUpgrade(
  store: Store,
  code: string,
  newStudentCode: () => string,
): Promise<Map<string, unknown>> {
  // A damaged layout record still shows that the class has been upgraded.
  const [layout] = await store.read(code, only(keys.layout));
  if (layout && Number(decode(layout) ?? CLASS_LAYOUT) >= CLASS_LAYOUT) return new Map();
  const before = new Map<string, unknown>();
  for (const prefix of [STATE, keys.participant('')])
    for (const entry of await store.read(code, under(prefix))) {
      const record = decode(entry);
      if (record !== undefined) before.set(entry.key, record);
    }
  const after = new Map(before);
  upgradeClass(after, newStudentCode);
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key));
  return new Map(changed.map((key) => [key, after.get(key) ?? null]));
}

function toStudentsAndAssignments(records: Map<string, unknown>, newStudentCode: () => string): void {
  listStudents(records, newStudentCode);
  separateOwnBoards(records);
  makeFirstAssignment(records);
}

function recordsUnder<T>(records: Map<string, unknown>, prefix: string): [rest: string, record: T][] {
  return [...records].flatMap(([key, record]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), record as T]] : [],
  );
}

/** Everyone who has work, or who chose a name and is not a host, becomes a student on the device that they used. */
function listStudents(records: Map<string, unknown>, newStudentCode: () => string): void {
  const hosts = (records.get('state/hosts') ?? []) as string[];
  const namesakes = new Map<string, number>();
  for (const [id, visitor] of recordsUnder<{ name: string | null }>(records, 'participant/')) {
    const hasWork = records.has(`state/lesson/answers/${id}`) || records.has(`state/drafts/${id}`);
    if (!hasWork && (visitor.name === null || hosts.includes(id) || records.has('state/room/main'))) continue;
    const name = visitor.name?.toLowerCase();
    const namesake = name === undefined ? 1 : (namesakes.get(name) ?? 0) + 1;
    if (name !== undefined) namesakes.set(name, namesake);
    const participant = { ...visitor, ...(namesake > 1 && { namesake }) };
    records.set(`state/student/${id}`, { participant, code: newStudentCode(), devices: [id] });
    records.set(`participant/${id}`, { ...visitor, name: null, gone: true });
  }
}

/** A student's own board was a team with an owner, and their step was the one that the board was set up for. */
function separateOwnBoards(records: Map<string, unknown>): void {
  const record = records.get('state/class') as { teams: { code: string; owner?: string }[] } | undefined;
  const progress = records.get('state/lesson/progress') as { lesson: number; pace: string } | undefined;
  if (!record?.teams.some(({ owner }) => owner)) return;
  for (const { code, owner } of record.teams) {
    const room = records.get(`state/room/${code}`) as { step?: { lesson: number; index: number } } | undefined;
    if (!owner || !room) continue;
    records.set(`state/room/${code}`, { ...room, owner });
    if (progress?.pace === 'own' && room.step?.lesson === progress.lesson)
      records.set(`state/lesson/step/${owner}`, room.step.index);
  }
  records.set('state/class', { ...record, teams: record.teams.filter(({ owner }) => !owner) });
}

/** All of a room's questions were in one list, whichever lesson had asked them. They become its first assignment. */
function makeFirstAssignment(records: Map<string, unknown>): void {
  const lesson = records.get('state/lesson/file') as { title: string } | undefined;
  const progress = records.get('state/lesson/progress') as { edition: number } | undefined;
  const questions = recordsUnder(records, 'state/lesson/question/').map(([id]) => Number(id));
  const asking = records.get('state/lesson/asking') as { last: number; shown: number[] } | undefined;
  if (recordsUnder(records, 'state/lesson/').length === 0) return;
  const times = recordsUnder<{ startedAt: number }>(records, 'state/run/').map(([, run]) => run.startedAt);
  const startedAt = times.reduce((first, time) => Math.min(first, time), times[0] ?? 0);
  if (asking) records.set('state/lesson/shown', asking.shown);
  records.delete('state/lesson/asking');
  for (const [from, to] of [
    ['state/lesson/', 'assignment/1/'],
    ['state/drafts/', 'drafts/1/'],
  ] as const) {
    for (const [rest, record] of recordsUnder(records, from)) {
      records.delete(from + rest);
      records.set(to + rest, record);
    }
  }
  const lastQuestion = Math.max(asking?.last ?? 0, ...questions);
  records.set('state/assignments', { latest: 1, lastQuestion, lastEdition: progress?.edition ?? 0 });
  records.set('state/assignment/1', { id: 1, title: lesson?.title ?? null, startedAt, firstQuestion: 1, openFor: [] });
  records.set('state/folders', ['assignment/1/', 'drafts/1/']);
}
