import type { BoardEdit } from '../../runs/run.ts';
import { LESSON_FORMAT, type Lesson } from '../lesson.ts';

const FOREST = { model: 'ecosystem', preset: 'kelp-forest' };
const REMOVAL: BoardEdit = { type: 'disturb', kind: 'remove', species: 'otter', amount: null };
const BARREN = { ...FOREST, ticks: 400, changes: [{ tick: 200, ...REMOVAL }] };

export const otters: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'Why do otters matter?',
  question: 'Otters do not eat kelp. Why does a kelp forest need them?',
  notes:
    'Where sea otters were hunted out along the North Pacific coast, urchins multiplied and grazed many kelp forests down. This is a teaching model of that chain of effects, and is not fitted to field data.',
  wrongIdeas: [
    'A species affects only what it eats and what eats it. Here otters change the kelp, two links away.',
    'Taking a predator away is good for everything else. It is good for the urchins alone.',
    'Faster-growing kelp will bring the forest back. It only feeds more urchins.',
  ],
  standards: [
    'MS-LS2-2: students predict and explain an effect that runs through two feeding links.',
    'MS-LS2-4: students argue from before-and-after data that removing one species changes the others.',
    'MS-LS2-5: teams compare two ways of restoring the forest, and say which works.',
    'HS-LS2-6: students see a steady system pushed into a different steady state.',
  ],
  ages: [11, 16],
  steps: [
    {
      title: 'Life in the forest',
      instruction: 'You are an urchin or an otter for two minutes. Find food to get energy, and try to survive.',
      notes:
        'Press Play when everyone has an animal. Afterwards, ask what ended most lives, and rewind to look at one. Students can attach their life story to an answer.',
      minutes: 10,
      world: FOREST,
      speed: 2,
      round: { species: ['urchin', 'otter'], ticks: 240, dealt: true },
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'choice',
          prompt: 'Where does an otter’s energy come from in the first place?',
          correct: 1,
          secondTry: true,
          hint: 'An otter eats urchins. What does an urchin eat, and where does that get its energy?',
          options: ['From the water', 'From sunlight, through kelp and urchins', 'Otters make it themselves'],
        },
      ],
    },
    {
      title: 'Take the otters away',
      instruction: 'The forest has run for 200 ticks. We will remove every otter.',
      notes:
        'Wait for the sketches, and then press Reveal and run. The urchins more than triple, and the kelp falls to under a third of its earlier mean.',
      minutes: 12,
      world: { ...FOREST, ticks: 200 },
      speed: 8,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'curve',
          prompt: 'How much kelp will there be in the next 200 ticks? Draw a line to show it.',
          species: 'kelp',
          ticks: 200,
          max: 2500,
          change: REMOVAL,
        },
      ],
    },
    {
      title: 'Bring the kelp back',
      instruction:
        'Try making the kelp grow faster, and play for 150 ticks. Then start the step again, and try releasing otters. How many otters does the kelp need? Run the experiment on the otter population limit to find out. In a class, send your results to the class’s plot.',
      notes:
        'Halving the regrowth time doubles the urchins and leaves the kelp as bare as before. Releasing 20 otters brings the forest back in about 100 ticks. Otters breed until they reach their population limit, so the limit sets their number: with 40 the kelp stays bare, and with 120 it is thick.',
      minutes: 10,
      world: BARREN,
      speed: 10,
      controls: ['play', 'set:regrow.kelp', 'release:otter'],
      experiment: { key: 'dens.otter', from: 40, to: 120, measure: { what: 'mean', species: 'kelp' } },
      work: 'teams',
      questions: [
        {
          kind: 'choice',
          prompt: 'What brought the kelp back?',
          correct: 1,
          hint: 'Compare the kelp’s line after each change. Who ate the extra kelp?',
          options: ['Faster-growing kelp', 'Otters', 'Both worked', 'Neither'],
        },
      ],
    },
    {
      title: 'Show your evidence',
      instruction:
        'The otters were removed at tick 200. On the graph, press “Before and after”. Press a mean in the table to put it in your answer. For the last question, press “Use in answer” to add the graph.',
      notes:
        'Each student has a different forest, and their means are marked against their own. In the class’s forest, the kelp’s mean is about 1,000 before and under 300 after. Pick two answers to show.',
      minutes: 13,
      world: BARREN,
      ownSeed: true,
      controls: [],
      tool: 'graph',
      graph: { series: ['kelp', 'urchin', 'otter'] },
      work: 'alone',
      questions: [
        {
          kind: 'number',
          prompt: 'What was the mean amount of kelp before tick 200?',
          measure: { what: 'mean', series: 'kelp', from: 0, to: 199 },
          within: 2,
          secondTry: true,
          hint: 'On the graph, press “Before and after”. Find the kelp in the table.',
        },
        {
          kind: 'number',
          prompt: 'What was the mean after tick 200?',
          measure: { what: 'mean', series: 'kelp', from: 200, to: 400 },
          within: 4,
          secondTry: true,
          hint: 'On the graph, press “Before and after”. Find the kelp in the table.',
        },
        {
          kind: 'text',
          prompt: 'Why do otters matter to kelp? Give a claim, your evidence and your reasoning.',
          form: 'claim-evidence-reasoning',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'What do otters eat? What does that animal eat?',
          rubric: [
            { points: 1, text: 'Says that there is less kelp without otters.' },
            { points: 2, text: 'Also gives the means before and after.' },
            { points: 3, text: 'Also names both links: otters eat urchins, and urchins eat kelp.' },
          ],
        },
      ],
    },
  ],
};
