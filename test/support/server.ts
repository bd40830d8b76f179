import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { systemSecrets } from '../../server/secrets.ts';
import { startServer } from '../../server/server.ts';
import { limitsWith } from '../../shared/engine/core/limits.ts';
import { scratchFolder } from './scratch.ts';
import { Site } from './site.ts';

/** Tests press faster than people do. */
const UNHURRIED = { commandsPerSecond: 100_000 };

/** A real server in this process, on a loopback port of its own and a new database. */
export async function serve({ limits = UNHURRIED, dataDir = scratchFolder(), ...options } = {}) {
  const logs = [];
  let seed = 1000;
  const secrets = options.secrets ?? { ...systemSecrets, newSeed: () => ++seed };
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    dataDir,
    limits: limitsWith(limits),
    clientDir: fileURLToPath(new URL('../../dist/client', import.meta.url)),
    log: pino({}, { write: (line) => logs.push(line) }),
    secrets,
    ...options,
  });
  let closing = null;
  const close = () => {
    closing ??= server.close();
    return closing;
  };
  onTestFinished(close);
  const { port } = server.listening;
  return Object.assign(new Site(`http://127.0.0.1:${port}`, options.models), {
    server,
    logs,
    dataDir,
    port,
    close,
    db: server.store.database.db,
    async restart() {
      await close();
      return serve({ ...options, limits, dataDir, port, secrets });
    },
  });
}
