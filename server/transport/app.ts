import express, { type Express } from 'express';
import helmet from 'helmet';
import { Refusal } from '../../shared/refusal.ts';
import { api } from './api.ts';
import type { Gateway } from './gateway.ts';
import { answerErrors } from './http-errors.ts';
import { type Page, pages } from './pages.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

export function createApp(gateway: Gateway, page: Page): Express {
  const { services, metrics, directory } = gateway;
  const notFound = (): never => {
    throw new Refusal('not-found', 'There is nothing at this address.');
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
          connectSrc: SELF,
          workerSrc: SELF,
          imgSrc: [...SELF, 'data:'],
          baseUri: NONE,
          formAction: SELF,
          frameAncestors: SELF,
        },
      },
      // These three mean nothing over plain http, where browsers log an error for them. TLS is the proxy's business.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.get('/healthz', async (_request, response) => {
    await services.store.setting('listening');
    response.type('text/plain').send('ok\n');
  });
  app.get('/metrics', async (_request, response) => {
    if (!metrics.served) notFound();
    const { type, text } = await metrics.report(directory.loaded());
    response.type(type).send(text);
  });
  app.use('/api', api(gateway), notFound);
  app.use(pages(gateway, page), notFound);
  app.use(answerErrors(services));
  return app;
}
