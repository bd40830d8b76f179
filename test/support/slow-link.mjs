import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const SEGMENT = 1400;

/** One way of a link, which all connections share. Like a real one, it takes whatever it is given and hides the backlog. */
function lane(link) {
  const waiting = [];
  let freeAt = 0;
  let timer = null;
  const deliver = () => {
    while (waiting[0]?.at <= performance.now()) waiting.shift().action();
    timer = waiting[0] && setTimeout(deliver, waiting[0].at - performance.now()).unref();
  };
  return (bytes, action) => {
    freeAt = Math.max(freeAt, performance.now()) + (bytes * 1000) / link.bytesPerSecond;
    waiting.push({ at: freeAt + link.delayMs, action });
    if (!timer) deliver();
  };
}

/** A TCP proxy on loopback to a port on loopback. `delayMs` is added each way, and both settings may be changed later. */
export async function slowLink(port, { bytesPerSecond = 8000, delayMs = 400 } = {}) {
  const link = { bytesPerSecond, delayMs, inFlight: 0, mostInFlight: 0 };
  const [up, down] = [lane(link), lane(link)];
  const sockets = new Set();
  const carry = (from, to, send) => {
    sockets.add(from);
    from.on('error', () => undefined).on('close', () => send(0, () => to.end()));
    from.on('data', (data) => {
      link.inFlight += data.length;
      link.mostInFlight = Math.max(link.mostInFlight, link.inFlight);
      for (let at = 0; at < data.length; at += SEGMENT) {
        const segment = data.subarray(at, at + SEGMENT);
        send(segment.length, () => {
          link.inFlight -= segment.length;
          to.write(segment);
        });
      }
    });
  };
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    carry(near, far, up);
    carry(far, near, down);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(link, {
    url: `http://127.0.0.1:${proxy.address().port}`,
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  });
}
