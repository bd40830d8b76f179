// Hosts the engine for the single file, as `server/transport` does for a class.

import { dequal } from 'dequal';
import { execute } from '../../shared/engine/core/execute.ts';
import { createClass, createMain, readFirstRun } from '../../shared/engine/creation.ts';
import type { Connection } from '../../shared/engine/delivery/connection.ts';
import { textOf } from '../../shared/engine/delivery/packet-text.ts';
import { type Credentials, Engine } from '../../shared/engine/engine.ts';
import { readCommand, readEnvelope } from '../../shared/engine/features/commands.ts';
import { lessonQuestionsIn } from '../../shared/engine/features/lessons/progress.ts';
import { assignmentKeys } from '../../shared/engine/features/lessons/records.ts';
import { type Call, ROUTES, type Route } from '../../shared/engine/routes.ts';
import { pendingUpgrade } from '../../shared/engine/storage/class-upgrades.ts';
import { type Key, keys } from '../../shared/engine/storage/records.ts';
import { readStored } from '../../shared/engine/storage/teacher-records.ts';
import { decodeText } from '../../shared/grids/decode.ts';
import { forStudents } from '../../shared/lessons/for-students.ts';
import { totalOf } from '../../shared/lessons/gradebook.ts';
import { hasQuestionsOf, lessonIdOf, questionsOf } from '../../shared/lessons/identity.ts';
import type { Lesson } from '../../shared/lessons/lesson.ts';
import { markOf, marksItself } from '../../shared/lessons/marking.ts';
import { classOf } from '../../shared/protocol/codes.ts';
import { SINGLE_USER } from '../../shared/protocol/constants.ts';
import type { CommandReply } from '../../shared/protocol/events.ts';
import type { SavedWork, Score } from '../../shared/protocol/saved-work.ts';
import { Refusal, type RefusalBody, refusalBody } from '../../shared/refusal.ts';
import { describeBytes } from '../../shared/text/phrases.ts';
import { BrowserStore } from './browser-store.ts';
import { environment } from './environment.ts';
import type { FromScreen, JoinRequest, RouteReply, RouteRequest, ToScreen, WorkerRequest } from './worker-messages.ts';

const started = environment().then(async (env) => {
  await createMain(env, SINGLE_USER).catch(report);
  return { engine: new Engine(env), store: env.store, reclaim: env.reclaim };
});

addEventListener('message', async ({ data: request, ports: [port] }: MessageEvent<WorkerRequest>) => {
  if (!port) return;
  if ('join' in request)
    await join(request, port).catch((error: unknown) => port.postMessage({ refused: report(error) }));
  else port.postMessage(await answerRoute(request).catch((error: unknown) => json({ error: report(error) }, 400)));
});

function report(error: unknown): RefusalBody {
  if (!(error instanceof Refusal)) console.error(error);
  return refusalBody(error);
}

/** Reads a record as it will be once its class is upgraded. The class is not opened, so no other tab loses it. */
async function stored<T>(code: string, key: Key<T>): Promise<T | undefined> {
  const { store } = await started;
  const upgraded = await pendingUpgrade(store, classOf(code), () => '');
  return (upgraded.get(key) as T | undefined) ?? readStored(store, classOf(code), key);
}

/** A room of the single file has one lesson at most, which is its first assignment. */
const ASSIGNMENT = assignmentKeys(1);
const LESSON = ASSIGNMENT.lesson;

/** Returns the user's credentials: they are a student in a lesson, and the host anywhere else. */
async function credentialsIn(code: string, token: string): Promise<Credentials & { token: string }> {
  return { token, hostKey: (await stored(code, LESSON)) ? undefined : SINGLE_USER };
}

async function join({ join: code, token, again }: JoinRequest, port: MessagePort): Promise<void> {
  const { engine, reclaim } = await started;
  if (!again) reclaim(classOf(code));
  const connection = await engine.join(code, { ...(await credentialsIn(code, token)), receipts: true });
  const send = (reply: ToScreen): void => port.postMessage(reply);
  port.onmessage = ({ data }: MessageEvent<FromScreen>) => handleMessage(connection, data, send);
  send({ link: 'connect' });
  connection.open({ send: (packet) => send({ packet: textOf(packet) }), close: (link) => send({ link }) }, '');
}

async function handleMessage(
  connection: Connection,
  message: FromScreen,
  send: (reply: ToScreen) => void,
): Promise<void> {
  if (message.event !== 'command') return connection.handleNotice(message.event, message.value);
  // The command goes through JSON, as it would over a socket, which drops undefined fields.
  const run = async (): Promise<CommandReply> => ({
    ok: true,
    ...(await execute(connection.context, readEnvelope(JSON.parse(JSON.stringify(message.value))))),
  });
  const outcome = await run().catch((error: unknown): CommandReply => ({ ok: false, error: report(error) }));
  connection.answer(() => send({ id: message.id, answer: outcome }));
}

