import { once } from 'node:events';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MODELS } from '../../shared/models/index.ts';
import { freePort, launch, serveApart, wildlife } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';

const BOARD = 'R0 R0 B0\nG  G  E \nG  E  G \n';
const NEXT = 'R1 R1 B1\nG  G  G \nG  G  G \n';

function folderWithBoards() {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'board.txt'), BOARD.replaceAll('\n', '\r\n'));
  writeFileSync(join(cwd, 'bad.txt'), 'G X\nG G');
  writeFileSync(join(cwd, 'huge.txt'), '');
  truncateSync(join(cwd, 'huge.txt'), 32_000_001);
  return { cwd };
}

describe('console', () => {
  const OPENING = 'Simulation of Wildlife of the Plain\nkeys: 1 (random plain) 2 (file input) 3 (exit)\n\n';
  const RESULT = `\nInitial plain:\n\n${BOARD}\nFinal plain:\n\n${NEXT}\n`;

  test('holds the dialogue word for word', async () => {
    const { status, stdout } = await wildlife('console', '1\n2\n3\n2\nboard.txt\n1\n3\n', folderWithBoards());
    const [random, fromFile] = stdout.split('Trial 2');
    expect(status).toBe(0);
    expect(random.replace(/^([BFR]\d|[GE] ) ([BFR]\d|[GE] )$/gm, '.. ..')).toBe(
      `${OPENING}Trial 1: 1\nRandom plain\nEnter grid width: 2\nEnter the number of cycles: 3\n` +
        '\nInitial plain:\n\n.. ..\n.. ..\n\nFinal plain:\n\n.. ..\n.. ..\n\n',
    );
    expect(fromFile).toBe(
      `: 2\nPlain input from a file\nFile name: board.txt\nEnter the number of cycles: 1\n${RESULT}Trial 3: 3\n`,
    );
  });

  test('names each mistake in one line and asks again, but waits silently for positive cycles', async () => {
    const { stdout } = await wildlife(
      'console',
      'x\r\n2\nbord.txt\nbad.txt\nboard.txt\nmany\n0\n-4\n1\n1\n0\n',
      folderWithBoards(),
    );
    expect(stdout).toBe(
      `${OPENING}Trial 1: x\n"x" is not a number.\nTrial 1: 2\nPlain input from a file\n` +
        'File name: bord.txt\nThere is no file "bord.txt". Did you mean "board.txt"?\n' +
        'File name: bad.txt\nLine 1, square 2: "X" has an unknown letter. Use B, F, R, G or E.\nFile name: board.txt\n' +
        'Enter the number of cycles: many\n"many" is not a number.\nEnter the number of cycles: 1\n' +
        `${RESULT}Trial 2: 1\nRandom plain\n` +
        'Enter grid width: 0\nThe width must be a whole number from 1 to 2,000, not "0".\nEnter grid width: \n',
    );
  });

  test.each(['', '7\n', '1\n3\n'])('ends with status 0 on the input %j', async (input) => {
    expect(await wildlife('console', input)).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('run', () => {
  test('prints the final board alone, from a file or from standard input', async () => {
    expect(await wildlife('run board.txt --cycles 1', '', folderWithBoards())).toEqual({
      status: 0,
      stdout: NEXT,
      stderr: '',
    });
    expect((await wildlife('run - --cycles 1 --format csv', BOARD)).stdout).toBe(
      'tick,badger,fox,rabbit,grass\n0,1,0,2,4\n1,1,0,2,6\n',
    );
  });

  test('reports the seed that it chose, which gives the same board again', async () => {
    const first = await wildlife('run --cycles 3');
    const [, seed] = first.stderr.match(/^seed: (\d+)\n$/);
    expect(await wildlife(`run --cycles 3 --seed ${seed}`)).toEqual({ ...first, stderr: '' });
  });

  test('gives each tick of a Food Chain as JSON, with its animals and kills', async () => {
    const { stdout } = await wildlife('run - --cycles 1 --seed 1 --format jsonl', 'Fr Cr\nHu Hu');
    const [start, next] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(start).toMatchObject({ tick: 0, counts: { frog: 1, cricket: 1, hunter: 2 }, kills: [] });
    expect(start.animals[1]).toEqual({ id: 2, species: 'cricket', row: 0, col: 1 });
    expect(next).toMatchObject({ tick: 1, counts: { cricket: 0 }, kills: [{ predator: 1, prey: 2, row: 0, col: 1 }] });
  });

  test('writes and reads a 2,000×2,000 board', async () => {
    const { stdout } = await wildlife('run --cycles 1 --seed 1 --set size=2000');
    expect(stdout).toHaveLength(2000 * 6000);
    expect((await wildlife('run - --cycles 0', stdout)).stdout === stdout).toBe(true);
  });

  test.each(['run --seed 1 --cycles 1000000000 --format csv', 'sweep --model plain --cycles 20 --seeds 1..5000000'])(
    'a closed pipe ends "%s" quietly',
    async (args) => {
      const { child, ended } = launch(args.split(' '));
      await once(child.stdout, 'data');
      child.stdout.destroy();
      expect(await ended).toMatchObject({ status: 0, stderr: '' });
    },
  );
});

describe('sweep', () => {
  const SWEEP = 'sweep --model plain --cycles 40 --seeds 6..7,9 --vary lifespan.fox=2,6 --vary spread.grass=1..2';

  test('writes a row for each combination, the same however many workers', async () => {
    const [one, three] = await Promise.all([1, 3].map((workers) => wildlife(`${SWEEP} --workers ${workers}`)));
    expect(one).toEqual(three);
    const [header, ...lines] = one.stdout
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    const rows = lines.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
    expect(rows.map((row) => `${row['lifespan.fox']}${row['spread.grass']}${row.seed}`).join(' ')).toBe(
      '216 217 219 226 227 229 616 617 619 626 627 629',
    );

    const ticks = (await wildlife('run --seed 7 --cycles 40 --format csv')).stdout
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(','));
    const lastFox = ticks.find((cells) => cells[2] === '0')[0];
    expect(rows[7]).toMatchObject({
      rabbit: ticks[40][3],
      fox: '0',
      fox_extinct_at: lastFox,
      rabbit_extinct_at: '',
      settled_at: '25',
    });
  });
});

describe('serve', () => {
  test('reads PORT, logs structured lines, and stops cleanly on Ctrl-C', async () => {
    const port = await freePort();
    const site = await serveApart(['--data-dir', scratchFolder()], { env: { PORT: String(port) } });
    await site.join('main');
    const { status, stdout } = await site.kill('SIGINT');
    expect([status, site.port]).toEqual([0, port]);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).level),
    ).toEqual([30, 30]);
  });

  test('says in one line that a port is taken', async () => {
    const dataDir = scratchFolder();
    const { port } = await serveApart(['--port', '0', '--data-dir', dataDir]);
    expect(
      await wildlife(['serve', '--host', '127.0.0.1', '--port', String(port), '--data-dir', dataDir]),
    ).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^wildlife: Port \d+ is in use.*--port \d+\.\n$/),
    });
  });
});

