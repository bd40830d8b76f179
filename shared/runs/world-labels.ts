// Says how the world behind some results differs from the one that its name promises.

import { item } from '../item.ts';
import type { Model } from '../models/model.ts';
import { describeValues, type Params } from '../models/parameters.ts';
import { modelOfPreset } from '../models/setup.ts';
import { type Argument, allOf, type Message, message } from '../text/message.ts';

export interface SetUpWorld {
  model: Model;
  /** The settings to compare. One that is left out, such as one that an experiment varies, is not named. */
  params: Params;
}

/**
 * Returns a label for each of some worlds that are shown together. An edited ecosystem file has its edits as its
 * initial values, so the usual values come from the ready-made world that it is based on, if there is one.
 */
export function labelWorlds(worlds: readonly SetUpWorld[]): Message[] {
  const first = worlds[0]?.model;
  const readyMade = first?.data ? first.presets.map(({ id }) => modelOfPreset(first, id)) : [];
  const bases = worlds.map(
    ({ model }) =>
      readyMade.find((world) => shapeOf(world) === shapeOf(model)) ??
      readyMade.find(({ name }) => name === model.name) ??
      model,
  );
  const usual = bases.map(({ parameters }) => new Map(parameters.map(({ key, initial }) => [key, initial])));
  const shapes = [...new Set(worlds.map(({ model }) => shapeOf(model)))];
  const ownShapes = shapes.filter((shape) => !readyMade.some((world) => shapeOf(world) === shape));

  return worlds.map(({ model, params }, at) => {
    const shape = shapeOf(model);
    const parts: Argument[] = [];
    const isReshaped = shape !== shapeOf(item(bases, at));
    const number = ownShapes.indexOf(shape) + 1;
    if (isReshaped && ownShapes.length === 1) parts.push(message('differs.changedWeb'));
    else if (number > 0 && shapes.length > 1) parts.push(message('differs.web', { number }));
    // Where files of one food web disagree about a value, none of them is the usual one, and each label names its own.
    const usualInThisWeb = usual.filter((_, other) => shapeOf(item(worlds, other).model) === shape);
    for (const { key } of model.parameters) {
      const value = params[key];
      if (value !== undefined && usualInThisWeb.some((values) => values.get(key) !== value))
        parts.push(describeValues(model.parameters, { [key]: value }));
    }
    return parts.length > 0 ? message('caption', { changes: allOf(parts) }) : message('differs.usual');
  });
}

const shapeOf = ({ data }: Model): string | undefined => data?.shape;
