// `npm run bench` runs every benchmark; `npm run bench -- step wire` runs those named. All traffic stays on loopback.
import { cpus } from 'node:os';
import { browserPath, HOW_TO_GET_ONE } from '../support/chromium.mjs';

const ALL = [
  'step',
  'wolves',
  'scale',
  'genes',
  'wire',
  'fanout',
  'round',
  'slow',
  'school',
  'district',
  'lessons',
  'memory',
  'seek',
  'cost',
  'stall',
  'history',
  'answers',
  'page',
  'input',
  'experiment',
  'balance',
];
const NEED_A_BROWSER = ['page', 'input', 'experiment'];
const LONGEST_MS = 60 * 60_000;

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !ALL.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${ALL.join(', ')}.`);
  process.exit(1);
}
setTimeout(() => {
  console.error('The benchmarks took too long, and were stopped.');
  process.exit(1);
}, LONGEST_MS);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log('| what | Wildlife | beside | target | met |\n| --- | --- | --- | --- | --- |');
for (const name of asked.length > 0 ? asked : ALL) {
  if (NEED_A_BROWSER.includes(name) && !browserPath) {
    console.log(`| ${name} | Not measured. ${HOW_TO_GET_ONE} | | | |`);
    continue;
  }
  const { default: rows } = await import(`./${name}.mjs`);
  for await (const { what, ours, beside = '', target = '', met } of rows()) {
    console.log(`| ${what} | ${ours} | ${beside} | ${target} | ${met === undefined ? '' : met ? 'yes' : '**no**'} |`);
  }
}
process.exit(0);
