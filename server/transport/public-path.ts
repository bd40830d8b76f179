import type { IncomingMessage, Server } from 'node:http';

/** The path of `--public-url`, such as `/wildlife`. It is empty if there is none. */
export function publicPathOf(publicUrl: string | undefined): string {
  return publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';
}

/**
 * Takes the path off a request if the proxy has not, so that every route is written once, for the root. Call it after
 * socket.io is attached, since that puts itself before the listeners that it finds.
 */
export function answerUnder(path: string, http: Server): void {
  if (!path) return;
  const strip = (request: IncomingMessage): void => {
    if (!request.url?.startsWith(path)) return;
    const rest = request.url.slice(path.length);
    // The figures stay at their one address, which is the one that a proxy is told to hide.
    if (/^([/?]|$)/.test(rest) && !/^\/metrics/i.test(rest)) request.url = rest.startsWith('/') ? rest : `/${rest}`;
  };
  http.prependListener('request', strip).prependListener('upgrade', strip);
}
