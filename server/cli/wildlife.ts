import { createInterface } from 'node:readline';
import { writeGrid } from '../../shared/grids/write.ts';
import { MODELS } from '../../shared/models/index.ts';
import { modelNamed } from '../../shared/models/lookup.ts';
import { MAX_SIZE } from '../../shared/models/parameters.ts';
import { Refusal } from '../../shared/refusal.ts';
import { Replay } from '../../shared/runs/replay.ts';
import { type RunRequest, startRun } from '../../shared/runs/start.ts';
import { quoted } from '../../shared/text/wording.ts';
import { OperatorError } from '../operator-error.ts';
import { systemSecrets } from '../secrets.ts';
import { numberOrWord, wholeNumber } from './arguments.ts';
import { readInput } from './input.ts';

class EndOfInput extends Error {}

/** The Plain's console dialogue. Its wording is fixed by the assignment that the model comes from. */
export class Wildlife {
  private readonly model = modelNamed(MODELS, 'plain');

  constructor(
    private readonly lines: AsyncIterator<string>,
    private readonly print: (text: string) => void,
    /**
     * Whether to echo each answer. A terminal shows what is typed, but piped input must be printed to read the same.
     */
    private readonly echo: boolean,
  ) {}

  static async onConsole(): Promise<void> {
    const input = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
    await new Wildlife(
      input[Symbol.asyncIterator](),
      (text) => process.stdout.write(text),
      !process.stdin.isTTY,
    ).converse();
    input.close();
    process.stdin.destroy();
  }

  async converse(): Promise<void> {
    this.print('Simulation of Wildlife of the Plain\nkeys: 1 (random plain) 2 (file input) 3 (exit)\n');
    try {
      for (let trial = 1; ; trial++) {
        this.print('\n');
        const key = await this.ask(`Trial ${trial}: `, numberIn);
        if (key !== 1 && key !== 2) return;
        await this.simulate(await (key === 1 ? this.randomPlain() : this.plainFromFile()));
      }
    } catch (error) {
      if (!(error instanceof EndOfInput)) throw error;
      this.print('\n');
    }
  }

  private async randomPlain(): Promise<Replay> {
    this.print('Random plain\n');
    return this.start({
      params: { size: await this.ask('Enter grid width: ', wholeNumber('The width', 1, MAX_SIZE)) },
    });
  }

  private plainFromFile(): Promise<Replay> {
    this.print('Plain input from a file\n');
    return this.ask('File name: ', async (typed) => {
      // A file dragged into a terminal arrives in quotes. Standard input carries the answers, so "-" is a file name
      // here.
      const path = typed.replace(/^(["'])(.*)\1$/, '$2');
      return this.start({ grid: await readInput(path === '-' ? './-' : path) });
    });
  }

  private start(request: Omit<RunRequest, 'seed'>): Replay {
    const { run, warnings } = startRun(this.model, { ...request, seed: systemSecrets.newSeed() }, MAX_SIZE);
    for (const warning of warnings) this.print(`Warning: ${warning}\n`);
    return new Replay(this.model, run);
  }

  private async simulate(replay: Replay): Promise<void> {
    const cycles = await this.ask(
      'Enter the number of cycles: ',
      cyclesIn,
      (typed) => typed !== '' && Number(typed) <= 0,
    );
    this.print(`\nInitial plain:\n\n${writeGrid(replay.world.grid())}`);
    while (replay.tick < cycles) replay.step();
    this.print(`\nFinal plain:\n\n${writeGrid(replay.world.grid())}`);
  }

  /**
   * Prompts until `read` accepts an answer. A refused answer prints its reason and the prompt again, while an answer
   * that matches `ignored` is skipped silently.
   */
  private async ask<T>(
    prompt: string,
    read: (typed: string) => T | Promise<T>,
    ignored?: (typed: string) => boolean,
  ): Promise<T> {
    for (;;) {
      this.print(prompt);
      let typed = await this.nextLine();
      while (ignored?.(typed)) typed = await this.nextLine();
      if (this.echo) this.print(`${typed}\n`);
      try {
        if (typed) return await read(typed);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.print(`${error.message}\n`);
      }
    }
  }

  private async nextLine(): Promise<string> {
    const { value, done } = await this.lines.next();
    if (done) throw new EndOfInput();
    return value.trim();
  }
}

function numberIn(typed: string): number {
  const value = numberOrWord(typed);
  if (typeof value === 'number') return value;
  throw new OperatorError('bad-parameter', `${quoted(typed)} is not a number.`);
}

function cyclesIn(typed: string): number {
  if (Number.isSafeInteger(numberIn(typed))) return Number(typed);
  throw new OperatorError('bad-parameter', `${quoted(typed)} is not a whole number of cycles.`);
}
