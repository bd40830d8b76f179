import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { systemSecrets } from '../../server/secrets.ts';
import { startServer } from '../../server/server.ts';
import { limitsWith } from '../../shared/engine/core/limits.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/protocol/codes.ts';
import { scratchFolder } from './scratch.ts';
import { Site } from './site.ts';

/** Tests press faster than people do. */
const UNHURRIED = { commandsPerSecond: 100_000 };

/** Draws the letters of class codes so that they are the widest there are: WWWWWW, then MWWWWW, WMWWWW and so on. */
function widestLetters() {
  let drawn = 0;
  return (limit) => {
    if (limit !== CODE_ALPHABET.length) return systemSecrets.randomBelow(limit);
    const [code, place] = [Math.floor(drawn / CODE_LENGTH), drawn++ % CODE_LENGTH];
    return CODE_ALPHABET.indexOf((code >> place) & 1 ? 'M' : 'W');
  };
}

/** A real server in this process, on a loopback port of its own and a new database. */
export async function serve({ limits = UNHURRIED, dataDir = scratchFolder(), widestCodes = false, ...options } = {}) {
  const logs = [];
  let seed = 1000;
  const secrets = options.secrets ?? {
    ...systemSecrets,
    newSeed: () => ++seed,
    ...(widestCodes && { randomBelow: widestLetters() }),
  };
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
