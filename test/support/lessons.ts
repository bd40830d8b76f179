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
