// The commands that begin a new run. The old one stays in the room's list.

import { z } from 'zod';
import { decodeText, isJsonFile, isRunFile } from '../../../grids/decode.ts';
import { checkFormat } from '../../../grids/formats.ts';
import type { GridInput } from '../../../grids/grid.ts';
import { readJson } from '../../../grids/json.ts';
import { fitToBoard } from '../../../models/fitting.ts';
import { modelNamed, modelOf, modelOfFile, modelOfGrid } from '../../../models/lookup.ts';
import type { Model } from '../../../models/model.ts';
import { numberValue, type Params, type Preset, parameterNamed, SIZE } from '../../../models/parameters.ts';
import { modelOfPreset, presetNamed, resolveParams } from '../../../models/setup.ts';
import { modelTerm, presetTerm } from '../../../models/terms.ts';
import { because, natural, word } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { warningsOf } from '../../../runs/start.ts';
import { message } from '../../../text/message.ts';
import { noteAdjustments, paramsForRandomBoard, unadjustedParams } from '../../core/adjustments.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { boardCommand } from '../../core/command.ts';
import { beginRun, startAgain } from '../../core/new-run.ts';
import { type JumpOutcome, NO_CHANGE } from '../../core/outcome.ts';
import { isFromHost, mayControlRoom, unlessGeneratedNames } from '../../core/permissions.ts';
import { checkSpace } from '../../shares/space.ts';

export const reset = boardCommand({
  fields: {},
  may: mayControlRoom,
  availability: { lessonControl: 'reset', spoilsPrediction: false, needsClassmates: false },
  decide: async (context) => ({ ...(await startAgain(context)), feed: message('feed.reset'), topic: 'reset' }),
});

export const newBoard = boardCommand({
  fields: { seed: natural.optional() },
  may: mayControlRoom,
  availability: { lessonControl: 'reset', spoilsPrediction: false, needsClassmates: false },
  async decide(context, { seed = context.room.state.env.secrets.newSeed() }) {
    const { timeline, chosenParams: params } = context.room;
    const outcome = await beginRun(context, timeline.model, { seed, params }, message('start.random'));
    return { ...outcome, feed: message('feed.newBoard', { seed }), topic: 'newBoard' };
  },
});

/** Starts a run with a preset. It keeps the seed, a loaded board, and the board's settings, such as size and edges. */
export const preset = boardCommand({
  fields: { preset: word },
  may: mayControlRoom,
  availability: { lessonControl: 'worlds', spoilsPrediction: false, needsClassmates: false },
  async decide(context, { preset: id }) {
    const { room } = context;
    const { model, run } = room.timeline;
    const chosen = presetNamed(model, id);
    const names = { preset: presetTerm(chosen) };
    const target = modelOfPreset(model, id);
    const outcome = await beginPreset(context, target, chosen, paramsForRandomBoard(room), run.grid);
    return {
      ...outcome,
      feed: target.data ? message('feed.model', { model: modelTerm(target) }) : message('feed.preset', names),
    };
  },
});

/** Switches model. Without a preset, it goes back to the settings that the room last had in that model. */
export const model = boardCommand({
  fields: { model: word, preset: word.optional() },
  may: mayControlRoom,
  availability: { lessonControl: 'worlds', spoilsPrediction: false, needsClassmates: false },
  async decide(context, { model: id, preset: presetId }) {
    const { room } = context;
    const { model: present } = room.timeline;
    const same = id === present.id;
    if (same && presetId === undefined) return NO_CHANGE;
    const { settings, data } = room.state.room(room.code);
    const named = same ? present : modelNamed(room.state.env.models, id);
    const chosen =
      presetId === undefined && data?.[id]
        ? modelOf([named], { model: id, data: data[id] })
        : modelOfPreset(named, presetId);
    const params = same ? paramsForRandomBoard(room) : settings[id];
    const outcome =
      presetId === undefined
        ? await beginRun(context, chosen, { seed: room.timeline.run.seed, params }, message('start.random'))
        : await beginPreset(context, chosen, presetNamed(chosen, presetId), params ?? {}, null);
    const feed =
      same && presetId !== undefined && !chosen.data
        ? message('feed.preset', { preset: presetTerm(presetNamed(chosen, presetId)) })
        : message('feed.model', { model: modelTerm(chosen) });
    return { write: (tx) => noteAdjustments(tx, room.code, {}, {}), ...outcome, feed };
  },
});

