// Defines every route under /api. The server puts them behind express, and the single file behind its worker.

import { z } from 'zod';
import { decodeText, isJsonFile, isLessonFile, isRunFile } from '../grids/decode.ts';
import { readJson } from '../grids/json.ts';
import { writeGrid } from '../grids/write.ts';
import { answersTable } from '../lessons/answers-table.ts';
import { LESSON_FORMAT } from '../lessons/lesson.ts';
import { readLessonInTurns } from '../lessons/read-lesson.ts';
import { SHIPPED } from '../lessons/shipped/index.ts';
import type { Result } from '../protocol/events.ts';
import { handshakeSchema } from '../protocol/handshake.ts';
import type { HandedIn } from '../protocol/lesson-view.ts';
import { parse, word } from '../protocol/parse.ts';
import { Refusal } from '../refusal.ts';
import { poolTable } from '../runs/pool-table.ts';
import { message } from '../text/message.ts';
import { spreadsheetCsv, type Table } from '../text/table.ts';
import type { Classroom, Context } from './core/classroom.ts';
import { execute } from './core/execute.ts';
import { HOST_ONLY, isFromHost } from './core/permissions.ts';
import type { Room } from './core/room.ts';
import { createClass, readFirstRun } from './creation.ts';
import type { Credentials, Engine } from './engine.ts';
import { type Command, readCommand } from './features/commands.ts';
import { poolOf } from './features/evidence/pool.ts';
import { evidenceKeys } from './features/evidence/records.ts';
import { listAssignments } from './features/lessons/assignments.ts';
import { checkNotPredicting } from './features/lessons/limits.ts';
import { realCurveOf } from './features/lessons/real-curve.ts';
import { attachmentOf, lessonFile, pictureOf, workOf } from './features/lessons/work.ts';
import { workUpdate } from './features/lessons/work-updates.ts';
import { gradesOf } from './features/marks/grades.ts';
import { handIn } from './features/marks/hand-in.ts';
import { absentees } from './features/people/absentees.ts';
import { roundReport } from './features/rounds/report.ts';
import { linkedRunFile } from './features/runs/links.ts';
import {
  countsOf,
  type Extent,
  isLinked,
  listRuns,
  populationsCsv,
  runFile,
  summaryOf,
} from './features/runs/reports.ts';
import { listStudents, whoami } from './features/students/views.ts';
import { keys } from './storage/records.ts';
import { teacherIdOf } from './storage/teacher-records.ts';

/** One API request, as the server or the single file's worker hands it to the engine. */
export interface Call {
  engine: Engine;
  params: Readonly<Record<string, string | undefined>>;
  query: Readonly<Record<string, unknown>>;
  body: Uint8Array;
  credentials: Credentials;
  /** The address at which the caller reaches this server. */
  address: string;
  /** Resolves to the canonical code of the room that the request names, or rejects with a refusal. */
  findRoom(): Promise<string>;
  /** Runs a job in the room that the request names, with the caller as its sender. */
  inClass<T>(job: (context: Context) => T | Promise<T>): Promise<T>;
  /** Applies the rate limit on commands, as `countNewRoom` does on new rooms. Either may refuse the caller. */
  countCommand(context: Context): Promise<void>;
  countNewRoom(): Promise<void>;
  /** Answers with text, in place of JSON. */
  sendText(type: string, text: string | AsyncIterable<string>): Promise<void>;
}

export interface Route {
  method: 'get' | 'post' | 'put' | 'delete';
  path: string;
  /** Handles the request. Its result is sent as JSON, unless it has called `sendText`. */
  answer(call: Call): unknown;
  status?: number;
}

const get = (path: string, answer: Route['answer']): Route => ({ method: 'get', path, answer });

