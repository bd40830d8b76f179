import { LESSON_FORMAT, type Lesson } from '../lesson.ts';
import { runOf, webOf } from './own-world.ts';

const GRASS = { id: 'grass', kind: 'plant', regrow: 20 };
const GRAZER = { kind: 'animal', eats: { grass: 5 }, count: 100, breed: 8, breedAt: 8, lifespan: 80 };
const [RABBIT, SHEEP] = [
  { ...GRAZER, id: 'rabbit', upkeep: 0.8 },
  { ...GRAZER, id: 'sheep', upkeep: 1.1 },
];
const FIELD = webOf('Shared field', [GRASS, RABBIT, SHEEP]);
const WITH_CLOVER = webOf('Shared field', [
  GRASS,
  { ...GRASS, id: 'clover' },
  RABBIT,
  { ...SHEEP, eats: { grass: 5, clover: 5 } },
]);

export const rivals: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'Can two species share one food?',
  question: 'Rabbits and sheep never fight. How can one of them drive the other out?',
  notes:
    'In 1934 Georgy Gause grew two kinds of Paramecium on one food. Each lived well alone, but together one died out. Here the rabbits win because they use less energy, and so can live on thinner grass.',
  wrongIdeas: [
    'Competition means fighting. Here it only means eating the same food.',
    'More food lets both species live. It only feeds more of the winner.',
  ],
  standards: [
    'MS-LS2-1: students use data to show how a shared food limits two populations.',
    'MS-LS2-2: students predict and explain competition in two different fields.',
  ],
  ages: [11, 14],
  steps: [
    {
      title: 'Sheep alone',
      instruction: 'These sheep have had the field to themselves for 300 ticks.',
      notes: 'About 500 sheep can live here. Whatever happens next, the field is not too poor for them.',
      minutes: 7,
      world: runOf(FIELD, 300, { params: { 'count.rabbit': 0 } }),
      controls: [],
      tool: 'graph',
      graph: { series: ['grass', 'sheep'], spans: [[100, 300]] },
      work: 'together',
      questions: [
        {
          kind: 'number',
          prompt: 'What was the mean number of sheep from tick 100 to 300?',
          measure: { what: 'mean', series: 'sheep', from: 100, to: 300 },
          within: 2,
          secondTry: true,
          hint: 'It is in the table under the graph.',
        },
      ],
    },
    {
      title: 'Add the rabbits',
      instruction:
        'Now 100 sheep and 100 rabbits share the field. Both eat only grass. A rabbit uses a little less energy than a sheep.',
      notes: 'Wait for the sketches, and then press Reveal and run. The sheep rise at first, and are gone by tick 300.',
      minutes: 10,
      world: runOf(FIELD, 0),
      speed: 10,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'curve',
          prompt: 'How many sheep will there be in the next 300 ticks? Draw a line to show it.',
          species: 'sheep',
          ticks: 300,
          max: 600,
        },
      ],
    },
    {
      title: 'Save the sheep',
      instruction:
        'Try making the grass grow twice as fast, and play for 300 ticks. Then start the step again, and try making sheep use only 0.6 energy.',
      notes:
        'Faster grass doubles the rabbits, and the sheep still die out. Thriftier sheep win, and then the rabbits dwindle instead.',
      minutes: 14,
      world: runOf(FIELD, 0),
      speed: 20,
      controls: ['play', 'set:regrow.grass', 'set:upkeep.sheep'],
      work: 'teams',
      questions: [
        {
          kind: 'choice',
          prompt: 'Which change kept many of both species alive?',
          correct: 2,
          hint: 'Look at the rabbits too.',
          options: ['Faster grass', 'Sheep that use less energy', 'Neither change'],
        },
      ],
    },
    {
      title: 'A second food',
      instruction:
        'Half of this field is clover, which only the sheep can eat. It has run for 600 ticks. Look at the chart. Are both animals still there?',
      notes:
        'Both species last, because each has a food at which it does better. Each has its own niche. Pick two answers to show.',
      minutes: 14,
      world: runOf(WITH_CLOVER, 600),
      controls: ['play'],
      work: 'alone',
      questions: [
        {
          kind: 'text',
          prompt: 'When can two species live in one place? Give a claim, your evidence and your reasoning.',
          form: 'claim-evidence-reasoning',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'What was different about the field where both lived?',
          rubric: [
            { points: 1, text: 'Says that they can if they do not depend on just the same food.' },
            { points: 2, text: 'Also gives the number of sheep in both fields.' },
            { points: 3, text: 'Also explains that rabbits eat the grass down below what a sheep needs.' },
          ],
        },
      ],
    },
  ],
};
