import { expect, test } from 'vitest';
import { COMMANDS } from '../../shared/engine/features/commands.ts';
import { loadSimulation } from './load.mjs';

test('300 simulated classes end with screens agreeing, nothing lost or leaked, and every run replaying', async () => {
  const { simulate, simulateSharedDevices } = await loadSimulation();
  const acknowledged = new Set();
  for (let seed = 1; seed <= 300; seed++) {
    for (const type of (await simulate(seed)).acknowledged) acknowledged.add(type);
    // In these, devices change hands, and none may be sent another student's work, code or key.
    if (seed <= 150) for (const type of (await simulateSharedDevices(seed)).acknowledged) acknowledged.add(type);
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

/** Each bug replaces the expression that follows a `guard` comment in the source. `$&` stands for that expression. */
const BUGS = [
  {
    name: 'typing a name that is taken signs in as that student',
    guard: 'taken-name-waits',
    becomes: 'true',
    scenario: 'simulateSharedDevices',
    caughtAs: /another student’s/,
  },
  {
    name: 'signing in as someone else takes the first student’s work along',
    guard: 'named-work-stays',
    becomes: 'true',
    scenario: 'simulateSharedDevices',
    caughtAs: /another student’s/,
  },
  {
    name: 'a device that was signed out comes back as the student',
    guard: 'signed-out-device',
    becomes: 'false',
    scenario: 'simulateSharedDevices',
    caughtAs: /another student’s/,
  },
  {
    name: 'answers are sent before their reveal',
    guard: 'only-when-revealed',
    becomes: 'true',
    caughtAs: /An answer was sent/,
  },
  {
    name: 'a text that nobody picked is shown',
    guard: 'only-picked-texts',
    becomes: 'true',
    caughtAs: /An answer was sent/,
  },
  {
    name: 'a command is answered before it is stored',
    guard: 'stored-before-reply',
    becomes: 'void $&.catch(() => {})',
    caughtAs: /in memory differs from the store/,
  },
  {
    name: 'a class carries on after a failed write without reading itself back',
    guard: 'read-back-after-failure',
    becomes: 'false',
    caughtAs: /differs from the store/,
  },
  {
    name: 'checksums are not checked',
    guard: 'checksum',
    becomes: 'false',
    caughtAs: /does not replay|do not replay/,
  },
  {
    name: 'deleting a run erases a past that another shares',
    guard: 'shared-changes-kept',
    becomes: '0',
    caughtAs: /cannot be replayed/,
  },
  {
    name: 'a branch takes its parent’s later counts for its own',
    guard: 'parent-only-up-to-branch',
    becomes: 'undefined',
    caughtAs: /does not replay|do not replay/,
  },
  {
    name: 'a deleted run’s checkpoints stay for ever',
    guard: 'checkpoints-erased',
    becomes: 'false',
    caughtAs: /left behind/,
  },
  {
    name: 'the hosts’ section goes to everyone',
    guard: 'host-sections',
    becomes: 'true',
    caughtAs: /what is the host’s/,
  },
  {
    name: 'a student may do what only the host may',
    guard: 'host-only-command',
    becomes: '() => undefined',
    caughtAs: /student was allowed/,
  },
  {
    name: 'a screen keeps the marks of a future that was cut off',
    guard: 'marks-cut-at-branch',
    becomes: 'true',
    caughtAs: /disagrees/,
  },
  {
    name: 'a patch is sent after ticks that were skipped',
    guard: 'patch-follows-last-frame',
    becomes: 'true',
    caughtAs: /disagrees/,
  },
  {
    name: 'a catch-up leaves out parameters that have changed',
    guard: 'changed-params-sent',
    becomes: 'true',
    caughtAs: /disagrees/,
  },
  {
    name: 'a rename does not reach entries that screens already have',
    guard: 'changed-entries-sent',
    becomes: 'true',
    caughtAs: /disagrees with a newcomer/,
  },
];

test.each(BUGS)('the simulation catches it when $name', async (bug) => {
  const { [bug.scenario ?? 'simulate']: simulate } = await loadSimulation(bug);
  const failures = [];
  for (let seed = 1; seed <= 300 && !failures.some((failure) => bug.caughtAs.test(failure)); seed++) {
    await simulate(seed).catch((error) => failures.push(error.message));
  }
  expect(failures).toContainEqual(expect.stringMatching(bug.caughtAs));
});
