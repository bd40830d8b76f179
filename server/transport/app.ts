import express, { type Express } from 'express';
import { Refusal } from '../../shared/refusal.ts';
import { api } from './api.ts';
import { checkHealth } from './health.ts';
import { answerErrors } from './http-errors.ts';
import { type Page, pages } from './pages.ts';
import { securityHeaders } from './security-headers.ts';
import type { Services } from './services.ts';

export function createApp(services: Services, page: Page, frameAncestors: string[]): Express {
  const { metrics, engine } = services;
  const notFound = (): never => {
    throw new Refusal('not-found', 'refused.unknownAddress');
  };
  const app = express().disable('x-powered-by');
  app.use(securityHeaders(frameAncestors));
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
