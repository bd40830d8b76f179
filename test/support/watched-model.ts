/** `model` with its worlds' methods wrapped. Each hook is called first, with the world and the method's arguments. */
export function watched(model, hooks) {
  const wrap = (world) => {
    for (const [name, hook] of Object.entries(hooks)) {
      const method = world[name].bind(world);
      world[name] = (...args) => {
        hook(world, ...args);
        return method(...args);
      };
    }
    return world;
  };
  return {
    ...model,
    create: (...args) => wrap(model.create(...args)),
    restore: (...args) => wrap(model.restore(...args)),
  };
}
