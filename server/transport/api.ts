import { pipeline } from 'node:stream/promises';
import express, { type Request, type Response, Router } from 'express';
import { type Call, ROUTES } from '../../shared/engine/routes.ts';
import { TOKEN_HEADER } from '../../shared/protocol/constants.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Services } from './services.ts';

/** Serves the engine's routes through Express, with origin checks and rate limits. */
export function api(services: Services): Router {
  const { engine, rates, origins } = services;
  const router = Router();
  // Bodies are taken as bytes whatever their type, so that a bare `curl --data-binary` works and UTF-16 survives.
  const upload = express.raw({ type: () => true, limit: engine.env.limits.uploadBytes, inflate: false });

  router.use(async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (request.method !== 'GET' && !origins.isSameOrigin(request)) {
      throw new Refusal('foreign-origin', 'refused.foreignOrigin');
    }
    await rates.requests.spend(origins.address(request));
    if (engine.env.slicer.full) throw new Refusal('too-fast', 'busy.server');
    next();
  });

  for (const { method, path, answer, status = 200 } of ROUTES) {
    router[method](path, ...(method === 'post' || method === 'put' ? [upload] : []), async (request, response) => {
      const value = await answer(callOf(services, request, response));
      if (!response.headersSent) response.status(status).json(value);
    });
  }
  return router;
}

function callOf({ engine, rates, origins, listening }: Services, request: Request, response: Response): Call {
  const caller = origins.address(request);
  const token = request.get(TOKEN_HEADER);
  const hostKey = request.get('authorization')?.match(/^Bearer (.+)$/i)?.[1];
  const params = request.params as Call['params'];
  const findRoom = (): Promise<string> => rates.findRoom(caller, params.code ?? '', token);
  return {
    engine,
    params,
    findRoom,
    query: request.query,
    body: request.body ?? new Uint8Array(),
    address: listening.publicUrl ?? origins.visited(request),
    inClass: async (job) =>
      engine.request(await findRoom(), { token, hostKey }, async (context) => {
        await rates.countWrongKey(caller, context);
        return job(context);
      }),
    countCommand: ({ sender }) => rates.commands.spend(sender.participant?.id ?? caller),
    countNewRoom: () => rates.newRooms.spend(caller),
    async sendText(type, text): Promise<void> {
      if (typeof text === 'string') return void response.type(type).send(text);
      // A download that the client abandons is not an error.
      await pipeline(text, response.type(type)).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
      });
    },
  };
}