const OWN_ROUTES: Route[] = [
  { method: 'get', path: '/saved', answer: savedWork },
  { method: 'post', path: '/saved/lessons', answer: roomOfLesson },
  { method: 'get', path: '/rooms/:code/score', answer: score },
];

async function savedWork(): Promise<SavedWork> {
  const { store } = await started;
  const rooms = (await store.codes()).map(async (code) => ({
    code,
    name: (await stored(code, keys.class))?.name ?? null,
    lesson: (await stored(code, LESSON)) !== undefined,
    startedAt: (await stored(code, keys.run({ room: code, id: 1 })))?.startedAt,
  }));
  return { kept: store instanceof BrowserStore, rooms: await Promise.all(rooms) };
}

/** Returns the room in which this lesson was begun, or else a new one. If the lesson has been edited since, so is the room's. */
async function roomOfLesson({ engine, body }: Call): Promise<{ code: string }> {
  const { store, reclaim } = await started;
  const first = readFirstRun(engine.env, { lesson: forStudents(JSON.parse(decodeText(body))), pace: 'own' });
  const lesson: Lesson = JSON.parse(JSON.stringify(first.lesson));
  const begun = await Promise.all(
    (await store.codes()).map(async (code) => ({ code, own: await stored(code, LESSON) })),
  );
  const same = begun.find(({ own }) => dequal(own, lesson));
  if (same) return { code: same.code };
  const edited = begun.find(
    ({ own }) => own && lessonIdOf(own) === lessonIdOf(lesson) && hasQuestionsOf(lesson, questionsOf(own)),
  );
  if (!edited) return createClass(engine.env, first);
  reclaim(edited.code);
  await engine.request(edited.code, { hostKey: SINGLE_USER }, (context) =>
    execute(context, readCommand({ type: 'setLesson', lesson, edited: true })),
  );
  return { code: edited.code };
}

/** Returns how far the student has got, for a learning system. Only a teacher can mark a text, so texts are not in the score. */
async function score(call: Call): Promise<Score> {
  const student = await call.inClass(({ sender }) => sender.participant?.id ?? '');
  return call.engine.request(classOf(call.params.code ?? ''), { hostKey: SINGLE_USER }, ({ classroom: { state } }) => {
    const [answers = {}, notes = {}] = [state.get(ASSIGNMENT.answers(student)), state.get(ASSIGNMENT.marks(student))];
    const questions = lessonQuestionsIn(state, ASSIGNMENT);
    const marks = questions
      .filter(({ question }) => marksItself(question))
      .map(({ id, question }) => markOf(question, answers[id], notes[id]));
    const total = totalOf({ marks: { ...marks } });
    return {
      points: total.score ?? 0,
      outOf: total.outOf,
      answered: questions.filter(({ id }) => answers[id]).length,
      questions: questions.length,
    };
  });
}

const json = (value: unknown, status = 200): RouteReply => ({
  status,
  type: 'application/json',
  text: JSON.stringify(value),
});

async function answerRoute({ route, method, body, token }: RouteRequest): Promise<RouteReply> {
  const { engine, reclaim } = await started;
  const { uploadBytes } = engine.env.limits;
  if (body.byteLength > uploadBytes)
    throw new Refusal('too-large', 'limit.upload', { limit: describeBytes(uploadBytes) });
  const [path = '', query] = route.split('?');
  for (const one of [...OWN_ROUTES, ...ROUTES]) {
    const match = path.match(`^/api${one.path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`);
    if (!match || one.method !== method.toLowerCase()) continue;
    const params = match.groups ?? {};
    const { code = '' } = params;
    // These are asked for by the user in this tab, so the class is taken back from any other.
    if (one.method === 'delete' || path.endsWith('/whoami')) reclaim(classOf(code));
    let sent: RouteReply | undefined;
    const value = await one.answer({
      engine,
      params,
      address: '',
      credentials: { token },
      body: new Uint8Array(body),
      query: Object.fromEntries(new URLSearchParams(query)),
      findRoom: async () => code,
      // Only a host may delete a room, so a delete uses the host key even in a lesson's room.
      inClass: async (job) =>
        engine.request(
          code,
          one.method === 'delete' ? { hostKey: SINGLE_USER } : await credentialsIn(code, token),
          job,
        ),
      countCommand: async () => undefined,
      countNewRoom: async () => undefined,
      async sendText(type, pieces): Promise<void> {
        let text = '';
        for await (const piece of typeof pieces === 'string' ? [pieces] : pieces) text += piece;
        sent = { status: 200, type, text };
      },
    });
    return sent ?? json(value);
  }
  throw new Refusal('not-found', 'refused.unknownAddress');
}
