import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test, vi } from 'vitest';
import { serve } from '../support/server.ts';

test('socket.io runs on the very engine.io that is pinned', () => {
  const entry = createRequire(createRequire(import.meta.url).resolve('socket.io')).resolve('engine.io');
  const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
  expect(read(`${entry.replace(/build.engine\.io\.js$/, '')}package.json`).version).toBe(
    read('package.json').dependencies['engine.io'],
  );
});

test('a frame goes straight to an idle WebSocket, and never overtakes what engine.io has queued', async () => {
  const site = await serve();
  const host = await site.host();
  const viewer = await site.join(host.code, { paced: false });
  const socket = site.server.io.sockets.sockets.get(viewer.socket.id);
  const queued = vi.spyOn(socket.conn, 'send');
  await host.step();
  await viewer.until(({ frame }) => frame.tick === 1);
  expect(queued).not.toHaveBeenCalled();

  // The second waits in engine.io's queue until the first has been written.
  for (const square of [1, 2]) socket.emit('pointer', { square });
  socket.data.connection.send(['pointer', { square: 3 }]);
  expect(queued).toHaveBeenCalledOnce();
  await expect.poll(() => viewer.pointers.map(({ square }) => square)).toEqual([1, 2, 3]);
});

test('packets on each side of the WebSocket’s three frame sizes arrive whole', async () => {
  const site = await serve();
  const viewer = await site.join('main', { paced: false });
  const { connection } = site.server.io.sockets.sockets.get(viewer.socket.id).data;
  const around = Buffer.byteLength('42["pointer",{"text":"é"}]');
  const texts = [125, 126, 65_535, 65_536].map((bytes) => `é${'x'.repeat(bytes - around)}`);
  for (const [at, text] of texts.entries()) {
    connection.send(['pointer', { text }]);
    await expect.poll(() => viewer.pointers[at]?.text).toBe(text);
  }
});
