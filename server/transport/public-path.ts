import type { IncomingMessage, Server } from 'node:http';

/** Returns the path of `--public-url`, such as `/wildlife`, or an empty string if there is none. */
export function publicPathOf(publicUrl: string | undefined): string {
  return publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';
}

/**
 * Strips the public path from a request if the proxy has not, so that every route is written once, for the root. Call
 * it after socket.io is attached, since socket.io puts its own listeners before the existing ones.
 */
export function answerUnder(path: string, http: Server): void {
  if (!path) return;
  const strip = (request: IncomingMessage): void => {
    if (!request.url?.startsWith(path)) return;
    const rest = request.url.slice(path.length);
    // Metrics are not served under the public path, since proxies are told to hide only `/metrics`.
    if (/^([/?]|$)/.test(rest) && !/^\/metrics/i.test(rest)) request.url = rest.startsWith('/') ? rest : `/${rest}`;
  };
  http.prependListener('request', strip).prependListener('upgrade', strip);
}
