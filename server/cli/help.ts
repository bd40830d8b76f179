import { DEFAULT_LIMITS } from '../../shared/engine/core/limits.ts';
import { MODELS } from '../../shared/models/index.ts';
import type { Parameter } from '../../shared/models/parameters.ts';

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  wildlife ${line}\n`).join('')}`;

const SERVE = 'serve --port 8080';
const RUN = 'run board.txt --cycles 8';
const SWEEP = 'sweep --model plain --cycles 200 --seeds 1..100 --vary lifespan.fox=2,4,6 > sweep.csv';

export const EXAMPLES: Record<string, string> = {
  wildlife: examples(SERVE, 'console', RUN, SWEEP, 'host main'),
  serve: examples(
    SERVE,
    'serve --public-url https://wildlife.example.org --trust-proxy 127.0.0.1 --limit viewersPerRoom=60',
    'serve --public-url https://example.org/wildlife/ --frame-ancestors https://learn.example.org',
  ),
  run: examples(
    RUN,
    'run --model food-chain --preset living --seed 7 --cycles 500 --format csv',
    'run --model ecosystem --preset kelp-forest --set count.otter=0 --cycles 300 --format csv',
    'run saved-run.json --format csv',
  ),
  balance: examples('balance my-web.json > balanced.json'),
  sweep: examples(
    SWEEP,
    'sweep --model food-chain --cycles 300 --seeds 1..20 --vary edges=wrap,walls --vary reach.frog=1..3',
  ),
};

export function modelsHelp(): string {
  return MODELS.map(({ id, presets, parameters, data }) => {
    const rows = parameters.map(
      (p) => `  ${p.key.padEnd(20)}${range(p).padEnd(13)}${String(p.initial).padEnd(9)}${p.help}\n`,
    );
    const heading = `  ${'key'.padEnd(20)}${'range'.padEnd(13)}default\n`;
    return `\nModel ${id} (presets: ${presets.map((preset) => preset.id).join(', ')}${data ? '; keys for the first, whose pattern any ecosystem follows' : ''}):\n${heading}${rows.join('')}`;
  }).join('');
}

export function limitsHelp(): string {
  return `\nLimits:\n${Object.entries(DEFAULT_LIMITS)
    .map(([key, value]) => `  ${key.padEnd(22)}${value}\n`)
    .join('')}`;
}

function range(parameter: Parameter): string {
  return parameter.type === 'number'
    ? `${parameter.min}..${parameter.max}`
    : parameter.choices.map(({ value }) => value).join('|');
}
