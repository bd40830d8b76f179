import { expect, test } from 'vitest';
import { COMMANDS } from '../../shared/engine/commands/index.ts';
import { loadSimulation } from './load.mjs';

test('300 simulated classes end with screens agreeing, nothing lost or leaked, and every run replaying', async () => {
  const { simulate } = await loadSimulation();
  const acknowledged = new Set();
  for (let seed = 1; seed <= 300; seed++) {
    for (const type of (await simulate(seed)).acknowledged) acknowledged.add(type);
  }
  // These two would leave the checks with no class, or no host, to look at.
  expect([...COMMANDS.keys()].filter((type) => !acknowledged.has(type))).toEqual(['newHostKey', 'deleteRoom']);
});

test('a seed always gives the same simulation', async () => {
  const { simulate } = await loadSimulation();
  expect(await simulate(5)).toEqual(await simulate(5));
});

test('whatever one greedy student does, the others can always answer and the host can always go on', async () => {
  const { simulateGreed } = await loadSimulation();
  const refusals = new Set();
  for (let seed = 1; seed <= 12; seed++) for (const key of await simulateGreed(seed)) refusals.add(key);
  const shares = ['limit.shareUsed', 'limit.ownTeams', 'limit.ownPool', 'limit.ownDisturbances', 'limit.ownChanges'];
  expect([...refusals]).toEqual(expect.arrayContaining(shares));
});

const BUGS = [
  {
    name: 'answers are sent before their reveal',
    file: 'lessons/views.ts',
    right: "record.state === 'revealed' &&",
    wrong: '',
    caughtAs: /An answer was sent/,
  },
  {
    name: 'a text that nobody picked is shown',
    file: 'lessons/views.ts',
    right: 'picked.includes(author)',
    wrong: 'true',
    caughtAs: /An answer was sent/,
  },
  {
    name: 'a command is answered before it is stored',
    file: 'storage/class-state.ts',
    right: 'await store.write(this.lease, writes, { useReserve });',
    wrong: 'store.write(this.lease, writes, { useReserve }).catch(() => {});',
    caughtAs: /in memory differs from the store/,
  },
  {
    name: 'a class carries on after a failed write without reading itself back',
    file: 'engine/failure.ts',
    right: 'if (!failure.certain) await readBack(classroom, freesSpace);',
    wrong: '',
    caughtAs: /differs from the store/,
  },
  {
    name: 'checksums are not checked',
    file: 'storage/encoding.ts',
    right: ' || viewOf(value).getInt32(0) !== checksum(key, value)',
    wrong: '',
    caughtAs: /does not replay|do not replay/,
  },
  {
    name: 'deleting a run erases a past that another shares',
    file: 'engine/sweep.ts',
    right: 'between(keys.changes(run), changes)',
    wrong: 'between(keys.changes(run), 0)',
    caughtAs: /cannot be replayed/,
  },
  {
    name: 'a branch takes its parent’s later counts for its own',
    file: 'timeline/history.ts',
    right: 'from + 1, past.tick)',
    wrong: 'from + 1)',
    caughtAs: /does not replay|do not replay/,
  },
  {
    name: 'a deleted run’s checkpoints stay for ever',
    file: 'engine/sweep.ts',
    right: 'between(keys.checkpoints(run), tick + 1)',
    wrong: 'false',
    caughtAs: /left behind/,
  },
  {
    name: 'the hosts’ section goes to everyone',
    file: 'engine/views.ts',
    right: 'isHost(state, viewer) ? forHosts(state, viewer) : NOT_FOR_HOSTS',
    wrong: 'forHosts(state, viewer)',
    caughtAs: /what is the host’s/,
  },
  {
    name: 'a student may do what only the host may',
    file: 'commands/teams.ts',
    right: 'recall = classCommand({\n  fields: {},\n  may: hostOnly',
    wrong: 'recall = classCommand({\n  fields: {},\n  may: unlessShutOut',
    caughtAs: /student was allowed/,
  },
  {
    name: 'a screen keeps the marks of a future that was cut off',
    file: 'connection/replica.ts',
    right: 'mark.tick <= tick',
    wrong: 'true',
    caughtAs: /disagrees/,
  },
  {
    name: 'a patch is sent after ticks that were skipped',
    file: 'engine/frames.ts',
    right: 'patch && follows',
    wrong: 'patch',
    caughtAs: /disagrees/,
  },
  {
    name: 'a catch-up leaves out parameters that have changed',
    file: 'engine/catch-up.ts',
    right: 'dequal(params, held.params)',
    wrong: 'true',
    caughtAs: /disagrees/,
  },
  {
    name: 'a rename does not reach entries that screens already have',
    file: 'engine/views.ts',
    right: 'entry === latest || shown.entries.includes(entry)',
    wrong: 'true',
    caughtAs: /disagrees with a newcomer/,
  },
];

test.each(BUGS)('the simulation catches it when $name', async (bug) => {
  const { simulate } = await loadSimulation(bug);
  const failures = [];
  for (let seed = 1; seed <= 300 && !failures.some((failure) => bug.caughtAs.test(failure)); seed++) {
    await simulate(seed).catch((error) => failures.push(error.message));
  }
  expect(failures).toContainEqual(expect.stringMatching(bug.caughtAs));
});
