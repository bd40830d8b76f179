import { decodeText } from '../../shared/grids/decode.ts';
import { checkStart } from '../../shared/models/ecosystem/parameters.ts';
import { readEcosystem } from '../../shared/models/ecosystem/read.ts';
import { changesBetween, describeTrouble, writeEcosystem } from '../../shared/models/ecosystem/report.ts';
import { checkSeed } from '../../shared/models/setup.ts';
import { Refusal } from '../../shared/refusal.ts';
import { balanceInThreads } from './balance-pool.ts';
import { readFileJson, readInput } from './input.ts';

/** Prints the balanced ecosystem file to standard output, and lists the changes on standard error. */
export async function balance(file: string, { seed, workers }: { seed: number; workers?: number }): Promise<void> {
  const web = readEcosystem(readFileJson(decodeText(await readInput(file))));
  checkStart(web);
  const result = await balanceInThreads(web, checkSeed(seed), workers);
  if (!result.ok) throw new Refusal('bad-parameter', describeTrouble(web, result));
  const changes = changesBetween(web, result.web).map(({ key, from, to }) => `${key}: ${from} -> ${to}\n`);
  process.stderr.write(changes.join('') || 'It lasts as it is, so nothing was changed.\n');
  process.stdout.write(writeEcosystem(result.web));
}
