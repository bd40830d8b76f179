// Checks a request for a new class, and creates the class with its first run.

import { z } from 'zod';
import { item } from '../item.ts';
import { LESSON_FORMAT, type Lesson } from '../lessons/lesson.ts';
import { lessonFrom } from '../lessons/shipped/index.ts';
import { modelNamed, modelOf, modelOfFile } from '../models/lookup.ts';
import type { Model } from '../models/model.ts';
import { MAX_ROOM_SIZE, numberValue } from '../models/parameters.ts';
import { checkNotOverruled } from '../models/setup.ts';
import { loadAtStart } from '../models/workload.ts';
import { MAIN, newClassCode } from '../protocol/codes.ts';
import { LONGEST_ROOM_NAME } from '../protocol/constants.ts';
import { PACES, type Pace } from '../protocol/lesson-view.ts';
import { oneLine, parse } from '../protocol/parse.ts';
import { Refusal } from '../refusal.ts';
import { fromRunFile } from '../runs/file.ts';
import { readOpening, startFields } from '../runs/opening.ts';
import { bytesOfChanges, type Run } from '../runs/run.ts';
import { startRun, type Warnings } from '../runs/start.ts';
import { message } from '../text/message.ts';
import type { Environment } from './core/environment.ts';
import type { Limits } from './core/limits.ts';
import { checkLoad } from './core/overload.ts';
import { firstLease } from './core/ownership.ts';
import { checkSteps } from './features/lessons/check-steps.ts';
import { enterStep, installLesson } from './features/lessons/progress.ts';
import { latestKeys } from './features/lessons/records.ts';
import { ClassState } from './storage/class-state.ts';
import { CLASS_LAYOUT } from './storage/class-upgrades.ts';
import { encode } from './storage/encoding.ts';
import { keys, NEW_CLASS, newRoomRecord } from './storage/records.ts';
import { Transaction } from './storage/transaction.ts';
import { timeLimit, tooBulky } from './timeline/replay-limits.ts';
import { CREATOR } from './timeline/retention.ts';
import { newRecord, saveRun } from './timeline/run-records.ts';
import { Timeline } from './timeline/timeline.ts';

const SHORTEST_CHANGE = bytesOfChanges([{ tick: 0, type: 'params', values: {} }]) - 1;

const name = oneLine(LONGEST_ROOM_NAME).optional();
const requestSchema = z.strictObject({ ...startFields, name });
const lessonRequestSchema = z.strictObject({ lesson: z.unknown(), name, pace: z.enum(PACES).optional() });

export interface FirstRun extends Warnings {
  run: Run;
  /** The number of ticks that a run from a file or lesson has already reached. The room opens at `tick`. */
  ticks?: number;
  tick?: number;
  /** The name for the room. */
  name?: string;
  lesson?: Lesson;
  pace?: Pace;
}

/**
 * Checks a request for a room. It may be a lesson, a run file, an ecosystem's file, or a model and how to start it.
 * With `resume`, a run file opens at the tick where it stood.
 */
export function readFirstRun({ models, secrets, limits }: Environment, body: unknown, resume = false): FirstRun {
  const { format, lesson: named } = (body ?? {}) as Record<string, unknown>;
  if (format === LESSON_FORMAT || named !== undefined) {
    const asked = parse(lessonRequestSchema, named === undefined ? { lesson: body } : body, message('input.request'));
    const lesson = lessonFrom(models, asked.lesson);
    const { run, ticks } = readOpening(models, lesson.steps[0]?.world ?? {});
    const round = lesson.steps[0]?.round;
    if (round) run.changes.push({ tick: ticks, type: 'round', ...round });
    const roomName = asked.name || [...lesson.title].slice(0, LONGEST_ROOM_NAME).join('');
    return { run, ticks, tick: ticks, lesson, pace: asked.pace, name: roomName, warnings: [], warningMessages: [] };
  }
  const made = modelOfFile(models, body);
  if (made) return withinLimit(limits, startRun(made, { seed: secrets.newSeed() }, MAX_ROOM_SIZE));
  if (typeof body === 'object' && body !== null && 'format' in body) {
    // A cheap check of the length comes first, before the whole file is parsed.
    const { ticks: said, changes } = body as Partial<Record<'ticks' | 'changes', unknown>>;
    checkLength(
      limits,
      typeof said === 'number' ? said : 0,
      Array.isArray(changes) ? changes.length * SHORTEST_CHANGE : 0,
    );
    const { run, ticks, tick = ticks } = fromRunFile(models, body, MAX_ROOM_SIZE);
    checkLength(limits, ticks, bytesOfChanges(run.changes));
    return { run, ticks, tick: resume ? tick : 0, warnings: [], warningMessages: [] };
  }
  const asked = parse(requestSchema, body, message('input.request'));
  const model = modelNamed(models, asked.model);
  const started = startRun(model, { ...asked, seed: asked.seed ?? secrets.newSeed() }, MAX_ROOM_SIZE);
  checkNotOverruled(model, asked.params ?? {}, started.run.params);
  return { ...withinLimit(limits, started), name: asked.name };
}

