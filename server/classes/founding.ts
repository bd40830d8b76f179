import { item } from '../../shared/item.ts';
import { MAX_ROOM_SIZE } from '../../shared/models/parameters.ts';
import { MAIN } from '../../shared/protocol/codes.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Run } from '../../shared/runs/run.ts';
import { startRun } from '../../shared/runs/start.ts';
import { figure } from '../../shared/wording.ts';
import type { Services } from '../rooms/services.ts';
import { RoomState } from '../rooms/state.ts';
import { Timeline } from '../rooms/timeline.ts';
import type { ClassRecord } from '../store/records.ts';
import { newCode, newHostKey } from './secrets.ts';

/** An uploaded run is replayed to its end before its room opens. */
const LONGEST_REPLAY_MS = 30_000;

const NEW_CLASS: ClassRecord = {
  closed: false,
  generatedNames: false,
  teamsWhileLocked: false,
  teamsLocked: false,
  teams: [],
  lastTeam: 0,
  removed: [],
  recalls: 0,
};

/** Makes a class whose room stands paused at tick 0 of `run`, with its first `ticks` known already. */
export async function foundClass(
  services: Services,
  run: Run,
  ticks?: number,
): Promise<{ code: string; hostKey: string }> {
  const { rooms, ticksPerRun, changeBytesPerRun } = services.limits;
  if ((await services.store.countClasses()) >= rooms) {
    throw new Refusal(
      'limit',
      `This server has its limit of ${figure(rooms)} rooms. Ask whoever runs it to make space.`,
    );
  }
  if ((ticks ?? 0) > ticksPerRun || JSON.stringify(run.changes).length > changeBytesPerRun) {
    const limits = `${figure(ticksPerRun)} ticks and ${figure(changeBytesPerRun)} bytes of changes`;
    throw new Refusal('too-large', `A run in a room is limited to ${limits}. "wildlife run" can replay it.`);
  }
  const { key, hash } = newHostKey();
  for (;;) {
    const code = newCode();
    if (await create(services, code, hash, run, ticks)) return { code, hostKey: key };
  }
}

/** Room `main` has no host until `wildlife host main` gives it one. */
export async function foundMain(services: Services): Promise<void> {
  const { run } = startRun(item(services.models, 0), { seed: services.newSeed() }, MAX_ROOM_SIZE);
  await create(services, MAIN, null, run);
}

async function create(
  services: Services,
  code: string,
  hash: string | null,
  run: Run,
  ticks?: number,
): Promise<boolean> {
  const how = ticks !== undefined ? 'Replay' : run.grid === null ? 'Random board' : 'Loaded board';
  const timeline = Timeline.begin(services, { room: code, id: 1 }, run, {
    how,
    origin: how === 'Random board' ? 'person' : 'given',
  });
  if (!(await timeline.advanceTo(ticks ?? 0, LONGEST_REPLAY_MS))) {
    const seconds = LONGEST_REPLAY_MS / 1000;
    throw new Refusal('too-large', `That run takes over ${seconds} seconds to replay. "wildlife run" can replay it.`);
  }
  return services.store.createClass(code, NEW_CLASS, hash, (writer) => RoomState.found(writer, timeline, 0));
}
