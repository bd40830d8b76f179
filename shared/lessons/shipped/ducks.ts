import type { Change } from '../../runs/run.ts';
import { LESSON_FORMAT, type Lesson } from '../lesson.ts';
import { runOf, webOf } from './own-world.ts';

const ISLAND = webOf('Duck island', [
  { id: 'grass', kind: 'plant', regrow: 20 },
  {
    id: 'duck',
    kind: 'animal',
    colour: '#7a3fd6',
    eats: { grass: 5 },
    count: 120,
    breed: 4,
    upkeep: 0.8,
    full: 20,
    breedAt: 10,
    lifespan: 100,
    crowding: 5,
  },
  { id: 'rabbit', kind: 'animal', eats: { grass: 5 }, count: 0, breed: 14, upkeep: 0.7, breedAt: 8, lifespan: 60 },
  {
    id: 'fox',
    kind: 'animal',
    eats: { duck: 15, rabbit: 12 },
    count: 0,
    breed: 5,
    upkeep: 0.6,
    speed: 2,
    catch: 35,
    full: 30,
    breedAt: 16,
    lifespan: 150,
    dens: 70,
  },
]);
const changes: Change[] = [
  { tick: 50, type: 'disturb', kind: 'release', species: 'rabbit', amount: 30 },
  { tick: 50, type: 'disturb', kind: 'release', species: 'fox', amount: 20 },
];
const THREATENED = runOf(ISLAND, 100, { changes });

export const ducks: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'How would you save the ducks?',
  question: 'People brought rabbits and foxes to an island. What is the best way to save its ducks?',
  notes:
    'Teams design, test and revise a plan within a budget, and then defend it. On Macquarie Island, rabbits multiplied after the cats were removed in 2000, and stripped the plants. This teaching model has the same trap.',
  wrongIdeas: [
    'Removing the predator is always enough. Here the rabbits then starve the ducks.',
    'Releasing more of a rare animal saves it. They die of the same causes as the others.',
  ],
  standards: ['HS-LS2-7: teams design, test and refine a way to reduce the harm that people did, and weigh its costs.'],
  ages: [13, 18],
  steps: [
    {
      title: 'The obvious plan',
      instruction:
        'People released rabbits and foxes at tick 50, and the ducks are falling. Foxes eat ducks and rabbits. Ducks and rabbits eat grass. We will remove every fox.',
      notes:
        'Wait for the sketches, and then press Reveal and run. The rabbits pass 750, and the ducks fall to under 20.',
      minutes: 9,
      world: THREATENED,
      speed: 15,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'curve',
          prompt: 'How many ducks will there be in the next 300 ticks? Draw a line to show it.',
          species: 'duck',
          ticks: 300,
          max: 500,
          change: { type: 'disturb', kind: 'remove', species: 'fox', amount: null },
        },
      ],
    },
    {
      title: 'Design and test a plan',
      instruction:
        'Spend up to 8 coins before you press Play, to have 250 ducks at tick 400. Removing a species costs 7. Trapping one sets its population limit to 20, and costs 3. Releasing 20 ducks costs 1. Test a plan, start the step again, and improve it.',
      notes:
        'The page does not count coins, so check that each team spends 8 at most, and only at the start. A limit of 0 means no limit. No plan that deals with only one of the two species reaches 250. Limiting both does, for 6 coins.',
      minutes: 22,
      world: THREATENED,
      speed: 25,
      controls: ['play', 'remove:fox', 'remove:rabbit', 'set:dens.fox', 'set:dens.rabbit', 'release:duck'],
      work: 'teams',
      questions: [
        {
          kind: 'text',
          prompt: 'List each plan that your team tried, its cost, and the ducks at tick 400.',
          rubric: [
            { points: 1, text: 'Gives one plan, with its cost and its result.' },
            { points: 2, text: 'Also gives a second plan that was changed because of the first result.' },
          ],
        },
      ],
    },
    {
      title: 'Defend your plan',
      instruction:
        'The island’s council will pay for one plan. Trapping must be paid for again every year, and some people object to killing any animal. Make your case.',
      notes:
        'Pick answers from teams that chose differently, and let the class question them. Ask what happens if the trapping stops.',
      minutes: 14,
      controls: ['play'],
      work: 'teams',
      questions: [
        {
          kind: 'text',
          prompt: 'Which plan should the council choose? Give a claim, your evidence and your reasoning.',
          form: 'claim-evidence-reasoning',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'Compare your best plan with another. What is the worst thing about yours?',
          rubric: [
            { points: 1, text: 'Names a plan that is within the budget.' },
            { points: 2, text: 'Also compares its result with that of another plan.' },
            { points: 3, text: 'Also explains why it works, and weighs a cost or an objection.' },
          ],
        },
      ],
    },
  ],
};
