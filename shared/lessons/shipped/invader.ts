import type { BoardEdit } from '../../runs/run.ts';
import { LESSON_FORMAT, type Lesson } from '../lesson.ts';
import { runOf, webOf } from './own-world.ts';

const WOODS = webOf('Oak woods', [
  { id: 'oak', kind: 'plant', regrow: 25 },
  {
    id: 'squirrel',
    kind: 'animal',
    eats: { oak: 5 },
    count: 150,
    breed: 6,
    upkeep: 0.7,
    full: 20,
    breedAt: 12,
    lifespan: 100,
    crowding: 4,
  },
  {
    id: 'hawk',
    kind: 'animal',
    eats: { squirrel: 18 },
    count: 25,
    breed: 3,
    upkeep: 0.2,
    speed: 2,
    catch: 30,
    full: 18,
    breedAt: 12,
    lifespan: 200,
    dens: 30,
  },
  { id: 'moth', kind: 'animal', eats: { oak: 3 }, count: 0, breed: 12, upkeep: 0.4, breedAt: 4, lifespan: 40 },
  {
    id: 'bird',
    kind: 'animal',
    eats: { moth: 6 },
    count: 0,
    breed: 8,
    upkeep: 0.4,
    speed: 2,
    catch: 60,
    full: 20,
    breedAt: 10,
    lifespan: 120,
    dens: 90,
  },
]);
const ARRIVAL: BoardEdit = { type: 'disturb', kind: 'release', species: 'moth', amount: 10 };
const INVADED = { changes: [{ tick: 100, ...ARRIVAL }] };

export const invader: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'What can ten moths do?',
  question: 'Ten moths arrive in a wood where nothing eats them. Why should a squirrel care?',
  notes:
    'Spongy moths were brought to Massachusetts in 1869, and their caterpillars have stripped oak woods ever since. In this teaching model, a grown square of oak stands for leaves and acorns that can be eaten.',
  wrongIdeas: [
    'An invader does harm only by eating other animals. These moths never touch a squirrel.',
    'Killing most of a pest solves the problem. The few that are left have all the more food.',
  ],
  standards: [
    'MS-LS2-4: students argue from data that a new species changed the others.',
    'MS-LS2-5: teams compare two ways of controlling an invader.',
  ],
  ages: [11, 14],
  steps: [
    {
      title: 'The moths arrive',
      instruction:
        'Squirrels eat from the oaks, and hawks eat squirrels. We will release ten moths. They eat oak too, and nothing here eats them.',
      notes:
        'Wait for the sketches, and then press Reveal and run. The moths pass 400 and strip the oaks. The squirrels fall from about 300 to under 60.',
      minutes: 12,
      world: runOf(WOODS, 100),
      speed: 8,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'curve',
          prompt: 'How many squirrels will there be in the next 200 ticks? Draw a line to show it.',
          species: 'squirrel',
          ticks: 200,
          max: 500,
          change: ARRIVAL,
        },
      ],
    },
    {
      title: 'Measure the damage',
      instruction: 'The moths reached your own wood at tick 100. Use the graph to see which line fell first.',
      notes:
        'Each student has a different wood. The oaks halve before the squirrels do, which points to hunger as the cause.',
      minutes: 13,
      world: runOf(WOODS, 300, INVADED),
      ownSeed: true,
      controls: [],
      tool: 'graph',
      graph: { series: ['oak', 'squirrel', 'moth'] },
      work: 'alone',
      questions: [
        {
          kind: 'number',
          prompt: 'What was the mean number of squirrels after tick 100?',
          measure: { what: 'mean', series: 'squirrel', from: 100, to: 300 },
          within: 2,
          secondTry: true,
          hint: 'On the graph, press “Before and after”, and read the table.',
        },
        {
          kind: 'choice',
          prompt: 'Why did the squirrels fall?',
          correct: 1,
          hint: 'Which line fell just before theirs?',
          options: ['The moths ate them', 'The moths ate their food', 'There were more hawks'],
        },
      ],
    },
    {
      title: 'Fight back',
      instruction:
        'Try giving the moths a disease once, and play for 150 ticks. Then start the step again, and try releasing birds that eat moths.',
      notes:
        'A disease kills half of the moths, and only delays them. With 20 birds, the moths stay but the squirrels hold at over 200. Ask what could go wrong with bringing in a second new species.',
      minutes: 20,
      world: runOf(WOODS, 150, INVADED),
      speed: 10,
      controls: ['play', 'disease:moth', 'release:bird'],
      work: 'teams',
      questions: [
        {
          kind: 'choice',
          prompt: 'What kept the most squirrels alive?',
          correct: 1,
          options: ['One disease', 'The birds', 'Both did as well'],
        },
        {
          kind: 'text',
          prompt: 'What should people do about the moths? Give a claim, your evidence and your reasoning.',
          form: 'claim-evidence-reasoning',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'What did the moths that survived the disease do next?',
          rubric: [
            { points: 1, text: 'Chooses one way to control the moths.' },
            { points: 2, text: 'Also gives the number of squirrels with each way.' },
            { points: 3, text: 'Also explains that a predator keeps acting, while survivors of one blow breed again.' },
          ],
        },
      ],
    },
  ],
};
