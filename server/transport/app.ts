import express, { type Express } from 'express';
import helmet from 'helmet';
import { Refusal } from '../../shared/refusal.ts';
import { api } from './api.ts';
import { checkHealth } from './health.ts';
import { answerErrors } from './http-errors.ts';
import { type Page, pages } from './pages.ts';
import type { Services } from './services.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

export function createApp(services: Services, page: Page, frameAncestors: string[]): Express {
  const { metrics, engine } = services;
  const notFound = (): never => {
    throw new Refusal('not-found', 'refused.unknownAddress');
  };
  const app = express();
  app.use(
    helmet({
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
      // These three mean nothing over plain http, where browsers log an error for them. TLS is the proxy's business.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.get('/healthz', async (_request, response) => {
    await checkHealth(services);
    response.type('text/plain').send('ok\n');
  });
  // Express would also match `/Metrics` and `/metrics/`, which a proxy that hides `/metrics` lets through.
  app.get(/^\/metrics$/, async (_request, response) => {
    if (!metrics.served) notFound();
    const { type, text } = await metrics.report(engine.loaded());
    response.type(type).send(text);
  });
  app.use('/api', api(services), notFound);
  app.use(pages(services, page), notFound);
  app.use(answerErrors(services));
  return app;
}
