// The single file's backend is a Web Worker that runs the same engine as a server does.
import { TOKEN_HEADER } from '../../shared/protocol/constants.ts';
import type { CommandReply } from '../../shared/protocol/events.ts';
import type { Backend } from '../connection/backend.ts';
import { type Channel, FINAL } from '../connection/connection.ts';
import { part } from './parts.ts';
import type { FromScreen, RouteReply, ToScreen, WorkerRequest } from './worker-messages.ts';

const RETRY_MS = 300;

const worker = new Worker(URL.createObjectURL(new Blob([part('worker')], { type: 'text/javascript' })));

function post<Reply>(request: WorkerRequest, onReply: (reply: Reply) => void): MessagePort {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => onReply(data);
  worker.postMessage(request, [port2]);
  return port1;
}

class WorkerChannel implements Channel {
  connected = false;
  private port: MessagePort | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Map<string, unknown>();
  private readonly unanswered = new Map<number, (answer: CommandReply) => void>();
  private lastId = 0;

  constructor(
    private readonly code: string,
    private readonly credentials: () => { token: string },
  ) {
    this.join(false);
  }

  on(event: string, listener: unknown): void {
    this.listeners.set(event, listener);
  }

  emit(event: FromScreen['event'], value?: unknown, onAnswer?: (answer: CommandReply) => void): void {
    const id = ++this.lastId;
    if (onAnswer) this.unanswered.set(id, onAnswer);
    this.port?.postMessage({ event, value, id } satisfies FromScreen);
  }

  disconnect(): void {
    clearTimeout(this.retry);
    this.emit('disconnect');
    this.listeners.clear();
  }

  private join(again: boolean): void {
    this.port = post<ToScreen>({ join: this.code, token: this.credentials().token, again }, (reply) =>
      this.receive(reply),
    );
  }

  private receive(reply: ToScreen): void {
    if ('packet' in reply) this.dispatch(...(JSON.parse(reply.packet) as [string, ...unknown[]]));
    else if ('answer' in reply) {
      this.unanswered.get(reply.id)?.(reply.answer);
      this.unanswered.delete(reply.id);
    } else {
      const isRefused = 'refused' in reply;
      this.connected = !isRefused && reply.link === 'connect';
      if (isRefused) this.dispatch('connect_error', { data: reply.refused });
      else this.dispatch(this.connected ? 'connect' : 'disconnect');
      const shouldRetry = isRefused ? !FINAL.includes(reply.refused.code) : reply.link === 'to-reconnect';
      if (shouldRetry && this.listeners.size > 0) this.retry = setTimeout(() => this.join(true), RETRY_MS);
    }
  }

  private dispatch(event: string, ...args: unknown[]): void {
    (this.listeners.get(event) as ((...given: unknown[]) => void) | undefined)?.(...args);
  }
}

const OWN_FILES: Record<string, () => string> = {
  '/': () => '',
  '/wildlife.html': () => part('file'),
  '/licenses.txt': () => part('licences'),
};

export const backend: Backend = {
  connect: (code, credentials) => new WorkerChannel(code, credentials) as Channel,
  async fetch(route, { method = 'GET', body, signal, headers } = {}) {
    const own = OWN_FILES[route];
    if (own) return new Response(own());
    const token = new Headers(headers).get(TOKEN_HEADER) ?? '';
    const request = { route, method, token, body: await new Response(body).arrayBuffer() };
    const { status, type, text } = await new Promise<RouteReply>((resolve) => {
      const port = post<RouteReply>(request, (reply) => {
        port.close();
        resolve(reply);
      });
    });
    if (signal?.aborted) throw signal.reason;
    return new Response(text, { status, headers: { 'content-type': type } });
  },
};
