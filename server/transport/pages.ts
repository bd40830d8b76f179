import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Response, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { OperatorError } from '../operator-error.ts';
import { statusOf } from './http-errors.ts';
import type { Services } from './services.ts';

export const BUILT_CLIENT = fileURLToPath(new URL('../../client', import.meta.url));

export interface Page {
  folder: string;
  html: string;
  /** The hashed name of the entry script, which changes whenever any of the page's code does. */
  build: string | undefined;
}

export function readPage(folder: string, publicPath: string): Page {
  try {
    const built = readFileSync(`${folder}/index.html`, 'utf8');
    // Asset URLs include the public path, which works whether or not a proxy strips that path.
    const html = built.replaceAll('"./assets/', `"${publicPath}/assets/`);
    return { folder, html, build: built.match(/<script type="module"[^>]* src="\.\/assets\/([^"]+)"/)?.[1] };
  } catch {
    throw new OperatorError('not-found', `The page is not built: ${folder} has no index.html. Run "npm run build".`);
  }
}

/** Serves the single-page app at each of its addresses, and its static files. */
export function pages({ rates, origins }: Services, { folder, html }: Page): Router {
  const router = Router();
  const send = (response: Response, status: number): void => {
    response.status(status).set('Cache-Control', 'no-cache').type('html').send(html);
  };

  // The page itself explains a link that leads to no run.
  router.get(['/', '/teacher', '/check', '/runs/:token'], (_request, response) => send(response, 200));
  router.get(['/r/:code', '/r/:code/projector', '/r/:code/runs/:run'], async (request, response) => {
    // The page itself explains what is wrong, once its socket has been refused.
    const found = rates.findRoom(origins.address(request), String(request.params.code));
    send(response, await found.then(() => 200, statusOf));
  });
  const serveStatic = { immutable: true, maxAge: '1y', fallthrough: false };
  router.use(
    '/assets',
    expressStaticGzip(`${folder}/assets`, { enableBrotli: true, orderPreference: ['br'], index: false, serveStatic }),
  );
  router.get('/wildlife.html', (_request, response) => {
    // This file carries its own Content Security Policy for its inline scripts, so only `frame-ancestors` is sent.
    const framing = String(response.get('Content-Security-Policy')).match(/frame-ancestors[^;]*/)?.[0];
    response.set('Content-Security-Policy', framing).sendFile('wildlife.html', { root: `${folder}/..` });
  });
  router.get('/licenses.txt', (_request, response) => response.sendFile('licenses.txt', { root: folder }));
  router.get('/{*anything}', (_request, response) => send(response, 404));
  return router;
}
