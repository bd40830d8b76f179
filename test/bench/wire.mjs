import assert from 'node:assert/strict';
import { Decoder, Encoder, schema, t } from '@colyseus/schema';
import { foodChain, plain, writeGrid } from '../../dist/shared/library.js';
import { figure } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const TICKS = 20;
const SEED = 1;
Encoder.BUFFER_SIZE = 256 * 1024;

// Colyseus is given the least state that draws the board: no ages apart, headings, kills or counts.
const Animal = schema({ species: t.uint8(), row: t.uint8(), col: t.uint8() }, 'Animal');
const PEERS = new Map([
  [
    plain,
    {
      State: schema({ squares: t.array('uint8') }, 'Plain'),
      update({ squares }, world) {
        for (const [square, code] of world.grid().codes.entries()) if (squares[square] !== code) squares[square] = code;
      },
      codes: ({ squares }) => Uint8Array.from(squares),
    },
  ],
  [
    foodChain,
    {
      State: schema({ animals: t.map(Animal) }, 'FoodChain'),
      update({ animals }, world) {
        const living = new Map(world.animals.map((animal) => [String(animal.id), animal]));
        for (const id of [...animals.keys()]) if (!living.has(id)) animals.delete(id);
        for (const [id, { kind, row, col }] of living) {
          if (!animals.has(id)) animals.set(id, new Animal({ species: kind.species }));
          Object.assign(animals.get(id), { row, col });
        }
      },
      codes({ animals }) {
        const codes = new Uint8Array(2500);
        for (const { species, row, col } of animals.values()) codes[row * 50 + col] = species + 1;
        return codes;
      },
    },
  ],
]);

function throughColyseus(model) {
  const { State, update, codes } = PEERS.get(model);
  const world = model.start({ seed: SEED });
  const [encoder, decoder] = [new Encoder(new State()), new Decoder(new State())];
  let bytes = 0;
  for (let tick = 0; tick <= TICKS; tick++) {
    if (tick > 0) world.step();
    update(encoder.state, world);
    const patch = encoder.encode();
    if (tick > 0) bytes += patch.length;
    decoder.decode(patch);
    encoder.discardChanges();
  }
  return {
    bytes: bytes / TICKS,
    board: writeGrid({ notation: model.notation, size: 50, codes: codes(decoder.state) }),
  };
}

/** Every byte that reaches one viewer's TCP socket, from the press of Run until the room has stopped. */
async function throughWildlife(server, model) {
  const viewer = await Viewer.join(server, await server.create({ model: model.id, seed: SEED }));
  const tcp = viewer.ws._socket;
  const joining = tcp.bytesRead;
  const world = model.restore(Buffer.from(viewer.keyframe.board, 'base64'), viewer.keyframe.params);
  viewer.on('diff', () => world.applyDiff(Buffer.from(JSON.parse(viewer.lastDiff.subarray(2)).at(-1), 'base64')));
  await viewer.run(TICKS);
  return { joining, bytes: (tcp.bytesRead - joining) / TICKS, board: writeGrid(world.grid()) };
}

/** Thirty viewers of a thousand animals that neither breed nor die, at the top speed. */
async function crowdedEcosystem(server) {
  const params = { 'count.sheep': 900, 'count.wolf': 100, 'catch.wolf': 0 };
  for (const id of ['sheep', 'wolf']) Object.assign(params, { [`breed.${id}`]: 0, [`upkeep.${id}`]: 0.01 });
  const code = await server.create({ model: 'ecosystem', seed: SEED, params });
  const [viewer] = await Viewer.crowd(30, () => Viewer.join(server, code));
  await viewer.command({ type: 'speed', ticksPerSecond: 30 });
  const [before, start] = [viewer.ws._socket.bytesRead, performance.now()];
  await viewer.run(150);
  const [bytes, rate] = [(viewer.ws._socket.bytesRead - before) / 150, 150_000 / (performance.now() - start)];
  return {
    what: 'Bytes a tick, an ecosystem of 1,000 animals',
    ours: `${figure(bytes)}, at ${figure(rate, 1)} ticks a second`,
    target: '1,200 or fewer, at 30 ticks a second',
    met: bytes <= 1200 && rate > 29.5,
  };
}

export default async function* () {
  const server = await startProcess();
  for (const model of [plain, foodChain]) {
    const [ours, theirs] = [await throughWildlife(server, model), throughColyseus(model)];
    assert.equal(ours.board, theirs.board);
    const ratio = theirs.bytes / ours.bytes;
    yield {
      what: `Bytes a tick, ${model.name}, ticks 1–20`,
      ours: `${figure(ours.bytes)} (${figure(ratio, 1)}× fewer); joining takes ${figure(ours.joining)} once`,
      beside: `@colyseus/schema: ${figure(theirs.bytes)}`,
      ...(model === plain
        ? { target: '1,200 or fewer', met: ours.bytes <= 1200 }
        : { target: '3× fewer', met: ratio >= 3 }),
    };
  }
  yield await crowdedEcosystem(server);
  await server.stop();
}
