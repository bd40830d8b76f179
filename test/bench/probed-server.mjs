// The product's server in a process of its own, which also answers questions about that process.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { pino } from 'pino';
import { startServer } from '../../dist/server/server.js';
import { limitsWith } from '../../dist/shared/engine/core/limits.js';

const dataDir = mkdtempSync(join(tmpdir(), 'wildlife-bench-'));
const { engine, store, listening } = await startServer({
  port: 0,
  host: '127.0.0.1',
  dataDir,
  databaseUrl: process.env.BENCH_DATABASE_URL,
  limits: limitsWith({ commandsPerSecond: 10_000 }),
  log: pino(process.stderr),
});

let beats = [];
const { onTick } = engine.env;
engine.env.onTick = (lateness) => {
  beats.push(lateness);
  onTick(lateness);
};

const delays = monitorEventLoopDelay({ resolution: 5 });
delays.enable();

process.on('message', async ({ collect, emptyLog }) => {
  if (emptyLog) await store.database.disk.emptyLog();
  if (collect) global.gc();
  process.send({ cpu: process.cpuUsage(), memory: process.memoryUsage(), beats, longestHoldMs: delays.max / 1e6 });
  delays.reset();
  beats = [];
});
process.on('disconnect', () => {
  rmSync(dataDir, { recursive: true, force: true });
  process.exit(0);
});
process.send({ port: listening.port, dataDir });
