import { LESSON_FORMAT, type Lesson } from '../lesson.ts';

const MEADOW = { model: 'food-chain', preset: 'living', ticks: 100 };

export const frogs: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'Can a meadow recover?',
  question: 'Why does a meadow recover from one disaster, but not from another?',
  notes:
    'In the Food Chain, crickets need no food, and stand for everything below them. Animals breed after meals and starve without them. Its mice eat frogs, which few real mice do.',
  wrongIdeas: [
    'Losing half of a species does half the harm of losing all of it. Survivors breed, so the first is soon mended.',
    'Only the next link in the chain is affected. Losing the frogs ends the snakes too.',
    'Every species matters equally. The birds can go without taking any other with them.',
  ],
  standards: [
    'MS-LS2-2: students predict how a loss travels up and down a food chain.',
    'MS-LS2-4: students argue from the chart that a change to one species changes the others.',
    'HS-LS2-6: students compare a modest disturbance, after which numbers return, with an extreme one, after which they do not.',
  ],
  ages: [11, 16],
  steps: [
    {
      title: 'A disease',
      instruction: 'A disease will soon kill half of the frogs. To see who eats whom, look at Rules under Explore.',
      notes: 'The frogs are back above 300 within 20 ticks, and no species is lost.',
      minutes: 10,
      world: MEADOW,
      speed: 4,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'curve',
          prompt: 'How many frogs will there be in the next 60 ticks? Draw a line to show it.',
          species: 'frog',
          ticks: 60,
          change: { type: 'disturb', kind: 'disease', species: 'frog', amount: 50 },
        },
      ],
    },
    {
      title: 'A worse disease',
      instruction: 'It is the same meadow again. This time every frog dies.',
      notes: 'The crickets more than double. The mice starve, and then the snakes. The birds rise.',
      minutes: 9,
      world: MEADOW,
      speed: 4,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'choice',
          prompt: 'Which other species will die out?',
          correct: 2,
          hint: 'Which animals have only one kind of food?',
          options: ['None', 'Only the mice', 'The mice and the snakes', 'All of them'],
          ticks: 60,
          change: { type: 'disturb', kind: 'remove', species: 'frog', amount: null },
        },
      ],
    },
    {
      title: 'Which loss matters most?',
      instruction: 'Remove one species, and play for 60 ticks. Start the step again to try another.',
      notes:
        'Without crickets, all but the hunters die out, since hunters never starve here. Without birds or without snakes, all the others last.',
      minutes: 15,
      world: MEADOW,
      speed: 8,
      controls: ['play', 'remove:cricket', 'remove:bird', 'remove:snake'],
      work: 'teams',
      questions: [
        {
          kind: 'choice',
          prompt: 'Which species does the meadow need most?',
          correct: 0,
          hint: 'Count the species that are left after each removal.',
          options: ['Crickets', 'Birds', 'Snakes'],
        },
        {
          kind: 'text',
          prompt: 'Think about each species that you removed. Which populations went up, went down or died out?',
          rubric: [
            { points: 1, text: 'Describes what followed one removal.' },
            { points: 2, text: 'Describes what followed two or more.' },
          ],
        },
      ],
    },
    {
      title: 'Explain',
      instruction: 'Think about all of today’s runs.',
      notes: 'Look for survivors that can breed, and for species that have only one food.',
      minutes: 11,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'text',
          prompt:
            'When does the meadow recover, and when does it change forever? Give a claim, your evidence and your reasoning.',
          form: 'claim-evidence-reasoning',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'Compare the two diseases. Were any frogs left to breed?',
          rubric: [
            { points: 1, text: 'Says that the meadow recovers if some of a species survive.' },
            { points: 2, text: 'Also uses evidence from two runs.' },
            {
              points: 3,
              text: 'Also explains that survivors breed, and that an animal with only one food starves without it.',
            },
          ],
        },
      ],
    },
  ],
};
