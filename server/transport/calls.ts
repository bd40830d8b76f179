import { pipeline } from 'node:stream/promises';
import type { Request, Response } from 'express';
import type { Call } from '../../shared/engine/routes.ts';
import { TOKEN_HEADER } from '../../shared/protocol/constants.ts';
import { TEACHER_HEADER } from '../../shared/protocol/teacher.ts';
import type { Services } from './services.ts';

/** Presents an HTTP request as the engine's routes take it. */
export function callOf({ engine, rates, origins, listening }: Services, request: Request, response: Response): Call {
  const caller = origins.address(request);
  const token = request.get(TOKEN_HEADER);
  const hostKey = request.get('authorization')?.match(/^Bearer (.+)$/i)?.[1];
  const credentials = { token, hostKey, teacherKey: request.get(TEACHER_HEADER) || undefined };
  const params = request.params as Call['params'];
  const findRoom = (): Promise<string> => rates.findRoom(caller, params.code ?? '', token);
  return {
    engine,
    params,
    credentials,
    findRoom,
    query: request.query,
    body: request.body ?? new Uint8Array(),
    address: listening.publicUrl ?? origins.visited(request),
    inClass: async (job) =>
      engine.request(await findRoom(), credentials, async (context) => {
        await rates.countWrongKey(caller, context);
        return job(context);
      }),
    countCommand: ({ sender }) => rates.commands.spend(sender.participant?.id ?? caller),
    countNewRoom: () => rates.newRooms.spend(caller),
    async sendText(type, text): Promise<void> {
      if (typeof text === 'string') return void response.type(type).send(text);
      await pipeline(text, response.type(type)).catch(unlessAbandoned);
    },
  };
}

/** Throws an error, unless it only means that the client has abandoned a download. */
export function unlessAbandoned(error: NodeJS.ErrnoException): void {
  if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
}
