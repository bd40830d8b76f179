// The command by which a player catches an animal in a hunt.

import { MOST_PLAYERS } from '../../../models/steering.ts';
import { CATCH_EVERY_SECONDS } from '../../../protocol/constants.ts';
import { natural } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { boardCommand } from '../../core/command.ts';
import { membersOnly } from '../../core/permissions.ts';
import { assignPlayerNumbers } from '../../core/player-inputs.ts';
import { bufferInput, playerOf, playersIn } from './commands.ts';

/** A screen may be this far behind its room, as on a slow link, and still catch what it shows. */
const MOST_SECONDS_BEHIND = 5;

/**
 * Catches an animal that the sender's screen showed at `tick`, or else at the present tick. The animal is named by its
 * id, so it does not matter where it has gone since. The catch is recorded with the next tick, as steering is.
 */
export const hunt = boardCommand({
  fields: { animal: natural, tick: natural.optional() },
  may: membersOnly,
  availability: { lessonControl: 'none', spoilsPrediction: true, needsClassmates: false },
  skipYield: true,
  decide(context, { animal, tick = context.room.timeline.tick }) {
    const { room } = context;
    const { timeline, inputs, controls } = room;
    const [who, players] = [playerOf(context), playersIn(room)];
    const { round } = players;
    if (!round?.hunt || players.stage !== 'on' || !controls.playing || timeline.tick < timeline.head)
      throw new Refusal('locked', 'hunt.notOn');
    const last = players.lifeOf(who);
    if (inputs.claims.has(who) || (last && round.elapsed - last.ticks < CATCH_EVERY_SECONDS * controls.speed))
      throw new Refusal('too-fast', 'hunt.stillEating');
    if (tick > timeline.tick || timeline.tick - tick > Math.max(1, MOST_SECONDS_BEHIND * controls.speed))
      throw new Refusal('stale', 'hunt.tooLate');
    if (!players.isPrey(animal) || [...inputs.claims.values()].includes(animal))
      throw new Refusal('stale', 'hunt.gone');
    if (!assignPlayerNumbers(timeline, inputs.claims.set(who, animal)).owners.includes(who))
      throw new Refusal('limit', 'play.full', { limit: MOST_PLAYERS });
    return { kind: 'input', note: () => bufferInput(room, who, { animal }) };
  },
});
