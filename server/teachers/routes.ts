// The routes for a teacher's own records, and for class files. They take no lease, so any server of a cluster answers them.

import { pipeline } from 'node:stream/promises';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import { z } from 'zod';
import { asHost } from '../../shared/engine/routes.ts';
import { encode } from '../../shared/engine/storage/encoding.ts';
import { findTeacher, teacherKeys } from '../../shared/engine/storage/teacher-records.ts';
import { decodeText } from '../../shared/grids/decode.ts';
import { readJson } from '../../shared/grids/json.ts';
import { classOf } from '../../shared/protocol/codes.ts';
import { parse } from '../../shared/protocol/parse.ts';
import { SHELVES, TEACHER_HEADER, type TeacherHome } from '../../shared/protocol/teacher.ts';
import { message } from '../../shared/text/message.ts';
import { exportFile } from '../class-files/export.ts';
import { ITEM_ID } from '../class-files/format.ts';
import { ImportBudget, importFile } from '../class-files/import.ts';
import { addressToShare } from '../transport/addresses.ts';
import { callOf, unlessAbandoned } from '../transport/calls.ts';
import type { Services } from '../transport/services.ts';
import { type Storage, Teacher } from './teacher.ts';

const REQUEST = message('input.request');
const itemSchema = z.object({ shelf: z.enum(SHELVES), id: z.string().regex(ITEM_ID).default('-') });

const bodyOf = (request: Request): object =>
  readJson(decodeText(request.body ?? new Uint8Array()), REQUEST, 'bad-request');

const keyIn = (request: Request): string => parse(z.strictObject({ key: z.string() }), bodyOf(request), REQUEST).key;

export function teacherRoutes(services: Services, upload: RequestHandler): Router {
  const { engine, store, rates, origins, listening } = services;
  const storage: Storage = { ...engine.env, store };
  const budget = new ImportBudget(storage.limits.importBytes);
  const countNew = (request: Request): Promise<void> => rates.newRooms.spend(origins.address(request));
  const teacherOf = (request: Request): Promise<Teacher> => Teacher.find(storage, request.get(TEACHER_HEADER));
  const teacherOrNew = (request: Request): Promise<Teacher> =>
    Teacher.findOrAdd(storage, request.get(TEACHER_HEADER), () => countNew(request));
  const router = Router();

  router.get('/teacher', async (request, response) => {
    const address = addressToShare(listening, origins.visited(request));
    response.json({ ...(await (await teacherOf(request)).home()), address } satisfies TeacherHome);
  });

  router.put('/teacher/saved', async (request, response) => {
    await (await teacherOf(request)).noteLinkSaved(request.get(TEACHER_HEADER) ?? '');
    response.status(204).end();
  });

  router.put('/teacher/key', upload, async (request, response) => {
    await (await teacherOf(request)).replaceKey(keyIn(request));
    response.status(204).end();
  });

  router.post('/teacher/merge', upload, async (request, response) => {
    const teacher = await teacherOf(request);
    // A key that no longer works leads to nothing, so a request that is sent twice does no harm.
    const other = await findTeacher(storage, keyIn(request));
    if (other !== undefined) await teacher.takeIn(new Teacher(storage, other));
    response.status(204).end();
  });

  router.put('/teacher/classes/:code', async (request, response) => {
    const { findRoom, credentials } = callOf(services, request, response);
    const code = classOf(await findRoom());
    await (await teacherOrNew(request)).addClass(code, credentials.hostKey ?? '');
    response.status(204).end();
  });

  router.get('/teacher/export', async (request, response) => {
    const teacher = await teacherOf(request);
    await download(response, exportFile(store, await teacher.classes(), teacher));
  });

  router.get('/rooms/:code/export', async (request, response) => {
    const code = await asHost(callOf(services, request, response), ({ classroom }) => classroom.state.code);
    await download(response, exportFile(store, [code]));
  });

  router.post('/teacher/import', async (request, response) => {
    const teacher = await teacherOrNew(request);
    const length = request.get('content-length');
    const size = length === undefined ? undefined : Number(length);
    const options = { size, budget, teacher: async () => teacher, beforeEachClass: () => countNew(request) };
    // The request is not destroyed on a refusal, so that the refusal can still be sent.
    const { report } = await importFile(storage, request.iterator({ destroyOnReturn: false }), options).finally(() =>
      request.resume(),
    );
    response.status(201).json(report);
  });

  router.get('/teacher/:shelf', async (request, response) => {
    const { shelf } = parse(itemSchema, request.params, REQUEST);
    response.json(Object.fromEntries(await (await teacherOf(request)).shelf(shelf)));
  });

  router.put('/teacher/:shelf/:id', upload, async (request, response) => {
    const { shelf, id } = parse(itemSchema, request.params, REQUEST);
    const write = encode(teacherKeys.item(shelf, id), bodyOf(request));
    await (await teacherOrNew(request)).put([write]);
    response.status(204).end();
  });

  router.delete('/teacher/:shelf/:id', async (request, response) => {
    const { shelf, id } = parse(itemSchema, request.params, REQUEST);
    await (await teacherOf(request)).delete(teacherKeys.item(shelf, id));
    response.status(204).end();
  });

  return router;
}

function download(response: Response, file: NodeJS.ReadableStream): Promise<void> {
  return pipeline(file, response.type('application/octet-stream')).catch(unlessAbandoned);
}
