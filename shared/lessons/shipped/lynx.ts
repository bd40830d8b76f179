import { LYNX_AND_HARE } from '../../real-data/shipped.ts';
import { LESSON_FORMAT, type Lesson } from '../lesson.ts';
import { runOf, webOf } from './own-world.ts';

const FOREST = webOf('Northern forest', [
  { id: 'willow', kind: 'plant', regrow: 11 },
  { id: 'hare', kind: 'animal', colour: '#1655c0', count: 230, eats: { willow: 4 }, breed: 11 },
  { id: 'lynx', kind: 'animal', colour: '#dd6400', count: 130, eats: { hare: 6 }, breed: 4, speed: 2, catch: 30 },
]);
const PELTS = {
  ...LYNX_AND_HARE,
  series: LYNX_AND_HARE.series.map((one, at) => ({ ...one, beside: at === 0 ? 'hare' : 'lynx' })),
};

export const lynx: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'Is our model right?',
  question: 'Real lynx and hares rise and fall every ten years. Can our model do the same?',
  notes:
    'Students measure real fur records, hold a model against them, improve it, and say what it still gets wrong. Twelve ticks stand for a year. That was chosen to make the cycles the same length, so cycle length is no test of the model. Lag and swing are.',
  wrongIdeas: [
    'A model is either right or wrong. It can get one pattern right and miss another.',
    'The setting that fits best must be the real value. A wrong model can fit for the wrong reason.',
  ],
  standards: ['HS-LS2-2: students use measurements of real populations to test and revise a model of them.'],
  ages: [13, 18],
  steps: [
    {
      title: 'Read the fur records',
      instruction:
        'The dots are the hare and lynx furs that trappers sold in Canada. The table under the graph measures their cycles, in years.',
      notes:
        'Both cycles last about ten years, and the lynx come about two years after the hares. Ask why the predator should be the late one.',
      minutes: 9,
      world: runOf(FOREST, 0),
      controls: [],
      tool: 'graph',
      data: PELTS,
      work: 'together',
      questions: [
        {
          kind: 'number',
          prompt: 'About how many years pass from one hare peak to the next?',
          correct: 10,
          within: 1,
          secondTry: true,
          hint: 'Find the two highest dots, or read the cycle length.',
        },
      ],
    },
    {
      title: 'Predict the model',
      instruction:
        'In our model, hares eat willow and lynx eat hares. There is nothing else. We will run it for 500 ticks.',
      notes:
        'Wait for the answers, and then press Reveal and run. The model cycles, but far more gently than the real animals.',
      minutes: 8,
      speed: 25,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'choice',
          prompt: 'What will the hares and the lynx do?',
          correct: 1,
          ticks: 500,
          options: ['Settle at steady numbers', 'Keep rising and falling', 'One will die out'],
        },
      ],
    },
    {
      title: 'Make it fit better',
      instruction:
        'The graph gives the gap between the model and the real data. Run the experiment, to find how often lynx attacks should succeed for the smallest gap.',
      notes: 'The gap is about 50% when 30% of attacks succeed, and from 30% to 45% at 55. It never comes near 0.',
      minutes: 14,
      world: runOf(FOREST, 500),
      controls: [],
      tool: 'experiment',
      data: PELTS,
      experiment: {
        key: 'catch.lynx',
        from: 25,
        to: 55,
        steps: 4,
        repeats: 8,
        ticks: 500,
        measure: { what: 'gap', species: 'hare' },
      },
      work: 'alone',
      questions: [
        {
          kind: 'choice',
          prompt: 'What made the model fit better?',
          correct: 0,
          hint: 'A lower dot is a better fit.',
          options: ['Lynx that catch more often', 'Lynx that catch less often', 'It made no difference'],
        },
      ],
    },
    {
      title: 'Judge the model',
      instruction:
        'In this run, 55% of attacks succeed. Compare its lag and swing with those of the real data. Then read how the real data differ from a model.',
      notes:
        'The model has the lynx after the hares, as in Canada. But its lag is longer, and its lynx swing less. Pick two answers to show.',
      minutes: 14,
      world: runOf(FOREST, 500, { params: { 'catch.lynx': 55 } }),
      controls: [],
      tool: 'graph',
      data: PELTS,
      work: 'alone',
      questions: [
        {
          kind: 'text',
          prompt: 'How good is this model? Give a claim, your evidence and your reasoning.',
          form: 'claim-evidence-reasoning',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'Name one thing that it gets right, and one that it gets wrong.',
          rubric: [
            { points: 1, text: 'Says what the model gets right or wrong.' },
            { points: 2, text: 'Also gives a measurement of both the model and the real data.' },
            { points: 3, text: 'Also names something real that the model leaves out, and how it could matter.' },
          ],
        },
      ],
    },
  ],
};
