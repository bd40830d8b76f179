import { expect, test } from 'vitest';
import routing from '../../config/nginx/wildlife.js';
import { serveApart, wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/server.ts';

test('a public path is in every address that is handed out, and the routes answer with it and without', async () => {
  const data = ['--data-dir', scratchFolder()];
  const site = await serveApart(['--port', '0', '--metrics', '--public-url', 'https://school.test/wildlife/', ...data]);
  const response = await site.post({ model: 'plain' }, { origin: 'https://school.test' });
  const { code, url } = await response.json();
  expect(url).toBe(`https://school.test/wildlife/r/${code}`);
  expect((await wildlife(['host', code, ...data])).stdout).toContain(`${url}#host=`);
  const statuses = (paths) => Promise.all(paths.map(async (path) => (await site.fetch(path)).status));
  for (const route of ['/', '/healthz', '/licenses.txt', `/r/${code}`, `/api/rooms/${code}`])
    expect(await statuses([route, `/wildlife${route}`]), route).toEqual([200, 200]);
  expect(await statuses(['/wildlife?a', '/wildlifer', '/metrics', '/wildlife/metrics'])).toEqual([200, 404, 200, 404]);
});

test('nginx finds the class under a path', () => {
  const uris = ['/r/bcdfgh-2', '/wildlife/r/BCDFGH/projector', '/a/b/api/rooms/bcdfgh/runs/1'];
  expect(uris.map((uri) => routing.classOf({ uri }))).toEqual(['BCDFGH', 'BCDFGH', 'BCDFGH']);
});

test('only the origins that are named may frame the page', async () => {
  const framing = async (site) => {
    const { headers } = await site.fetch('/');
    return [headers.get('content-security-policy').match(/frame-ancestors ([^;]*)/)[1], headers.get('x-frame-options')];
  };
  expect(await framing(await serve())).toEqual(["'self'", 'SAMEORIGIN']);
  const flags = ['--frame-ancestors', 'https://Learn.test/', '--frame-ancestors', 'https://*.school.test:8443'];
  const site = await serveApart(['--port', '0', '--data-dir', scratchFolder(), ...flags]);
  expect(await framing(site)).toEqual(["'self' https://learn.test https://*.school.test:8443", null]);
});

test.each([
  ['--frame-ancestors', '*', 'one scheme and host'],
  ['--frame-ancestors', 'https://learn.test/course', 'no path'],
  ['--frame-ancestors', 'https://a.test;sandbox', 'one scheme and host'],
  ['--public-url', 'https://school.test/wildlife?a=1', 'a plain path'],
  ['--public-url', 'https://school.test/api/wildlife', 'a route of that name'],
])('serve %s %s is refused', async (flag, value, reason) => {
  const { status, stderr } = await wildlife(['serve', '--host', '127.0.0.1', flag, value]);
  expect([status > 0, stderr]).toEqual([true, expect.stringContaining(reason)]);
});
