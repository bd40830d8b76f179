// The wolf-sheep rules in two JavaScript libraries. In both, a square keeps a count of its wolves and a list of its sheep,
// and grass is the tick at which it is next grown, so that a tick costs nothing for squares that no animal is on.
import flocc from 'flocc';

const anyOf = (choices) => choices[Math.floor(Math.random() * choices.length)];
const firstGrown = (regrow) => (Math.random() < 0.5 ? 0 : 1 + Math.floor(Math.random() * regrow));

/** Any of the safe places that has food, or else any safe one. It allocates nothing. */
function choose(places, isSafe, hasFood) {
  let chosen = null;
  let equals = 0;
  let fed = false;
  for (let at = 0; at < places.length; at++) {
    const place = places[at];
    if (!isSafe(place)) continue;
    const food = hasFood(place);
    if (fed && !food) continue;
    if (food && !fed) equals = 0;
    fed = food;
    if (++equals === 1 || Math.random() * equals < 1) chosen = place;
  }
  return chosen;
}

function leave(square, animal) {
  const last = square.sheep.pop();
  if (last !== animal) square.sheep[square.sheep.indexOf(animal)] = last;
}

const always = () => true;
const noWolves = (square) => square.wolves === 0;
const hasSheep = (square) => square.sheep.length > 0;

export function inFlocc({ size, regrow, sheep, wolf }) {
  const squares = Array.from({ length: size * size }, () => ({
    grownAt: firstGrown(regrow),
    wolves: 0,
    sheep: [],
    next: [],
  }));
  for (const [at, square] of squares.entries()) {
    const [row, col] = [Math.floor(at / size), at % size];
    const beside = (rows, cols) => squares[((row + rows + size) % size) * size + ((col + cols + size) % size)];
    square.next = [beside(-1, 0), beside(0, 1), beside(1, 0), beside(0, -1)];
  }
  const [flock, pack] = [new flocc.Environment(), new flocc.Environment()];
  const hasGrass = (square) => square.grownAt <= pack.time;
  const add = (environment, square, energy) => {
    const agent = new flocc.Agent({ square, energy, tick: environment === flock ? graze : hunt });
    if (environment === flock) square.sheep.push(agent);
    else square.wolves++;
    environment.addAgent(agent, false);
  };
  /** Says whether it lives on. */
  const settle = (agent, environment, square, energy, breed) => {
    if (energy < 0) {
      environment.removeAgent(agent, false);
      return false;
    }
    const breeds = Math.random() * 100 < breed;
    if (breeds) add(environment, square, energy / 2);
    agent.set('square', square);
    agent.set('energy', breeds ? energy / 2 : energy);
    return true;
  };
  function graze(agent) {
    const from = agent.get('square');
    const square = choose(from.next, noWolves, hasGrass) ?? from;
    const eats = hasGrass(square);
    if (eats) square.grownAt = pack.time + regrow + 1;
    leave(from, agent);
    if (settle(agent, flock, square, agent.get('energy') - 1 + (eats ? sheep.gain : 0), sheep.breed))
      square.sheep.push(agent);
  }
  function hunt(agent) {
    const from = agent.get('square');
    const square = choose(from.next, always, hasSheep);
    const prey = anyOf(square.sheep);
    if (prey) {
      leave(square, prey);
      flock.removeAgent(prey, false);
    }
    from.wolves--;
    if (settle(agent, pack, square, agent.get('energy') - 1 + (prey ? wolf.gain : 0), wolf.breed)) square.wolves++;
  }
  for (const [environment, { count, gain }] of [
    [flock, sheep],
    [pack, wolf],
  ])
    for (let made = 0; made < count; made++) add(environment, anyOf(squares), Math.random() * 2 * gain);
  return {
    animals: () => flock.getAgents().length + pack.getAgents().length,
    step() {
      flock.tick({ randomizeOrder: true });
      pack.tick({ randomizeOrder: true });
    },
  };
}

export function inAgentScript(Model, { size, regrow, sheep, wolf }) {
  const model = new Model({ minX: 0, maxX: size - 1, minY: 0, maxY: size - 1 });
  model.turtleBreeds('flock pack');
  const { patches, flock, pack } = model;
  let tick = 0;
  patches.ask((patch) => {
    // Its patches do not wrap.
    const beside = (x, y) => patches.patch((patch.x + x + size) % size, (patch.y + y + size) % size);
    const next = [beside(0, 1), beside(1, 0), beside(0, -1), beside(-1, 0)];
    Object.assign(patch, { grownAt: firstGrown(regrow), wolves: 0, sheep: [], next });
  });
  const hasGrass = (patch) => patch.grownAt <= tick;
  const add = (breed, patch, energy) =>
    breed.createOne((turtle) => {
      turtle.moveTo(patch);
      turtle.energy = energy;
      if (breed === flock) patch.sheep.push(turtle);
      else patch.wolves++;
    });
  const settle = (turtle, breed, patch, gain, chance) => {
    turtle.moveTo(patch);
    turtle.energy += gain - 1;
    if (turtle.energy < 0) turtle.die();
    else if (Math.random() * 100 < chance) {
      turtle.energy /= 2;
      add(breed, patch, turtle.energy);
    }
    return !turtle.isDead();
  };
  const shuffled = (breed) => breed.clone().shuffle();
  for (const [breed, { count, gain }] of [
    [flock, sheep],
    [pack, wolf],
  ])
    for (let made = 0; made < count; made++) add(breed, patches.oneOf(), Math.random() * 2 * gain);
  return {
    animals: () => flock.length + pack.length,
    step() {
      for (const turtle of shuffled(flock)) {
        const from = turtle.patch;
        const patch = choose(from.next, noWolves, hasGrass) ?? from;
        const eats = hasGrass(patch);
        if (eats) patch.grownAt = tick + regrow + 1;
        leave(from, turtle);
        if (settle(turtle, flock, patch, eats ? sheep.gain : 0, sheep.breed)) patch.sheep.push(turtle);
      }
      for (const turtle of shuffled(pack)) {
        const from = turtle.patch;
        const patch = choose(from.next, always, hasSheep);
        const prey = anyOf(patch.sheep);
        if (prey) {
          leave(patch, prey);
          prey.die();
        }
        from.wolves--;
        if (settle(turtle, pack, patch, prey ? wolf.gain : 0, wolf.breed)) patch.wolves++;
      }
      tick++;
    },
  };
}
