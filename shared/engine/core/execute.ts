// Every command enters here, from a socket or a route. Its sender is checked, it decides, and its outcome is committed.

import type { Result } from '../../protocol/events.ts';
import { Refusal } from '../../refusal.ts';
import { whyNotWelcome } from '../delivery/views.ts';
import { sleep } from '../scheduling/clock.ts';
import { CPU_SHARE } from '../scheduling/tick-timer.ts';
import { spenderOf } from '../shares/space.ts';
import type { Context, RoomContext } from './classroom.ts';
import { collectDeletedRuns } from './collect-deleted-runs.ts';
import type { Definition, Request } from './command.ts';
import { commit } from './commit.ts';
import { refreshHostKey } from './host-key.ts';
import { resume } from './loading.ts';
import type { StoredOutcome } from './outcome.ts';
import { isFromHost } from './permissions.ts';

const MOST_WAITING = 2000;
/** After a command that takes longer than this, the room rests, so that holding Step down keeps within `CPU_SHARE`. */
const HEAVY_MS = 20;

/** Runs a command, and resolves once its outcome is stored. */
export async function execute(context: Context, request: Request): Promise<Result> {
  const { classroom, code } = context;
  const { definition } = request;
  const { freesSpace } = definition;
  if (context.sender.participant) classroom.participants.noteActive(context.sender.participant.id);
  const result = await (definition.on === 'class'
    ? runClassCommand(context, definition, request)
    : classroom.rooms.use(code, (room) =>
        enqueueInRoom({ ...context, room }, () => runBoardCommand({ ...context, room }, definition, request)),
      ));
  const collected = collectDeletedRuns(classroom);
  if (freesSpace) await collected;
  return result;
}

async function runClassCommand(
  context: Context,
  definition: Definition & { on: 'class' },
  request: Request,
): Promise<Result> {
  const { fields } = request;
  const preparing = definition.prepare?.(context, fields);
  // Without anything to prepare, the command takes its place in the queue at once, so that commands keep their order.
  const scope = preparing ? { ...context, prepared: await preparing } : context;
  return commit(context, () => permitted(context, request, () => definition.decide(scope, fields)), {
    freesSpace: definition.freesSpace,
  });
}

/** Runs a job in the room's queue. A student's job is refused if they have used up their share of that queue. */
function enqueueInRoom(context: RoomContext, job: () => Promise<Result>): Promise<Result> {
  const { room, sender } = context;
  if (isFromHost(context)) return room.queue.offer(MOST_WAITING, job);
  const { clock } = room.state.env;
  const { checkShare, noteTime } = room.queueShares.enter(spenderOf(room.state, sender).id);
  return room.queue.offer(MOST_WAITING, () => {
    checkShare();
    const started = clock.now();
    return job().finally(() => noteTime(clock.now() - started));
  });
}

async function runBoardCommand(
  context: RoomContext,
  definition: Definition & { on: 'board' },
  request: Request,
): Promise<Result> {
  const { fields, epoch } = request;
  const { classroom, room, sender } = context;
  const { freesSpace } = definition;
  const { clock } = room.state.env;
  // Without a yield, a queue of commands would starve the event loop. Steering is cheap and frequent, so it skips this.
  if (room.restUntil > clock.now()) await sleep(clock, room.restUntil - clock.now());
  else if (!definition.skipYield) await clock.nextTurn();
  if (room.halted && !freesSpace) await resume(classroom, room);

  checkPermission(context, request);
  if (epoch !== undefined && !definition.neverStale && !room.epochs.isFresh(sender.participant?.id, epoch)) {
    throw new Refusal('stale', 'refused.stale');
  }
  room.busyMs = 0;
  try {
    const decided = await definition.decide(context, fields);
    if (decided.kind === 'input') {
      room.checkRunning();
      decided.note();
      return decided.result ?? {};
    }
    const outcome = classroom.features.amendOutcome(context, decided);
    const confirm = (): StoredOutcome => {
      if (!freesSpace) room.checkRunning();
      room.fault = undefined;
      return outcome;
    };
    // Permission is checked again, since the host may have locked the room or removed the sender in the meantime.
    return await commit(context, () => permitted(context, request, confirm), { room, freesSpace });
  } finally {
    if (room.busyMs > HEAVY_MS) room.restUntil = clock.now() + room.busyMs / CPU_SHARE - room.busyMs;
  }
}

async function permitted<T>(context: Context, request: Request, decide: () => T | Promise<T>): Promise<T> {
  await refreshHostKey(context);
  checkPermission(context, request);
  return decide();
}

function checkPermission(context: Context, { definition }: Request): void {
  if (context.classroom.state.closed) throw new Refusal('unavailable', 'busy.closing');
  const refusal =
    whyNotWelcome(context) ??
    definition.may(context) ??
    context.classroom.features.whyUnavailable(context, definition.availability);
  if (refusal) throw refusal;
}
