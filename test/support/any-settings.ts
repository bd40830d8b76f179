import { MAX_ROOM_SIZE } from '../../shared/models/parameters.ts';

/** Any value in a parameter's range. The ends, and every order of magnitude between them, come up often. */
function anyValue(random, parameter, maxSize) {
  if (parameter.type === 'choice') return random.pick(parameter.choices).value;
  const { min, max } = parameter.key === 'size' ? { ...parameter, max: maxSize } : parameter;
  const between = min + (max - min + 1) ** (random.below(1000) / 1000) - 1;
  return random.pick([
    min,
    max,
    parameter.integer ? Math.round(between) : between,
    parameter.integer ? Math.round(between) : between,
  ]);
}

/** Settings from their whole ranges that a model accepts together. About `percent` of them differ from the usual. */
export function anySettings(random, model, { percent = 50, maxSize = MAX_ROOM_SIZE } = {}) {
  for (;;) {
    const params = Object.fromEntries(
      model.parameters.map((one) => [
        one.key,
        one.key === 'size' || random.percent(percent) ? anyValue(random, one, maxSize) : one.initial,
      ]),
    );
    // Counts go far beyond what a room's board holds, so those that do not fit are brought down to about what does.
    const counts = Object.keys(params).filter((key) => key.startsWith('count.'));
    const most = (model.data ? 4 : 1) * params.size ** 2;
    while (counts.reduce((sum, key) => sum + params[key], 0) > most) {
      const largest = counts.reduce((one, other) => (params[other] > params[one] ? other : one));
      params[largest] = Math.floor(params[largest] * 0.7);
    }
    try {
      model.check?.(params);
      return params;
    } catch (error) {
      if (error.code !== 'bad-parameter') throw error;
    }
  }
}
