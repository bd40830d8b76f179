import { pipeline } from 'node:stream/promises';
import express, { type Request, Router } from 'express';
import type { Context } from '../../shared/engine/classroom.ts';
import { type Command, readCommand } from '../../shared/engine/commands/index.ts';
import { HOST_ONLY, isFromHost } from '../../shared/engine/commands/permissions.ts';
import { createClass, readFirstRun } from '../../shared/engine/creation.ts';
import { execute } from '../../shared/engine/execute.ts';
import { attachmentOf, lessonFile, workOf } from '../../shared/engine/lessons/work.ts';
import { poolCsv, poolOf } from '../../shared/engine/pool.ts';
import {
  absentees,
  checkNotPredicting,
  countsOf,
  isLinked,
  listRuns,
  populationsCsv,
  runFile,
  summaryOf,
} from '../../shared/engine/reports.ts';
import type { Room } from '../../shared/engine/room.ts';
import { roundReport } from '../../shared/engine/round-report.ts';
import { keys } from '../../shared/engine/storage/records.ts';
import { decodeText, isJsonFile, isLessonFile, isRunFile } from '../../shared/grids/decode.ts';
import { readJson } from '../../shared/grids/json.ts';
import { writeGrid } from '../../shared/grids/write.ts';
import { SHIPPED } from '../../shared/lessons/shipped/index.ts';
import { answersCsv } from '../../shared/lessons/spreadsheet.ts';
import { TOKEN_HEADER } from '../../shared/protocol/constants.ts';
import type { Result } from '../../shared/protocol/events.ts';
import { Refusal } from '../../shared/refusal.ts';
import { message } from '../../shared/text/message.ts';
import type { Services } from './services.ts';

type RoomRequest = Request<{ code: string; run?: string }>;

