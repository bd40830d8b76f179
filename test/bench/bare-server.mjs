// The least that a WebSocket server can do: send ready-made messages to everyone, on a timer.
import { WebSocketServer } from 'ws';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0, backlog: 2048 }, () =>
  process.send({ port: server.address().port }),
);

process.on('message', ({ messages, intervalMs }) => {
  process.send({ cpu: process.cpuUsage() });
  if (!messages) return;
  const waiting = messages.map((message) => Buffer.from(message));
  const timer = setInterval(() => {
    const message = waiting.shift();
    for (const client of server.clients) client.send(message, { binary: false });
    if (waiting.length === 0) clearInterval(timer);
  }, intervalMs);
});
process.on('disconnect', () => process.exit(0));
