#!/usr/bin/env node
import { Refusal } from '../../shared/refusal.ts';
import { program } from './program.ts';

// A broken pipe (EPIPE) is not an error: it means that a reader such as `head` has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.stderr.write(`wildlife: Cannot write the output (${error.message}).\n`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await program().parseAsync();
} catch (error) {
  const message = error instanceof Refusal ? error.message : `Unexpected error: ${String(error).split('\n')[0]}`;
  process.stderr.write(`wildlife: ${message}\n`);
  process.exit(1);
}
