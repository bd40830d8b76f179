// The commands that change a run while it goes on.

import { z } from 'zod';
import { item } from '../../../item.ts';
import { disturbanceControl, settingControl } from '../../../lessons/controls.ts';
import { DISTURBANCES, needsSpecies, USUAL_AMOUNTS } from '../../../models/disturbances.ts';
import { fitToBoard, sizeThatSuits } from '../../../models/fitting.ts';
import { isShadeBrush } from '../../../models/genes.ts';
import type { Species } from '../../../models/model.ts';
import {
  checkValues,
  describeValues,
  MAX_ROOM_SIZE,
  numberValue,
  type Params,
  parameterNamed,
  SIZE,
} from '../../../models/parameters.ts';
import { pluralTerm, singularTerm } from '../../../models/terms.ts';
import { loadAtStart } from '../../../models/workload.ts';
import { MOST_SQUARES_PAINTED } from '../../../protocol/constants.ts';
import { because, natural, naturals, paramsSchema, word } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { checkEdit, mutationIn } from '../../../runs/edits.ts';
import type { Edit } from '../../../runs/run.ts';
import { warningsOf } from '../../../runs/start.ts';
import { message, term } from '../../../text/message.ts';
import { noteAdjustments, unadjustedParams } from '../../core/adjustments.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { boardCommand } from '../../core/command.ts';
import { type EditOutcome, NO_CHANGE } from '../../core/outcome.ts';
import { checkLoad } from '../../core/overload.ts';
import { isFromHost, mayControlRoom } from '../../core/permissions.ts';
import type { Room } from '../../core/room.ts';
import { checkNewChange } from '../../shares/changes.ts';
import { checkRoomForRun, checkSpace, type SpaceUse, spenderOf } from '../../shares/space.ts';
import { setAuthor } from '../../timeline/authors.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { checkControl } from '../lessons/limits.ts';

/** A student's change stops a little short of the limit on work, which leaves room for the host's. */
const STUDENTS_SHARE_OF_WORK = 0.9;

export const params = boardCommand({
  fields: {
    values: paramsSchema.refine((values) => Object.keys(values).length > 0, because(message('mistake.noParameter'))),
  },
  may: mayControlRoom,
  availability: { lessonControl: 'settings', spoilsPrediction: false, needsClassmates: false },
  async decide(context, { values }) {
    const { room } = context;
    const { model, replay } = room.timeline;
    checkValues(model.parameters, values, MAX_ROOM_SIZE);
    for (const key of Object.keys(values)) checkControl(context, settingControl(key));
    const before = room.chosenParams;
    // Setting only the size scales the starting counts to suit it. Counts that someone sets are never overruled.
    const onlySize = String(Object.keys(values)) === SIZE.key;
    const wanted = { ...unadjustedParams(room), ...values };
    const { params: chosen, notes } = onlySize
      ? fitToBoard(model, wanted, sizeThatSuits(model, wanted, numberValue(before, SIZE.key)))
      : { params: { ...before, ...values }, notes: [] };
    model.check?.(chosen);
    checkLoad(room.state.env.limits, loadAtStart(model, chosen), loadAtStart(model, before));
    const differing = (acts: 'now' | 'on-start'): Params =>
      Object.fromEntries(
        Object.entries(chosen).filter(
          ([key, value]) => value !== replay.params[key] && parameterNamed(model.parameters, key).acts === acts,
        ),
      );
    const live = differing('now');
    const changed = Object.fromEntries(Object.entries(values).filter(([key, value]) => value !== before[key]));
    const pending = differing('on-start');
    const made =
      Object.keys(live).length > 0
        ? await makeEdit(context, { type: 'params', values: live }, { use: 'essentials' })
        : NO_CHANGE;
    const waits = Object.keys(changed).every((key) => key in pending);
    return {
      ...made,
      controls: { pending },
      write: (tx) => noteAdjustments(tx, room.code, wanted, chosen),
      feed: message(waits ? 'feed.setForLater' : 'feed.set', { settings: describeValues(model.parameters, changed) }),
      result: notes.length > 0 ? warningsOf(notes) : undefined,
      topic: `params ${Object.keys(values)}`,
    };
  },
});

