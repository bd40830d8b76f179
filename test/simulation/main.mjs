// `npm run simulate` runs seeds 1 to 10,000; `npm run simulate -- 42` runs that one, and `-- 1 500` a range.
import { loadSimulation } from './load.mjs';

const [first, last = first] = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 10_000];
if (!Number.isSafeInteger(first) || !Number.isSafeInteger(last) || first < 0 || last < first) {
  console.error('Give one seed, or the first and the last.');
  process.exit(1);
}

const { simulate } = await loadSimulation();
const started = performance.now();
let [failed, simulatedMs] = [0, 0];
for (let seed = first; seed <= last; seed++) {
  try {
    simulatedMs += (await simulate(seed)).ms;
  } catch (error) {
    failed++;
    console.error(`Seed ${seed}:`, first === last ? error : error.message.split('\n')[0]);
  }
  if (seed % 1000 === 0) console.error(`… seed ${seed}`);
}
const seconds = ((performance.now() - started) / 1000).toFixed(0);
console.log(`${(simulatedMs / 3_600_000).toFixed(1)} hours of class, simulated in ${seconds} s`);
console.log(`${last - first + 1 - failed} passed, ${failed} failed`);
process.exit(failed > 0 ? 1 : 0);
