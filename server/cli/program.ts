import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import { collect, frameAncestor, publicUrl, wholeNumber } from './arguments.ts';
import { EXAMPLES, limitsHelp, modelsHelp } from './help.ts';

/** Each command's code is loaded only when it is run, so that `run` does not wait for a web server's libraries. */
export function program(): Command {
  const { version, description } = createRequire(import.meta.url)('../../../package.json');
  const wildlife = new Command('wildlife')
    .description(description)
    .version(version)
    .configureOutput({
      outputError: (text, write) =>
        write(
          `${text
            .replace(/^error:/, 'wildlife:')
            .trim()
            .replace(/\s*\n/g, ' ')}\n`,
        ),
    })
    .addHelpText('after', () => `${EXAMPLES.wildlife}${modelsHelp()}`);

  const withStore = (command: Command): Command =>
    command
      .addOption(
        new Option('--data-dir <dir>', 'where rooms are kept')
          .env('WILDLIFE_DATA_DIR')
          .default(envPaths('wildlife', { suffix: '' }).data),
      )
      .addOption(new Option('--database-url <url>', 'keep rooms in PostgreSQL instead').env('WILDLIFE_DATABASE_URL'));

  const withModel = (command: Command): Command =>
    command
      .option('--preset <name>', 'start from this preset')
      .option('--set <key=value>', 'set a parameter; may be repeated', collect)
      .addHelpText('after', () => `${EXAMPLES[command.name()]}${modelsHelp()}`);

  withStore(wildlife.command('serve'))
    .description('serve rooms to browsers')
    .addOption(
      new Option('--port <n>', 'the port')
        .env('PORT')
        .default(3000)
        .argParser(wholeNumber('The port', 0, 65535)),
    )
    .addOption(new Option('--host <host>', 'the address to listen on (default: all of them)').env('HOST'))
    .option(
      '--public-url <url>',
      'the address to show to students, such as https://wildlife.example.org; it may have a path',
      publicUrl,
    )
    .option('--frame-ancestors <origin>', 'let this site show the page in a frame; may be repeated', frameAncestor)
    .option(
      '--trust-proxy <address>',
      'believe forwarding headers from this address or range; may be repeated',
      collect,
    )
    .option(
      '--expire-days <n>',
      'delete rooms that have been idle this long (default: never)',
      wholeNumber('--expire-days', 1),
    )
    .option('--limit <key=value>', 'change a limit; may be repeated', collect)
    .option('--open', 'open the teacher’s page in this computer’s browser, also if Wildlife is running already')
    .option('--metrics', 'serve Prometheus figures at /metrics')
    .addHelpText('after', () => `${EXAMPLES.serve}${limitsHelp()}`)
    .action(async (options) => (await import('./serve.ts')).serve(options));

  wildlife
    .command('console')
    .description('simulate the Plain by answering prompts')
    .action(async () => (await import('./wildlife.ts')).Wildlife.onConsole());

  withModel(wildlife.command('run'))
    .description('run a model, a grid file, an ecosystem or a saved run, with no server')
    .argument('[file]', 'a grid, an ecosystem or a saved run; - reads standard input (default: a random board)')
    .option('--cycles <n>', 'how many ticks to run (a saved run knows its own)', wholeNumber('--cycles', 0))
    .option('--model <name>', 'the model (default: plain, or the one that the file is for)')
    .option('--seed <n>', 'the seed (default: a new one, reported on standard error)', wholeNumber('--seed', 0))
    .addOption(
      new Option('--format <format>', 'grid prints the final board; csv and jsonl, every tick')
        .choices(['grid', 'csv', 'jsonl'])
        .default('grid'),
    )
    .action(async (file, options) => (await import('./run.ts')).run(file, options));

  withModel(wildlife.command('sweep'))
    .description('run every combination of parameters and seeds, and print a CSV row for each')
    .argument('[file]', 'an ecosystem; - reads standard input')
    .option('--model <name>', 'the model, if there is no file')
    .requiredOption('--cycles <n>', 'ticks in each run', wholeNumber('--cycles', 0))
    .requiredOption('--seeds <list>', 'such as 1..100 or 1,5,9')
    .option('--vary <key=list>', 'such as lifespan.fox=2,4,6 or lifespan.fox=1..9; may be repeated', collect)
    .option('--means', 'add each species’ mean count over the run')
    .option('--workers <n>', 'threads to use (default: one for each core)', wholeNumber('--workers', 1, 256))
    .action(async (file, options) => (await import('./sweep.ts')).sweep(file, options));

  wildlife
    .command('balance')
    .description('search for traits that keep every species of an ecosystem alive, and print that file')
    .argument('<file>', 'an ecosystem; - reads standard input')
    .option('--seed <n>', 'the seed of the search', wholeNumber('--seed', 0), 1)
    .option('--workers <n>', 'threads to use (default: one for each core)', wholeNumber('--workers', 1, 256))
    .addHelpText('after', () => EXAMPLES.balance ?? '')
    .action(async (file, options) => (await import('./balance.ts')).balance(file, options));

  const classes = (): Promise<typeof import('./classes.ts')> => import('./classes.ts');

  withStore(wildlife.command('rooms'))
    .description('list every class: its code, name, students, last use and size')
    .action(async (options) => (await classes()).rooms(options));

  withStore(wildlife.command('delete'))
    .description('erase a class, with its students and all their work')
    .argument('<code>', 'the class’s code, or main')
    .option('--yes', 'confirm it')
    .action(async (code, options) => (await classes()).deleteClass(code, options));

  withStore(wildlife.command('export'))
    .description('write a class, whole, to a file that another Wildlife can import')
    .argument('<code>', 'the class’s code, or a teacher’s id for all that they have')
    .argument('<file>', 'where to write it')
    .action(async (code, file, options) => (await classes()).exportClass(code, file, options));

  withStore(wildlife.command('import'))
    .description('add the classes in a file to this store, and print their host links')
    .argument('<file>', 'a file from export, or from a teacher’s page')
    .option('--limit <key=value>', 'change a limit, such as importBytes; may be repeated', collect)
    .action(async (file, options) => (await classes()).importClasses(file, options));

  withStore(wildlife.command('teacher'))
    .description('print a new link for a teacher, whose old one stops working; or list the teachers')
    .argument('[code]', 'the code of one of their classes, or their id')
    .action(async (code, options) => (await classes()).teacher(code, options));

  withStore(wildlife.command('host'))
    .description('print a new host link for a room; the old one stops working')
    .argument('<code>', 'the room’s code, or main')
    .action(async (code, options) => (await import('./operator.ts')).host(code, options));

  withStore(wildlife.command('backup'))
    .description('copy the SQLite database to a file, even while the server runs')
    .argument('<file>', 'where to write the copy')
    .action(async (file, options) => (await import('./operator.ts')).backup(file, options));

  return wildlife;
}
