import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';
import { OperatorError } from '../operator-error.ts';

/** Finds a request's client address and origin. Forwarding headers count only when a trusted proxy sent them. */
export class Origins {
  private readonly trusts: (address: string, hop: number) => boolean;

  constructor(
    proxies: string[],
    private readonly publicUrl: string | undefined,
  ) {
    try {
      this.trusts = proxyAddr.compile(proxies);
    } catch (error) {
      throw new OperatorError(
        'bad-parameter',
        `--trust-proxy takes addresses or ranges (${(error as Error).message}).`,
      );
    }
  }

  address(request: IncomingMessage): string {
    return proxyAddr(request, this.trusts) ?? 'unknown';
  }

  /** Returns the origin that the visitor typed, which behind a proxy differs from the server's own. */
  visited(request: IncomingMessage): string {
    const proxied = this.trusts(request.socket.remoteAddress ?? '', 0);
    const forwarded = (name: string): string | undefined =>
      proxied ? request.headers[`x-forwarded-${name}`]?.toString() : undefined;
    return `${forwarded('proto') ?? 'http'}://${forwarded('host') ?? request.headers.host}`;
  }

  /**
   * Checks the Origin header. A request without one passes, since it comes from the page itself or from a program:
   * browsers add the header to cross-origin requests.
   */
  isSameOrigin(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || (this.publicUrl && origin === new URL(this.publicUrl).origin)) return true;
    const visited = this.visited(request);
    return URL.canParse(origin) && URL.canParse(visited) && new URL(origin).host === new URL(visited).host;
  }
}
