// A third model, as small as one can be: every tick, the water moves one square to the right.
import { numberValue, SIZE } from '../../shared/models/parameters.ts';
import { Random } from '../../shared/models/random.ts';
import { defineModel } from '../../shared/models/setup.ts';
import { Tally } from '../../shared/models/tally.ts';
import { verbatim } from '../../shared/text/message.ts';

const notation = {
  spellings: ['_ ', '~ '],
  fault: () => verbatim('is neither ~ nor _'),
};

class Sea {
  tally = new Tally(0);

  constructor(codes, params) {
    Object.assign(this, { codes, params, size: Math.sqrt(codes.length) });
  }

  get counts() {
    return [this.codes.reduce((sum, code) => sum + code, 0)];
  }

  step() {
    const { codes } = this;
    this.codes = codes.map((_, square) => codes.at((square - numberValue(this.params, 'current')) % codes.length));
  }

  configure(params) {
    this.params = params;
  }

  paint(squares, species) {
    for (const square of squares) this.codes[square] = species + 1;
  }

  conclusion = () => (this.counts[0] === 0 ? { settled: true, message: verbatim('The sea has dried up') } : undefined);
  keyframe = () => this.codes.slice();
  diff = () => this.codes.slice();

  applyDiff(diff) {
    this.codes = diff;
  }

  pieceAt = (square) => (this.codes[square] ? { species: 0, label: '~' } : undefined);
  explain = () => ({ title: 'Sea', summary: 'The water moves right.', facts: [], around: [] });
  grid = () => ({ notation, size: this.size, codes: this.codes.slice() });
  details = () => ({});
}

export const tides = defineModel({
  id: 'tides',
  name: 'the Tides',
  summary: 'Water drifts across the board.',
  species: [{ id: 'wave', plural: 'waves', tint: '#86cbf2', colour: '#0f7fb8' }],
  parameters: [
    SIZE,
    {
      key: 'current',
      type: 'number',
      integer: true,
      label: 'Current',
      help: 'Squares a tick.',
      group: 'Sea',
      acts: 'now',
      initial: 1,
      min: 0,
      max: 3,
    },
  ],
  presets: [{ id: 'calm', name: 'Calm', summary: 'A gentle drift.', values: {} }],
  causes: [],
  notation,
  samples: [],
  stepsByChance: false,
  disturbances: [],
  rules: () => [{ title: 'Each tick', lines: ['The water moves right.'] }],
  create(params, seed, grid) {
    const random = Random.seeded(seed);
    return new Sea(
      grid?.codes.slice() ?? new Uint8Array(numberValue(params, 'size') ** 2).map(() => random.below(2)),
      params,
    );
  },
  restore: (keyframe, params) => new Sea(Uint8Array.from(keyframe), params),
});

/** The same model, once it has gained a series: the share of the first row that is under water. */
export const tidesWithShore = defineModel({
  ...tides,
  extraSeries: [
    {
      id: 'wet_shore',
      name: 'wet share of the shore',
      colour: '#8a4b00',
      decimals: 2,
      read: ({ codes, size }) => codes.slice(0, size).reduce((sum, code) => sum + code, 0) / size,
    },
  ],
});
