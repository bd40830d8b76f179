import express, { Router } from 'express';
import { ROUTES } from '../../shared/engine/routes.ts';
import { Refusal } from '../../shared/refusal.ts';
import { teacherRoutes } from '../teachers/routes.ts';
import { callOf } from './calls.ts';
import { laptopRoutes } from './laptop.ts';
import type { Services } from './services.ts';

/** Serves the engine's routes through Express, with origin checks and rate limits. */
export function api(services: Services): Router {
  const { engine, rates, origins } = services;
  const router = Router();
  // Bodies are taken as bytes whatever their type, so that a bare `curl --data-binary` works and UTF-16 survives.
  const upload = express.raw({ type: () => true, limit: engine.env.limits.uploadBytes, inflate: false });

  router.use(async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (request.method !== 'GET' && !origins.isSameOrigin(request)) {
      throw new Refusal('foreign-origin', 'refused.foreignOrigin');
    }
    await rates.requests.spend(origins.address(request));
    if (engine.env.slicer.full) throw new Refusal('too-fast', 'busy.server');
    next();
  });

  for (const { method, path, answer, status = 200 } of ROUTES) {
    router[method](path, ...(method === 'post' || method === 'put' ? [upload] : []), async (request, response) => {
      const value = await answer(callOf(services, request, response));
      if (!response.headersSent) response.status(status).json(value);
    });
  }
  if (services.stopLaptop) router.use(laptopRoutes(services, services.stopLaptop));
  return router.use(teacherRoutes(services, upload));
}