async function beginPreset(
  context: RoomContext,
  target: Model,
  rules: Preset,
  present: Params,
  grid: string | null,
): Promise<JumpOutcome> {
  const { room } = context;
  const own = resolveParams(target, { preset: rules.id });
  // A world that is made from data brings its own board.
  const ofBoard = Object.entries(target.data ? {} : present).filter(
    ([key]) => parameterNamed(target.parameters, key).group === SIZE.group,
  );
  const wanted = { ...own, ...Object.fromEntries(ofBoard) };
  const { params, notes } = fitToBoard(target, wanted, numberValue(own, SIZE.key));
  const { model: was, run } = room.timeline;
  const request = { seed: run.seed, grid, params, keepsPaint: target === was && grid === run.grid };
  const outcome = await beginRun(context, target, request, message('start.preset', { preset: presetTerm(rules) }));
  return {
    ...outcome,
    ...(grid === null && notes.length > 0 && { result: warningsOf(notes) }),
    write: (tx) => noteAdjustments(tx, room.code, wanted, outcome.timeline.run.params),
  };
}

const isGridInput = (grid: unknown): boolean => typeof grid === 'string' || grid instanceof Uint8Array;

/**
 * Loads grid text, or the file of a model that is made from data. The room switches to the model that the file needs.
 */
export const loadBoard = boardCommand({
  fields: { grid: z.custom<GridInput>(isGridInput, because(message('mistake.notText'))) },
  may: mayControlRoom,
  availability: { lessonControl: 'worlds', spoilsPrediction: false, needsClassmates: false },
  async decide(context, { grid }) {
    const { room } = context;
    checkSpace(context);
    const text = decodeText(grid);
    if (isJsonFile(text) && !isRunFile(text))
      return loadWorld(context, readJson(text, message('input.world'), 'bad-parameter'));
    const { model: present, run } = room.timeline;
    const target = modelOfGrid(room.state.env.models, grid, present);
    const params = target === present ? unadjustedParams(room) : resolveParams(target, {});
    const outcome = await beginRun(context, target, { seed: run.seed, grid, params }, message('start.loaded'), true);
    return {
      ...outcome,
      write: (tx) => noteAdjustments(tx, room.code, params, outcome.timeline.run.params),
      feed: target === present ? message('feed.loaded') : message('feed.loadedOther', { model: modelTerm(target) }),
    };
  },
});

async function loadWorld(context: RoomContext, file: unknown): Promise<JumpOutcome> {
  const { room } = context;
  const { models } = room.state.env;
  const made = modelOfFile(models, file);
  if (!made) {
    checkFormat(file, 'wildlife-ecosystem', 'bad-grid');
    throw new Refusal('bad-grid', 'grid.isJson');
  }
  // Species' names are shown on the projector, so the policy of generated names applies to them too.
  if (unlessGeneratedNames(context) && !isFromHost(context)) {
    const [allowed = [], given = []] = [room.timeline.model, made].map(({ data }) => data?.ownWords);
    if (given.some((word) => !allowed.includes(word))) throw new Refusal('locked', 'refused.ownNames');
  }
  return {
    ...(await beginRun(context, made, { seed: room.timeline.run.seed }, message('start.web'), true)),
    write: (tx) => noteAdjustments(tx, room.code, {}, {}),
    feed: message('feed.web'),
  };
}