export const ROUTES: readonly Route[] = [
  { method: 'post', path: '/rooms', status: 201, answer: makeRoom },
  { method: 'delete', path: '/rooms/:code', status: 204, answer: (call) => send(call, { type: 'deleteRoom' }) },
  {
    method: 'put',
    path: '/rooms/:code/board.txt',
    answer: (call) => send(call, { type: 'loadBoard', grid: call.body }),
  },
  {
    method: 'put',
    path: '/rooms/:code/lesson.json',
    answer: async (call) =>
      send(call, { type: 'setLesson', lesson: await jsonOf(call), edited: 'edited' in call.query }),
  },

  get('/rooms/:code', (call) => onBoard(call, summaryOf)),
  get('/rooms/:code/about', (call) =>
    call.inClass((context) => {
      const { state } = context.classroom;
      const students = isFromHost(context) ? state.all(keys.student('')).size : undefined;
      return { code: context.code, name: state.record.name, students };
    }),
  ),
  { method: 'post', path: '/rooms/:code/sign-in', answer: signInWithCode },
  get('/rooms/:code/whoami', (call) => call.inClass(whoami)),
  get('/rooms/:code/students', (call) => asHost(call, listStudents)),
  get('/rooms/:code/absent', (call) => asHost(call, absentees)),
  get('/rooms/:code/board.txt', sendBoard),
  // The room is kept in memory until the last row has been sent.
  get('/rooms/:code/populations.csv', (call) =>
    onBoard(call, (room) => call.sendText('text/csv', populationsCsv(room))),
  ),

  get('/rooms/:code/runs', (call) => call.inClass(({ classroom, code }) => listRuns(classroom, code))),
  get('/rooms/:code/runs/:run', fileOfRun),
  get('/rooms/:code/runs/:run/counts', countsOfRun),
  get('/rooms/:code/round', (call) =>
    unlessPredicting(call, (context) =>
      context.classroom.rooms.use(context.code, (room) => roundReport(context, room)),
    ),
  ),

  get('/runs/:token', (call) => linkedRunFile(call.engine.env, call.params.token ?? '', extentOf(call))),

  get('/lessons', () => SHIPPED.map(({ id, lesson }) => ({ id, title: lesson.title, steps: lesson.steps.length }))),
  get('/rooms/:code/lesson.json', (call) => asHost(call, (context) => lessonFile(context, assignmentIn(call)))),
  get('/rooms/:code/assignments', (call) => call.inClass(listAssignments)),
  get('/rooms/:code/work', (call) => call.inClass((context) => workOf(context, assignmentIn(call)))),
  get('/rooms/:code/work-update', (call) =>
    asHost(call, (context) => workUpdate(context, assignmentIn(call), String(call.query.since ?? ''))),
  ),
  get('/rooms/:code/answers.csv', async (call) =>
    sendCsv(call, answersTable(await asHost(call, (context) => workOf(context, assignmentIn(call))))),
  ),
  get('/rooms/:code/grades', grades),
  get('/rooms/:code/grades.csv', async (call) => sendCsv(call, await grades(call))),
  { method: 'post', path: '/rooms/:code/reports', status: 201, answer: takeReport },
  get('/rooms/:code/pictures/:name', (call) => call.inClass((context) => pictureOf(context, call.params.name ?? ''))),
  get('/rooms/:code/questions/:question/curve', (call) =>
    call.inClass((context) =>
      realCurveOf(
        context,
        wholeNumber(call.params, 'question') ?? 0,
        String(call.query.board ?? context.classroom.state.code),
      ),
    ),
  ),
  get('/rooms/:code/attachments/:name', (call) =>
    call.inClass((context) => attachmentOf(context, call.params.name ?? '')),
  ),

  get('/rooms/:code/pool', (call) => unlessPredicting(call, ({ classroom }) => poolOf(classroom.state))),
  get('/rooms/:code/pool.csv', async (call) =>
    sendCsv(call, poolTable(await asHost(call, ({ classroom }) => poolOf(classroom.state)))),
  ),
  get('/rooms/:code/snapshot', (call) =>
    unlessPredicting(call, ({ classroom }) => classroom.state.get(evidenceKeys.shownSnapshot) ?? null),
  ),
];

async function makeRoom(call: Call): Promise<object> {
  const { env } = call.engine;
  const first = readFirstRun(env, await jsonOf(call), 'resume' in call.query);
  await call.countNewRoom();
  const { code, hostKey } = await createClass(env, first, teacherIdOf(call.credentials.teacherKey));
  const { warnings, warningMessages } = first;
  return { code, url: `${call.address}/r/${code}`, hostKey, warnings, warningMessages };
}

const assignmentIn = ({ query }: Call): number | undefined => wholeNumber(query, 'assignment');

const sendCsv = (call: Call, table: Table): Promise<void> => call.sendText('text/csv', spreadsheetCsv(table));

function grades(call: Call): Promise<Table> {
  return asHost(call, (context) => gradesOf(context, call.query.assignment === 'all' ? 'all' : assignmentIn(call)));
}

