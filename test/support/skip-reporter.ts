import { browserPath, HOW_TO_GET_ONE } from './chromium.mjs';

/** Says plainly when the browser tests were skipped, and fails CI for any skipped test. */
export default class SkipReporter {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    if (skipped.length === 0) return;
    if (!browserPath) console.warn(`\n${skipped.length} browser tests were SKIPPED. ${HOW_TO_GET_ONE}\n`);
    if (!process.env.CI) return;
    console.error(`${skipped.length} tests were skipped, which fails CI.`);
    process.exitCode = 1;
  }
}
