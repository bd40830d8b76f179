// The commands with which people play the animals, and those that open and end a round of it.

import { z } from 'zod';
import { playableSpecies } from '../../../models/lookup.ts';
import { ALIVE, type Players } from '../../../models/players.ts';
import { MOST_PLAYERS } from '../../../models/steering.ts';
import { pluralTerm } from '../../../models/terms.ts';
import { ticksPerSecond, word } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { checkPlayable } from '../../../runs/edits.ts';
import { roundFields } from '../../../runs/file.ts';
import { bytesOfChanges } from '../../../runs/run.ts';
import { anyOf, message } from '../../../text/message.ts';
import type { Context, RoomContext } from '../../core/classroom.ts';
import { boardCommand, type Permission } from '../../core/command.ts';
import { type EditOutcome, type JumpOutcome, NO_CHANGE } from '../../core/outcome.ts';
import { hostOnly, isFromHost, mayControlRoom, membersOnly } from '../../core/permissions.ts';
import { assignPlayerNumbers } from '../../core/player-inputs.ts';
import type { Room } from '../../core/room.ts';
import { STOPPED } from '../../core/stepping.ts';
import { checkChangesFit } from '../../shares/changes.ts';
import { checkRoomForRun, checkSpace } from '../../shares/space.ts';
import { keys } from '../../storage/records.ts';
import { makeEdit, paint } from '../editing/commands.ts';
import { lessonRefusal } from '../lessons/limits.ts';
import { gatherClass } from '../teams/boards.ts';
import { Casting } from './casting.ts';

/** A room that ticks at least this often records an adoption with its next tick, and not as an edit of its own. */
const SOON_MS = 1000;

/**
 * A played tick adds about `BYTES_IN_A_TICK` to a run, plus a byte for each player. It adds at most
 * `MOST_BYTES_IN_A_TICK`, when every player adopts an animal in it.
 */
const [BYTES_IN_A_TICK, MOST_BYTES_IN_A_TICK] = [60, 40 * MOST_PLAYERS];

/** A hunter who catches as often as is allowed adds about this many bytes to a tick, at the usual speed. */
const BYTES_OF_A_HUNTER = 3;

/** Only the host may open a round in the class's room. In a team, or a class with no host, anyone who may steer can. */
const mayOpen: Permission = (context) => {
  const { state } = context.classroom;
  return (context.code === state.code && state.get(keys.hostKeyHash) ? hostOnly : mayControlRoom)(context);
};

export const round = boardCommand({
  fields: { ...roundFields, ticksPerSecond: ticksPerSecond.optional() },
  may: mayOpen,
  availability: { lessonControl: 'rounds', spoilsPrediction: false, needsClassmates: false },
  async decide(context, { ticksPerSecond: speed = context.room.controls.speed, ...plan }) {
    const { room } = context;
    const species = [...new Set(plan.species)];
    const made = await makeEdit(context, { type: 'round', ...plan, species }, { use: 'lesson' });
    const expected =
      plan.ticks * (BYTES_IN_A_TICK + Math.min(MOST_PLAYERS, room.viewers.size) * (plan.hunt ? BYTES_OF_A_HUNTER : 1));
    if (bytesOfChanges(made.timeline.run.changes) + expected > room.state.env.limits.changeBytesPerRun)
      throw new Refusal('limit', 'play.tooLong');
    const { model, replay } = room.timeline;
    const open = model.species.filter(({ id }) => species.includes(id));
    const missing = open.find((one) => replay.world.counts[model.species.indexOf(one)] === 0);
    if (missing) throw new Refusal('bad-parameter', 'play.noneFree', { species: pluralTerm(missing) });
    return {
      ...made,
      controls: { ...STOPPED, speed },
      write(tx) {
        made.write?.(tx);
        // The host's round is for the whole class, so nobody is left in a team without knowing of it.
        if (room.code === room.state.code && isFromHost(context)) gatherClass(context.classroom, tx);
      },
      feed: message(plan.hunt ? 'feed.openedHunt' : 'feed.openedRound', { species: anyOf(open.map(pluralTerm)) }),
      stored: () => room.inputs.waiting.clear(),
    };
  },
});

export const endRound = boardCommand({
  fields: {},
  may: mayOpen,
  availability: { lessonControl: 'rounds', spoilsPrediction: false, needsClassmates: false },
  async decide(context) {
    const { room } = context;
    const { stage, round } = playersIn(room);
    if (stage === 'none' || stage === 'over') return NO_CHANGE;
    return {
      ...(await makeEdit(context, { type: 'endRound' }, { use: 'lesson' })),
      controls: STOPPED,
      feed: message(round?.hunt ? 'feed.endedHunt' : 'feed.endedRound'),
      stored: () => room.inputs.waiting.clear(),
    };
  },
});

/**
 * Adopts an animal. Without a species one is dealt, and null lets the sender's animal go. With `young`, the sender gets
 * one of their last animal's young.
 */
export const adopt = boardCommand({
  fields: { species: word.nullish(), young: z.boolean().optional() },
  may: membersOnly,
  availability: { lessonControl: 'none', spoilsPrediction: true, needsClassmates: false },
  async decide(context, { species, young }) {
    const { room } = context;
    const who = playerOf(context);
    checkNotHunting(room);
    const held = animalOf(room, who);
    const animal = species === null ? 0 : chooseAnimal(context, species, young, held);
    const result = animal > 0 ? { animal } : {};
    if (animal === held) return { kind: 'input', note: () => undefined, result };
    const { timeline, inputs, controls } = room;
    const claims = inputs.claims.set(who, animal);
    if (animal > 0 && !assignPlayerNumbers(timeline, claims).owners.includes(who))
      throw new Refusal('limit', 'play.full', { limit: MOST_PLAYERS });
    const ticking = controls.playing && playersIn(room).stage !== 'waiting' && (room.interval() ?? 0) <= SOON_MS;
    if (timeline.tick < timeline.head) checkMayBranch(context);
    else if (ticking) return { kind: 'input', note: () => bufferInput(room, who, { animal }), result };
    return { ...(await recordClaims(context, claims)), result };
  },
});