function takeReport(call: Call): Promise<HandedIn> {
  const { participant } = call.query;
  return asHost(call, async (context) =>
    handIn(
      context,
      await jsonOf(call),
      participant === undefined ? undefined : String(participant),
      'replace' in call.query,
    ),
  );
}

/** Signs a device in with a student's code. Unlike the `signIn` command, it works from outside a closed class. */
async function signInWithCode(call: Call): Promise<{ name: string }> {
  const token = parse(handshakeSchema.shape.token, call.credentials.token, message('input.request'));
  const { code } = parse(z.strictObject({ code: word }), await jsonOf(call), message('input.request'));
  return { name: await call.engine.signIn(await call.findRoom(), token, code) };
}

async function sendBoard(call: Call): Promise<void> {
  const tick = wholeNumber(call.query, 'tick');
  const board = await onBoard(call, async ({ timeline }) =>
    (tick === undefined ? timeline : await timeline.at(tick)).replay.world.grid(),
  );
  await call.sendText('text/plain', writeGrid(board));
}

async function fileOfRun(call: Call): Promise<object> {
  const id = wholeNumber(call.params, 'run') ?? 0;
  const extent = extentOf(call);
  const code = await call.findRoom();
  const read = (classroom: Classroom): Promise<object> => runFile(classroom, code, id, extent);
  // Links that contain the room's code lead here. They are for outsiders too, so they work even if the room is closed.
  const linked = await call.engine.use(code, (classroom) =>
    extent.ticks !== undefined && isLinked(classroom, code, id) ? read(classroom) : undefined,
  );
  return linked ?? unlessPredicting(call, ({ classroom }) => read(classroom));
}

function extentOf({ query }: Call): Extent {
  return {
    ticks: wholeNumber(query, 'ticks'),
    changes: wholeNumber(query, 'changes'),
    tick: wholeNumber(query, 'tick'),
  };
}

function countsOfRun(call: Call): Promise<object> {
  const id = wholeNumber(call.params, 'run') ?? 0;
  const [from, to] = [wholeNumber(call.query, 'from'), wholeNumber(call.query, 'to')];
  return call.inClass((context) => {
    if (id !== context.classroom.state.room(context.code).run) checkNotPredicting(context);
    return countsOf(context, id, from, to, call.query.series === 'all');
  });
}

/** Runs a command for a route, so that a route changes a room in just the way that a socket does. */
function send(call: Call, command: Command): Promise<Result> {
  return call.inClass(async (context) => {
    await call.countCommand(context);
    return execute(context, readCommand(command, wholeNumber(call.query, 'epoch')));
  });
}

function onBoard<T>(call: Call, read: (room: Room) => T | Promise<T>): Promise<T> {
  return call.inClass(({ classroom, code }) => classroom.rooms.use(code, read));
}

export function asHost<T>(call: Call, job: (context: Context) => T | Promise<T>): Promise<T> {
  return call.inClass((context) => (isFromHost(context) ? job(context) : Promise.reject(HOST_ONLY)));
}

function unlessPredicting<T>(call: Call, job: (context: Context) => T | Promise<T>): Promise<T> {
  return call.inClass((context) => {
    checkNotPredicting(context);
    return job(context);
  });
}

/** Parses a JSON upload. It yields to other rooms after the parsing, and between the steps of a lesson. */
async function jsonOf({ body, engine: { env } }: Call): Promise<unknown> {
  const text = decodeText(body);
  if (!isJsonFile(text)) throw new Refusal('bad-request', 'refused.notJson');
  const what = isLessonFile(text) ? 'input.lesson' : isRunFile(text) ? 'input.runFile' : 'input.request';
  const json = readJson(text, message(what), 'bad-request');
  const turn = (): Promise<void> => env.slicer.turn();
  await turn();
  if (json.format === LESSON_FORMAT) return readLessonInTurns(env.models, json, turn);
  const { lesson } = json;
  return lesson instanceof Object ? { ...json, lesson: await readLessonInTurns(env.models, lesson, turn) } : json;
}

function wholeNumber(given: Call['query'], name: string): number | undefined {
  const value = given[name];
  if (value === undefined) return undefined;
  if (typeof value === 'string' && /^\d{1,9}$/.test(value)) return Number(value);
  throw new Refusal('bad-request', 'refused.notWhole', { name });
}
