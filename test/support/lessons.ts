import { crowdedMeadow, meadow } from './webs.ts';

/** A small lesson with a step of each kind. */
export const shortLesson = (world = meadow()) => ({
  format: 'wildlife-lesson',
  version: 1,
  title: 'Foxes',
  steps: [
    {
      title: 'Look',
      instruction: 'Look.',
      notes: 'Teacher only',
      world,
      controls: ['play'],
      questions: [{ kind: 'text', prompt: 'See?' }],
    },
    {
      title: 'Predict',
      instruction: 'Guess.',
      controls: [],
      speed: 30,
      questions: [
        {
          kind: 'curve',
          prompt: 'Sketch',
          species: 'grass',
          ticks: 4,
          change: { type: 'disturb', kind: 'drought', amount: 75 },
        },
      ],
    },
    { title: 'Try', instruction: 'Try.', world, work: 'teams', controls: ['play', 'set:regrow.grass', 'fire'] },
    { title: 'Alone', instruction: 'Think.', work: 'alone', questions: [{ kind: 'number', prompt: 'How many?' }] },
  ],
});

/** A lesson whose first step has the most that a step's screen is meant to hold, and whose second measures. */
export const crowdedLesson = () => ({
  format: 'wildlife-lesson',
  version: 1,
  title: 'A crowded meadow',
  steps: [
    {
      title: 'Twelve species',
      instruction:
        'Change how fast the grass grows, and play for 100 ticks. Then take the foxes away, and watch each population.',
      world: crowdedMeadow(),
      controls: ['play', 'set:regrow.grass', 'remove:fox'],
      questions: [{ kind: 'text', prompt: 'What happened?' }],
    },
    {
      title: 'Measure',
      instruction: 'Measure the rabbits.',
      controls: ['play'],
      tool: 'graph',
      graph: { series: ['rabbit'], spans: [[0, 20]] },
      experiment: { key: 'dens.fox', from: 4, to: 20, repeats: 2, ticks: 10 },
      questions: [
        { kind: 'number', prompt: 'What was the mean?' },
        { kind: 'text', prompt: 'Why?' },
      ],
    },
  ],
});

/** Questions 1 to 3 are a choice, a number and a text. Question 4 is measured on each student's own board, and 5 is a prediction. */
export const keyedLesson = () => ({
  format: 'wildlife-lesson',
  version: 2,
  id: 'keyed',
  title: 'Keyed',
  steps: [
    {
      title: 'Think',
      instruction: 'Think **hard**.',
      notes: 'Secret note',
      world: meadow(),
      controls: ['playPause'],
      questions: [
        {
          id: 'eats',
          kind: 'choice',
          prompt: 'Who eats rabbits?',
          options: ['Grass', 'Foxes', 'Nobody'],
          correct: 1,
          points: 2,
          hint: 'It has teeth.',
          secondTry: true,
        },
        { id: 'legs', kind: 'number', prompt: 'How many legs?', correct: 4.25, within: 0.25 },
        {
          id: 'why',
          kind: 'text',
          prompt: 'Why?',
          starters: ['I think that…'],
          rubric: [
            { points: 1, text: 'Secret claim' },
            { points: 3, text: 'Secret reasoning' },
          ],
        },
      ],
    },
    {
      title: 'Measure',
      instruction: 'Measure.',
      world: meadow(),
      ownSeed: true,
      work: 'alone',
      questions: [
        {
          id: 'mean',
          kind: 'number',
          prompt: 'Mean grass?',
          measure: { what: 'mean', series: 'grass', from: 2, to: 9 },
          within: 0.1,
        },
      ],
    },
    {
      title: 'Predict',
      instruction: 'Guess.',
      world: meadow(),
      speed: 30,
      questions: [{ id: 'guess', kind: 'number', prompt: 'How many rabbits?', ticks: 3, correct: 77 }],
    },
  ],
});
