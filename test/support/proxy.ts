import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';

/** A loopback web server, for as long as the test lasts. */
export async function listen(answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** A school's site, which hands what is under `path` to the loopback port in `target`, and notes what is not. */
export async function proxyUnder(path, strips) {
  const target = { port: 0 };
  const strays = [];
  const onward = (url) => {
    if (`${url}/`.startsWith(`${path}/`)) return strips ? url.slice(path.length) || '/' : url;
    strays.push(url);
    return undefined;
  };
  const { server, url } = await listen((incoming, response) => {
    const { method, headers } = incoming;
    const to = onward(incoming.url);
    if (!to) return response.writeHead(404).end();
    const outgoing = request({ host: '127.0.0.1', port: target.port, path: to, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });
  server.on('upgrade', (incoming, socket) => {
    const to = onward(incoming.url);
    if (!to) return socket.destroy();
    const upstream = connect(target.port, '127.0.0.1').on('error', () => socket.destroy());
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${to} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket.on('error', () => upstream.destroy());
    socket.pipe(upstream).pipe(socket);
  });
  return { url, target, strays };
}
