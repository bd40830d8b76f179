// Routes for a server that a teacher runs on their own laptop: the check before class, and a way to stop it.

import { networkInterfaces } from 'node:os';
import { type Request, Router } from 'express';
import type { CheckResult, LaptopStatus } from '../../shared/protocol/laptop.ts';
import { addressesOf, isLoopback } from './addresses.ts';
import type { Services } from './services.ts';

const withoutIpv6Prefix = (address = ''): string => address.replace(/^::ffff:/, '');

/** The name is checked too, since another site can point its own name at this computer's loopback address. */
const isFromOwnBrowser = ({ socket, hostname }: Request): boolean =>
  isLoopback(withoutIpv6Prefix(socket.remoteAddress)) && isLoopback(hostname);

export function laptopRoutes({ listening }: Services, stop: () => void): Router {
  const router = Router();
  let arrivals = 0;

  router.post('/laptop/check', ({ socket }, response) => {
    const from = withoutIpv6Prefix(socket.remoteAddress);
    const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
    const isLaptopItself = isLoopback(from) || own.some(({ address }) => address === from);
    if (!isLaptopItself) {
      listening.confirmed = withoutIpv6Prefix(socket.localAddress);
      arrivals++;
    }
    response.json({ isLaptopItself } satisfies CheckResult);
  });

  // To any other device, the routes below do not exist.
  router.use('/laptop', (request, _response, next) => next(isFromOwnBrowser(request) ? undefined : 'router'));

  router.get('/laptop', (_request, response) => {
    const addresses = addressesOf(listening).filter((url) => !isLoopback(new URL(url).hostname));
    const confirmed = addresses.find((url) => listening.publicUrl ?? new URL(url).hostname === listening.confirmed);
    response.json({ addresses, confirmed: (arrivals > 0 && confirmed) || null, arrivals } satisfies LaptopStatus);
  });

  router.post('/laptop/stop', (_request, response) => {
    response.on('finish', stop).json({});
  });
  return router;
}