/** Everything under /api. */
export function api({ engine, rates, origins, listening }: Services): Router {
  const { env } = engine;
  const router = Router();
  // Bodies are taken as bytes whatever their type, so that a bare `curl --data-binary` works and UTF-16 survives.
  const upload = express.raw({ type: () => true, limit: env.limits.uploadBytes, inflate: false });

  const findRoom = (request: RoomRequest): Promise<string> =>
    rates.findRoom(origins.address(request), request.params.code, request.get(TOKEN_HEADER));

  async function inClass<T>(request: RoomRequest, job: (context: Context) => T | Promise<T>): Promise<T> {
    const hostKey = request.get('authorization')?.match(/^Bearer (.+)$/i)?.[1];
    return engine.request(await findRoom(request), { token: request.get(TOKEN_HEADER), hostKey }, async (context) => {
      await rates.countWrongKey(origins.address(request), context);
      return job(context);
    });
  }

  const asHost = <T>(request: RoomRequest, job: (context: Context) => T | Promise<T>): Promise<T> =>
    inClass(request, (context) => (isFromHost(context) ? job(context) : Promise.reject(HOST_ONLY)));

  const unlessPredicting = <T>(request: RoomRequest, job: (context: Context) => T | Promise<T>): Promise<T> =>
    inClass(request, (context) => {
      checkNotPredicting(context);
      return job(context);
    });

  const onBoard = <T>(request: RoomRequest, read: (room: Room) => T | Promise<T>): Promise<T> =>
    inClass(request, ({ classroom, code }) => classroom.rooms.use(code, read));

  /** A route that changes a room is a command like any other. */
  const send = (request: RoomRequest, command: Command): Promise<Result> =>
    inClass(request, async (context) => {
      await rates.commands.spend(context.sender.participant?.id ?? origins.address(request));
      return execute(context, readCommand(command, wholeNumber(request.query.epoch, 'epoch')));
    });

  router.use(async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (request.method !== 'GET' && !origins.isSameOrigin(request)) {
      throw new Refusal('foreign-origin', 'refused.foreignOrigin');
    }
    await rates.requests.spend(origins.address(request));
    if (env.slicer.full) throw new Refusal('too-fast', 'busy.server');
    next();
  });

  router.post('/rooms', upload, async (request, response) => {
    const first = readFirstRun(env, jsonOf(request), 'resume' in request.query);
    await rates.newRooms.spend(origins.address(request));
    const { code, hostKey } = await createClass(env, first);
    const url = `${listening.publicUrl ?? origins.visited(request)}/r/${code}`;
    response.status(201).json({ code, url, hostKey, warnings: first.warnings, warningMessages: first.warningMessages });
  });

  router.get('/rooms/:code', async (request, response) => {
    response.json(await onBoard(request, summaryOf));
  });

  router.get('/rooms/:code/about', async (request, response) => {
    response.json(await inClass(request, ({ classroom: { state }, code }) => ({ code, name: state.record.name })));
  });

  router.get('/rooms/:code/absent', async (request, response) => {
    response.json(await inClass(request, absentees));
  });

  router.delete('/rooms/:code', async (request, response) => {
    await send(request, { type: 'deleteRoom' });
    response.status(204).end();
  });

  router.get('/rooms/:code/board.txt', async (request, response) => {
    const tick = wholeNumber(request.query.tick, 'tick');
    const board = await onBoard(request, async ({ timeline }) =>
      (tick === undefined ? timeline : await timeline.at(tick)).replay.world.grid(),
    );
    response.type('text/plain').send(writeGrid(board));
  });

  router.put('/rooms/:code/board.txt', upload, async (request, response) => {
    response.json(await send(request, { type: 'loadBoard', grid: bytesOf(request) }));
  });

  router.get('/rooms/:code/populations.csv', async (request, response) => {
    // The room is held until the last row has gone. A download that is abandoned just ends.
    await onBoard(request, (room) => pipeline(populationsCsv(room), response.type('text/csv'))).catch(
      (error: unknown) => {
        if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
      },
    );
  });

  router.get('/rooms/:code/runs', async (request, response) => {
    response.json(await inClass(request, ({ classroom, code }) => listRuns(classroom, code)));
  });

  router.get('/rooms/:code/runs/:run', async (request: RoomRequest, response) => {
    const id = wholeNumber(request.params.run, 'run') ?? 0;
    const upTo = {
      ticks: wholeNumber(request.query.ticks, 'ticks'),
      changes: wholeNumber(request.query.changes, 'changes'),
      tick: wholeNumber(request.query.tick, 'tick'),
    };
    const code = await findRoom(request);
    // A link is for people outside the class too, so it works in a closed room.
    const linked = await engine.use(code, (classroom) =>
      upTo.ticks !== undefined && isLinked(classroom, code, id) ? runFile(classroom, code, id, upTo) : undefined,
    );
    response.json(linked ?? (await unlessPredicting(request, ({ classroom }) => runFile(classroom, code, id, upTo))));
  });

  router.get('/rooms/:code/runs/:run/counts', async (request: RoomRequest, response) => {
    const id = wholeNumber(request.params.run, 'run') ?? 0;
    const [from, to] = [wholeNumber(request.query.from, 'from'), wholeNumber(request.query.to, 'to')];
    const read = (context: Context): Promise<object> => {
      if (id !== context.classroom.state.room(context.code).run) checkNotPredicting(context);
      return countsOf(context, id, from, to);
    };
    response.json(await inClass(request, read));
  });

  router.get('/rooms/:code/round', async (request, response) => {
    const read = (context: Context): Promise<object> =>
      context.classroom.rooms.use(context.code, (room) => roundReport(context, room));
    response.json(await unlessPredicting(request, read));
  });

  router.get('/lessons', (_request, response) => {
    response.json(SHIPPED.map(({ id, lesson }) => ({ id, title: lesson.title, steps: lesson.steps.length })));
  });

  router.get('/rooms/:code/lesson.json', async (request, response) => {
    response.json(await inClass(request, lessonFile));
  });

  router.put('/rooms/:code/lesson.json', upload, async (request, response) => {
    response.json(
      await send(request, { type: 'setLesson', lesson: jsonOf(request), edited: 'edited' in request.query }),
    );
  });

  router.get('/rooms/:code/work', async (request, response) => {
    response.json(await inClass(request, workOf));
  });

  router.get('/rooms/:code/answers.csv', async (request, response) => {
    response.type('text/csv').send(answersCsv(await asHost(request, workOf)));
  });

  router.get('/rooms/:code/attachments/:name', async (request, response) => {
    response.json(await inClass(request, (context) => attachmentOf(context, request.params.name)));
  });

  router.get('/rooms/:code/pool', async (request, response) => {
    response.json(await unlessPredicting(request, ({ classroom }) => poolOf(classroom.state)));
  });

  router.get('/rooms/:code/pool.csv', async (request, response) => {
    response.type('text/csv').send(await asHost(request, ({ classroom }) => poolCsv(poolOf(classroom.state))));
  });

  router.get('/rooms/:code/snapshot', async (request, response) => {
    response.json(await unlessPredicting(request, ({ classroom }) => classroom.state.get(keys.shownSnapshot) ?? null));
  });

  return router;
}

function bytesOf(request: Request): Uint8Array {
  return request.body ?? new Uint8Array();
}

function jsonOf(request: Request): unknown {
  const text = decodeText(bytesOf(request));
  if (!isJsonFile(text)) throw new Refusal('bad-request', 'refused.notJson');
  const what = isLessonFile(text) ? 'input.lesson' : isRunFile(text) ? 'input.runFile' : 'input.request';
  return readJson(text, message(what), 'bad-request');
}

function wholeNumber(value: unknown, name: string): number | undefined {
  if (value === undefined) return undefined;
  if (typeof value === 'string' && /^\d{1,9}$/.test(value)) return Number(value);
  throw new Refusal('bad-request', 'refused.notWhole', { name });
}
