import { meadow } from './webs.ts';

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
