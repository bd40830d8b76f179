// The product's server in a process of its own, which also answers questions about that process.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { limitsWith } from '../../dist/server/limits.js';
import { startServer } from '../../dist/server/server.js';

const dataDir = mkdtempSync(join(tmpdir(), 'wildlife-bench-'));
const { services, listening } = await startServer({
  port: 0,
  host: '127.0.0.1',
  dataDir,
  databaseUrl: process.env.BENCH_DATABASE_URL,
  limits: limitsWith({ commandsPerSecond: 10_000 }),
  log: pino(process.stderr),
});

let beats = [];
const { onBeat } = services;
services.onBeat = (beat) => {
  beats.push(beat);
  onBeat(beat);
};

process.on('message', ({ collect }) => {
  if (collect) global.gc();
  process.send({ cpu: process.cpuUsage(), memory: process.memoryUsage(), beats });
  beats = [];
});
process.on('disconnect', () => {
  rmSync(dataDir, { recursive: true, force: true });
  process.exit(0);
});
process.send({ port: listening.port });
