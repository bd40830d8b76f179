import type { RequestHandler } from 'express';
import helmet from 'helmet';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Matches the page's scripts, style sheets and fonts. Workers are excluded, since each needs a policy of its own. */
const PAGE_ASSET = /^\/assets\/(?!.*-worker-)[\w-]+\.(js|css|woff2)$/;

/**
 * Sets the headers that protect the page. Browsers ignore most of them on the files that a page loads, where they
 * would add 5 kB to the first load, so those files get only the two that apply to them.
 */
export function securityHeaders(frameAncestors: string[]): RequestHandler {
  const setAll = helmet({
    // helmet's own policy upgrades every request to https, which blanks the page on a classroom's plain http.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        fontSrc: SELF,
        connectSrc: SELF,
        workerSrc: SELF,
        imgSrc: [...SELF, 'data:'],
        baseUri: NONE,
        formAction: SELF,
        frameAncestors: [...SELF, ...frameAncestors],
      },
    },
    // This older header cannot name another origin.
    xFrameOptions: frameAncestors.length === 0,
    // These three headers mean nothing over plain http, where browsers log an error for them. The proxy handles TLS.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  return (request, response, next) => {
    if (!PAGE_ASSET.test(request.path)) return setAll(request, response, next);
    response.set({ 'X-Content-Type-Options': 'nosniff', 'Cross-Origin-Resource-Policy': 'same-origin' });
    next();
  };
}
