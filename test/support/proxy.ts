import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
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

/**
 * A way to a database on loopback. A connection that it has silenced stays open at both ends and passes nothing, as
 * when a firewall forgets it. New connections work.
 */
export async function silenceableProxy(databaseUrl) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const links = [];
  let cutAt = null;
  const server = createTcpServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', allowHalfOpen: true });
    const link = { ends: [near, far], silent: false };
    links.push(link);
    near.on('data', (bytes) => {
      if (link.silent) return;
      const sent = bytes.toString('latin1');
      link.silent = Boolean(cutAt) && sent.includes(cutAt);
      if (link.silent) cutAt = null;
      link.renewsLeases ||= sent.includes('update "leases" set "owned_until"');
      far.write(link.silent ? bytes.subarray(0, -20) : bytes);
    });
    far.on('data', (bytes) => link.silent || near.write(bytes));
    for (const [from, to] of [link.ends, [far, near]])
      for (const event of ['end', 'error']) from.on(event, () => link.silent || to.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const end of links.flatMap(({ ends }) => ends)) end.destroy();
  });
  url.port = server.address().port;
  return {
    url: url.href,
    links,
    silence(which = () => true) {
      for (const link of links.filter(which)) link.silent = true;
    },
    /** Silences the next connection that sends this text, part of the way through its statement. */
    silenceWithin(text) {
      cutAt = text;
    },
  };
}