test.each(['--help', 'run --help', 'sweep --help'])(
  '%s has examples and lists each model’s parameters',
  async (args) => {
    const { stdout } = await wildlife(args);
    for (const text of ['Examples:', ...MODELS.flatMap(({ parameters }) => parameters.map(({ key }) => key))])
      expect(stdout).toContain(text);
  },
);

test.each([
  ['run --cycles 1 --set lifespan.fax=2', 'Did you mean "lifespan.fox"?'],
  ['run --cycles 1 --set size=2001', 'from 1 to 2,000'],
  ['run --cycles 1 --set size', 'takes KEY=VALUE'],
  ['run --cycles 1 --model foodchain', 'Did you mean "food-chain"?'],
  ['run --cycles 1 --preset coexistance', 'Did you mean "coexistence"?'],
  ['run --cycles -1', '--cycles must be a whole number'],
  ['run --cycle 1', 'Did you mean --cycles?'],
  ['run --cycles 1 --format xml', 'grid, csv, jsonl'],
  ['run board.txt', 'such as --cycles 10'],
  ['run boards.txt --cycles 1', 'Did you mean "board.txt"?'],
  ['run . --cycles 1', 'it is a folder'],
  ['run bad.txt --cycles 1', 'Line 1, square 2'],
  ['run huge.txt --cycles 1', 'the limit of 32 MB'],
  ['sweep --model plain --cycles 1 --seeds 5..1', 'goes backwards'],
  ['sweep --model plain --cycles 1 --seeds 1 --vary lifespan.fox=1,20', 'from 1 to 9'],
  ['serve --limit room=1 --data-dir .', 'Did you mean "rooms"?'],
  ['serve --public-url example.org', 'such as https://'],
  ['host main --data-dir .', 'There are no rooms in'],
  ['rnu', 'Did you mean run?'],
])('"%s" fails with one line', async (args, message) => {
  const { status, stdout, stderr } = await wildlife(args, '', folderWithBoards());
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringContaining(message)]]);
});