/**
 * Refuses a start that is past the limit on work. Saved runs skip this check, since they must always open; their room
 * pauses where it passes the limit.
 */
function withinLimit<Started extends { model: Model; run: Run }>(limits: Limits, started: Started): Started {
  checkLoad(limits, loadAtStart(started.model, started.run.params));
  return started;
}

function checkLength({ ticksPerRun, changeBytesPerRun }: Limits, ticks: number, bytes: number): void {
  if (ticks <= ticksPerRun && bytes <= changeBytesPerRun) return;
  throw new Refusal('too-large', 'limit.longRun', { ticks: ticksPerRun, bytes: changeBytesPerRun });
}

/** Creates a class whose room starts paused. `teacher` is the id of the teacher that it is to belong to. */
export async function createClass(
  env: Environment,
  first: FirstRun,
  teacher?: string,
): Promise<{ code: string; hostKey: string }> {
  const { store, secrets, limits } = env;
  if ((await store.countClasses()) >= limits.rooms) throw new Refusal('limit', 'limit.rooms', { limit: limits.rooms });
  const hostKey = secrets.newKey();
  for (;;) {
    const code = newClassCode(secrets.randomBelow);
    if (await create(env, code, first, secrets.hash(hostKey), teacher)) return { code, hostKey };
  }
}

/** Creates room `main` unless it exists. Without a key, it has no host until `wildlife host main` gives it one. */
export async function createMain(env: Environment, hostKey?: string): Promise<void> {
  const first = startRun(item(env.models, 0), { seed: env.secrets.newSeed() }, MAX_ROOM_SIZE);
  await create(env, MAIN, first, hostKey && env.secrets.hash(hostKey));
}

async function create(
  env: Environment,
  code: string,
  { run, ticks, tick, name: roomName, lesson, pace = 'host' }: FirstRun,
  hash?: string,
  teacher?: string,
): Promise<boolean> {
  const state = new ClassState(env, firstLease(code));
  if (lesson) await checkSteps(state, lesson);
  const tx = new Transaction(state, null, env.clock.date());
  const start = ticks !== undefined ? 'replay' : run.grid !== null ? 'loaded' : run.data ? 'web' : 'random';
  const how = lesson ? message('start.step', { step: 1 }) : message(`start.${start}`);
  const record = newRecord(state, { room: code, id: 1 }, run, { how, given: start !== 'random' });
  saveRun(tx, record, run, { head: ticks ?? 0, tick: tick ?? 0, people: hash ? [CREATOR] : [] });
  tx.put(keys.layout, CLASS_LAYOUT);
  if (teacher) tx.put(keys.teacher, teacher);
  tx.put(keys.class, { ...NEW_CLASS, name: roomName || null });
  tx.put(keys.room(code), newRoomRecord(1, lesson?.steps[0]?.speed));
  if (lesson) {
    installLesson(tx, lesson, false);
    tx.update(latestKeys(tx).progress, { pace });
    enterStep(
      tx,
      latestKeys(tx),
      0,
      {
        room: code,
        run: record.id,
        tick: ticks ?? 0,
        size: numberValue(run.params, 'size'),
        model: modelOf(env.models, run),
      },
      'class',
    );
  }
  if (hash) tx.put(keys.hostKeyHash, hash);
  const writes = tx.encode();
  if (!(await env.store.createClass(code, writes))) return false;
  state.apply(writes, (key) => tx.get(key));
  // Nobody knows the code yet, so a class whose run fails here is never seen.
  await (ticks ? replayFirstRun(state) : Promise.resolve()).catch(async (error: unknown) => {
    await env.store.deleteClass(state.lease);
    throw error;
  });
  return true;
}

/** Opens an uploaded or lesson run once, which stores its checkpoints and counts and finds its ending. */
async function replayFirstRun(state: ClassState): Promise<void> {
  const checkTime = timeLimit();
  const watch = (ms: number): void => {
    checkTime(ms);
    if (state.full) throw tooBulky(state.env.limits.bytesPerClass);
  };
  const { record, ending } = await Timeline.open(state, { room: state.code, id: 1 }, 'head', { watch });
  if (ending) await state.env.store.write(state.lease, [encode(keys.run(record), { ...record, ending })]);
}
