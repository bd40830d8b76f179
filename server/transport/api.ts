import { pipeline } from 'node:stream/promises';
import express, { type Request, Router } from 'express';
import { decodeText } from '../../shared/grids/decode.ts';
import { writeGrid } from '../../shared/grids/write.ts';
import { modelNamed } from '../../shared/models/index.ts';
import { MAX_ROOM_SIZE } from '../../shared/models/parameters.ts';
import { checkNotOverruled, countsByName } from '../../shared/models/setup.ts';
import { newRoomSchema } from '../../shared/protocol/commands.ts';
import { TOKEN_HEADER } from '../../shared/protocol/constants.ts';
import { parse } from '../../shared/protocol/parse.ts';
import { Refusal } from '../../shared/refusal.ts';
import { fromRunFile } from '../../shared/runs/file.ts';
import { startRun } from '../../shared/runs/start.ts';
import type { Classroom } from '../classes/classroom.ts';
import { foundClass } from '../classes/founding.ts';
import { deleteClass } from '../classes/governing.ts';
import { linkedRunFile, populationsCsv, runFile } from '../rooms/exports.ts';
import { listRuns } from '../rooms/kept-runs.ts';
import type { Room } from '../rooms/room.ts';
import type { Actor } from '../rooms/services.ts';
import type { Gateway } from './gateway.ts';

type RoomRequest = Request<{ code: string; run?: string }>;

/** Everything under /api. */
export function api(gateway: Gateway): Router {
  const { services, guards, visitors, directory } = gateway;
  const router = Router();
  // Bodies are taken as bytes whatever their type, so that a bare `curl --data-binary` works and UTF-16 survives.
  const upload = express.raw({ type: () => true, limit: services.limits.uploadBytes, inflate: false });

  const findRoom = (request: RoomRequest): Promise<string> =>
    guards.findRoom(visitors.address(request), request.params.code, request.get(TOKEN_HEADER));

  async function inRoom<T>(
    request: RoomRequest,
    job: (room: Room, actor: Actor, classroom: Classroom) => T | Promise<T>,
  ): Promise<T> {
    const code = await findRoom(request);
    const hostKey = request.get('authorization')?.match(/^Bearer (.+)$/i)?.[1];
    return directory.use(code, async (classroom) => {
      const actor = await classroom.admit({ token: request.get(TOKEN_HEADER), hostKey });
      if (hostKey !== undefined && !actor.host) await guards.wrongKeys.spend(visitors.address(request));
      return classroom.rooms.use(code, (room) => job(room, actor, classroom));
    });
  }

  router.use(async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (request.method !== 'GET' && !visitors.isSameOrigin(request)) {
      throw new Refusal('foreign-origin', 'Requests from another origin are refused.');
    }
    await guards.requests.spend(visitors.address(request));
    if (services.pacer.full) throw new Refusal('too-fast', 'The server is busy. Please try again in a moment.');
    next();
  });

  router.post('/rooms', upload, async (request, response) => {
    const body = jsonOf(request);
    const { run, ticks, warnings } = requestedRun(gateway, body);
    await guards.newRooms.spend(visitors.address(request));
    const { code, hostKey } = await foundClass(services, run, ticks);
    const url = `${gateway.listening.publicUrl ?? visitors.visited(request)}/r/${code}`;
    response.status(201).json({ code, url, hostKey, warnings });
  });

  router.get('/rooms/:code', async (request, response) => {
    const summary = await inRoom(request, ({ state }, _actor, { roster }) => {
      const { code, controls, timeline, notice } = state;
      const { model, tick, params, world, run } = timeline.replay;
      const counts = countsByName(model, world.counts);
      const position = { code, model: model.id, run: timeline.place.id, tick, head: timeline.head };
      return { ...position, ...controls, seed: run.seed, params, counts, viewers: roster.viewersOf(code), notice };
    });
    response.json(summary);
  });

  router.delete('/rooms/:code', async (request, response) => {
    await inRoom(request, ({ state }, actor, classroom) => deleteClass(classroom, actor, state.code));
    response.status(204).end();
  });

  router.get('/rooms/:code/board.txt', async (request, response) => {
    const tick = wholeNumber(request.query.tick, 'tick');
    const board = await inRoom(request, async ({ state: { timeline } }) =>
      (tick === undefined ? timeline.replay : await timeline.at(tick)).world.grid(),
    );
    response.type('text/plain').send(writeGrid(board));
  });

  router.put('/rooms/:code/board.txt', upload, async (request, response) => {
    const result = await inRoom(request, async (room, actor) => {
      await guards.commands.spend(actor.participant?.id ?? visitors.address(request));
      return room.loadBoard(actor, wholeNumber(request.query.epoch, 'epoch'), bytesOf(request));
    });
    response.json(result);
  });

  router.get('/rooms/:code/populations.csv', async (request, response) => {
    const lines = await inRoom(request, ({ state }) => populationsCsv(state));
    // A download that is abandoned just ends.
    await pipeline(lines, response.type('text/csv')).catch(() => undefined);
  });

  router.get('/rooms/:code/runs', async (request, response) => {
    response.json(await inRoom(request, ({ state }) => listRuns(state)));
  });

  router.get('/rooms/:code/runs/:run', async (request: RoomRequest, response) => {
    const id = wholeNumber(request.params.run, 'run') ?? 0;
    const upTo = {
      ticks: wholeNumber(request.query.ticks, 'ticks'),
      changes: wholeNumber(request.query.changes, 'changes'),
    };
    // A link is for people outside the class too, so it works in a closed room.
    const linked =
      upTo.ticks === undefined ? undefined : await linkedRunFile(services, await findRoom(request), id, upTo);
    response.json(linked ?? (await inRoom(request, ({ state }) => runFile(state, id, upTo))));
  });

  return router;
}

function requestedRun({ services }: Gateway, body: unknown): ReturnType<typeof startRun> & { ticks?: number } {
  if (typeof body === 'object' && body !== null && 'format' in body) {
    return { ...fromRunFile(services.models, body, MAX_ROOM_SIZE), warnings: [] };
  }
  const asked = parse(newRoomSchema, body, 'The request');
  const model = modelNamed(services.models, asked.model);
  const started = startRun(model, { ...asked, seed: asked.seed ?? services.newSeed() }, MAX_ROOM_SIZE);
  checkNotOverruled(model, asked.params ?? {}, started.run.params);
  return started;
}

function bytesOf(request: Request): Uint8Array {
  return request.body ?? new Uint8Array();
}

function jsonOf(request: Request): unknown {
  try {
    return JSON.parse(decodeText(bytesOf(request)));
  } catch {
    throw new Refusal('bad-request', 'That is not valid JSON. Send a run file, or such as {"model": "plain"}.');
  }
}

function wholeNumber(value: unknown, name: string): number | undefined {
  if (value === undefined) return undefined;
  if (typeof value === 'string' && /^\d{1,9}$/.test(value)) return Number(value);
  throw new Refusal('bad-request', `"${name}" must be a whole number of at most nine digits.`);
}
