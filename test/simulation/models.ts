import { ecosystem, foodChain, plain } from '../../shared/library.ts';
import { watched } from '../support/watched-model.ts';

const SMALL = {
  size: 7,
  'count.cricket': 14,
  'count.frog': 4,
  'count.bird': 2,
  'count.mouse': 2,
  'count.snake': 1,
  'count.hunter': 1,
};

/** The real models, on boards small enough for thousands of runs. Each step takes simulated time. */
export function smallModels(onStep) {
  const given = [foodChain, plain].map((model) => ({
    ...watched(model, { step: onStep }),
    parameters: model.parameters.map((parameter) => ({
      ...parameter,
      initial: SMALL[parameter.key] ?? parameter.initial,
    })),
    presets: model.presets.map((preset) => ({
      ...preset,
      values: Object.fromEntries(Object.entries(preset.values).filter(([key]) => !(key in SMALL))),
    })),
  }));
  return [...given, ecosystem];
}