const direction = z.int().min(-1).max(1);

/** Steers the sender's animal. The command names no animal, so nobody can steer another's. */
export const steer = boardCommand({
  fields: { rows: direction, cols: direction },
  may: membersOnly,
  availability: { lessonControl: 'none', spoilsPrediction: true, needsClassmates: false },
  skipYield: true,
  async decide(context, way) {
    const { room } = context;
    const { timeline, inputs } = room;
    const who = playerOf(context);
    checkNotHunting(room);
    if (animalOf(room, who) === 0) throw new Refusal('not-found', 'play.noAnimal');
    if (playersIn(room).stage === 'free') checkMayPlayFreely(context);
    if (timeline.tick === timeline.head) return { kind: 'input', note: () => bufferInput(room, who, { way }) };
    checkMayBranch(context);
    const outcome = await branchOff(context);
    return { ...outcome, stored: () => inputs.carry(outcome.timeline, who, { way }) };
  },
});

/** Leaves a replay for a new run, in which everyone can steer again. */
export const playOn = boardCommand({
  fields: {},
  may: mayControlRoom,
  availability: { lessonControl: 'rewind', spoilsPrediction: true, needsClassmates: false },
  decide: (context) => (context.room.timeline.tick < context.room.timeline.head ? branchOff(context) : NO_CHANGE),
});

async function branchOff(context: RoomContext): Promise<JumpOutcome> {
  const { state, timeline, nextRun } = context.room;
  checkSpace(context);
  checkRoomForRun(state);
  const { tick } = timeline;
  const branch = await timeline.branch(timeline.branchRecord(nextRun, message('start.steered', { tick })));
  return { kind: 'jump', timeline: branch, feed: message('feed.tookOver', { tick }) };
}

export async function recordClaims(context: RoomContext, claims: ReadonlyMap<string, number>): Promise<EditOutcome> {
  const { room } = context;
  const made = await makeEdit(
    context,
    { type: 'adopt', adopt: assignPlayerNumbers(room.timeline, claims).adopt },
    { use: 'essentials' },
  );
  return { ...made, stored: () => room.inputs.dropClaims() };
}

function checkNotHunting(room: Room): void {
  const { round, stage } = playersIn(room);
  if (round?.hunt && stage !== 'over') throw new Refusal('locked', 'hunt.noSteering');
}

export function bufferInput({ inputs, state, timeline }: Room, ...input: Parameters<Room['inputs']['add']>): void {
  // Checking the size measures the whole run, so it is done only for the first input of each tick.
  if (inputs.waiting.size === 0) checkChangesFit(state.env.limits, timeline.run.changes, MOST_BYTES_IN_A_TICK);
  inputs.add(...input);
}

export function playersIn({ timeline: { model, replay } }: Room): Players {
  checkPlayable(model, []);
  return replay.world.players as Players;
}

export function playerOf({ sender }: Context): string {
  if (!sender.participant) throw new Refusal('bad-request', 'play.noAnimal');
  return sender.participant.id;
}

/** Returns the id of the animal that someone plays, or will play from the next tick, or 0 if there is none. */
function animalOf(room: Room, who: string): number {
  const players = playersIn(room);
  const life = players.stage === 'over' ? undefined : players.lifeOf(who);
  return room.inputs.waiting.get(who)?.animal ?? (life?.fate === ALIVE ? life.animal : 0);
}

/** Refuses to play on from the past unless the sender may rewind, since that takes the whole room into a new run. */
function checkMayBranch(context: Context): void {
  if (mayControlRoom(context) ?? lessonRefusal(context, playOn.availability))
    throw new Refusal('locked', 'play.replay');
}

/** Refuses play outside a round, unless the sender could open one, or could paint animals while no host is present. */
function checkMayPlayFreely(context: Context): void {
  const hosted = context.classroom.participants.people().some(({ host }) => host);
  if (!(mayOpen(context) ?? lessonRefusal(context, round.availability))) return;
  if (hosted || (mayControlRoom(context) ?? lessonRefusal(context, paint.availability)))
    throw new Refusal('locked', 'play.closed');
}

function chooseAnimal(
  context: RoomContext,
  wanted: string | undefined,
  young: boolean | undefined,
  held: number,
): number {
  const { room } = context;
  const { model, replay } = room.timeline;
  const players = playersIn(room);
  const last = players.lifeOf(playerOf(context));
  checkPlayable(model, wanted === undefined ? [] : [wanted]);
  const asked = wanted === undefined ? undefined : model.species.findIndex(({ id }) => id === wanted);
  // Before a round's first tick, or outside a round, a player may change species.
  const mayChange = players.stage !== 'on' && !young && asked !== undefined && asked !== last?.species;
  if (held > 0 && (held !== last?.animal || !mayChange)) return held;

  // Adopting an animal now would clear the round away while its results are being read.
  if (players.justOver) throw new Refusal('locked', 'play.over');
  const round = players.stage === 'over' ? undefined : players.round;
  if (!round) checkMayPlayFreely(context);
  const casting = new Casting(model, replay.world.counts, players, [...room.inputs.claims.values()]);
  if (young) return casting.heirOf(last);
  if (asked === undefined) return casting.deal(playableSpecies(model, round));
  if (round?.dealt && asked !== last?.species) throw new Refusal('locked', 'play.dealt');
  return casting.give(asked, playableSpecies(model, round));
}