export const paint = boardCommand({
  fields: {
    squares: naturals(MOST_SQUARES_PAINTED).refine(({ length }) => length > 0, because(message('mistake.empty'))),
    species: word.nullable(),
  },
  may: mayControlRoom,
  availability: { lessonControl: 'paint', spoilsPrediction: false, needsClassmates: false },
  async decide(context, { species, ...fields }) {
    const { room } = context;
    const squares = [...new Set(fields.squares)];
    const { world, model } = room.timeline.replay;
    const made = await makeEdit(context, { type: 'paint', squares, species });
    const painted = model.species.find(({ id }) => id === species);
    if (painted && model.paintsGround && changeIn(room, made, painted) === 0) {
      throw new Refusal('bad-parameter', 'refused.nothingPainted', { species: pluralTerm(painted) });
    }
    return {
      ...made,
      feed:
        species === null
          ? message('feed.erased', { count: squares.filter((square) => world.pieceAt(square)).length })
          : isShadeBrush(species)
            ? message('feed.paintedShade')
            : message('feed.painted', { species: painted ? pluralTerm(painted) : term(`ground.${species}`, species) }),
      topic: `paint ${species}`,
    };
  },
});

/** The allele is named in the run, so that the same mutation is made when the run is tried from other seeds. */
function rarerAllele(
  { timeline: { model, replay } }: Room,
  species: string | null,
  named?: string,
): string | undefined {
  const { gene } = mutationIn(model, { species, gene: named });
  const [first = 0, second = 0] = replay.world.trait?.(gene).copies ?? [];
  return model.genes?.[gene]?.alleles?.[Number(second <= first)]?.id;
}

export const disturb = boardCommand({
  fields: {
    kind: z.enum(DISTURBANCES),
    species: word.nullish(),
    amount: natural.nullish(),
    gene: word.optional(),
    allele: word.optional(),
    dominant: z.boolean().optional(),
  },
  may: mayControlRoom,
  availability: { lessonControl: 'disturb', spoilsPrediction: false, needsClassmates: false },
  async decide(context, { kind, ...fields }) {
    const { room } = context;
    checkControl(context, disturbanceControl(kind, fields.species));
    const species = needsSpecies(kind) ? (fields.species ?? null) : null;
    const made = await makeEdit(context, {
      type: 'disturb',
      kind,
      species,
      amount: fields.amount ?? USUAL_AMOUNTS[kind],
      ...(kind === 'mutation' && {
        gene: fields.gene,
        allele: fields.allele ?? rarerAllele(room, species, fields.gene),
        dominant: fields.dominant,
      }),
    });
    const struck = room.timeline.model.species.find(({ id }) => id === species);
    if (!struck || kind === 'drought' || kind === 'fire')
      return { ...made, feed: message(kind === 'fire' ? 'feed.fire' : 'feed.drought') };
    const count = Math.abs(changeIn(room, made, struck));
    const names = { species: pluralTerm(struck), one: singularTerm(struck) };
    const isThere = item(room.timeline.replay.world.counts, room.timeline.model.species.indexOf(struck)) > 0;
    if (kind === 'mutation' && isThere)
      return { ...made, feed: message('feed.mutation', { species: names.species, count: fields.amount ?? 1 }) };
    // With genes that resist it, a disease may kill nobody.
    if (count === 0 && !(kind === 'disease' && isThere))
      throw new Refusal('bad-parameter', kind === 'release' ? 'disturb.noRoom' : 'disturb.noneThere', names);
    return { ...made, feed: message(`feed.${kind}`, { ...names, count }) };
  },
});

function changeIn({ timeline }: Room, made: { timeline: Timeline }, species: Species): number {
  const countIn = ({ replay, model }: Timeline): number => item(replay.world.counts, model.species.indexOf(species));
  return countIn(made.timeline) - countIn(timeline);
}

/**
 * Makes an edit on a copy of the board. At the head it joins the run; in the past it branches, keeping the old future.
 */
export async function makeEdit(
  context: RoomContext,
  edit: Edit,
  { timeline = context.room.timeline, use }: { timeline?: Timeline; use?: SpaceUse } = {},
): Promise<EditOutcome> {
  const { room, sender } = context;
  const { state } = room;
  const { limits } = state.env;
  const { tick, model, run, replay } = timeline;
  checkEdit(model, replay.world.size, edit);
  checkSpace(context, use);
  const change = { tick, ...edit };
  if (!isFromHost(context)) setAuthor(change, spenderOf(state, sender).id);
  checkNewChange(limits, [...run.changes.slice(0, replay.applied), change]);
  let base = timeline;
  if (tick < timeline.head) {
    checkRoomForRun(state);
    base = await timeline.branch(timeline.branchRecord(room.nextRun, message('start.changed', { tick })));
  }
  const changed = await base.changed(change, (work) => room.timed(work));
  const workPerTick = limits.workPerTick * (isFromHost(context) ? 1 : STUDENTS_SHARE_OF_WORK);
  checkLoad({ workPerTick }, changed.replay.load, replay.load);
  return { kind: 'edit', edit, timeline: changed };
}
