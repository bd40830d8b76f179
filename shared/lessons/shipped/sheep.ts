import { LESSON_FORMAT, type Lesson } from '../lesson.ts';

const FIELD = { model: 'ecosystem', preset: 'wolves-and-sheep', params: { 'count.sheep': 10, 'count.wolf': 0 } };

export const sheep: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'How many sheep can a field hold?',
  question: 'Ten sheep have no predators. What stops them from becoming a million sheep?',
  notes:
    'The number that a place can go on feeding is its carrying capacity. Let students meet the idea in the second step before you name it.',
  wrongIdeas: [
    'Without predators a population grows for ever. Here it levels off as the grass runs short.',
    'A level line means that nothing is happening. Births and deaths both go on, and they balance.',
    'Faster breeding gives a larger flock. The grass sets the limit, so more lambs starve.',
  ],
  standards: [
    'MS-LS2-1: students interpret data on how the supply of grass sets the number of sheep.',
    'HS-LS2-1: students use a simulation to find which factors change the carrying capacity.',
    'HS-LS2-2: students use numbers from their runs to revise their first explanation.',
  ],
  ages: [11, 16],
  steps: [
    {
      title: 'Ten sheep',
      instruction: 'Ten sheep arrive in a field with no wolves. After grass is eaten, it grows back in 11 ticks.',
      notes: 'The flock shoots past 1,000 near tick 60, and then settles at about 850.',
      minutes: 9,
      world: FIELD,
      speed: 6,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'curve',
          prompt: 'How many sheep will there be in the next 200 ticks? Draw a line to show it.',
          species: 'sheep',
          ticks: 200,
          max: 2000,
        },
      ],
    },
    {
      title: 'Add more sheep',
      instruction: 'The population now stays at about 850 sheep. A farmer brings 500 more.',
      notes:
        'Within 20 ticks the flock is back under 950. Births and deaths, under Explore, shows that the extra sheep starve.',
      minutes: 7,
      world: { ...FIELD, ticks: 200 },
      speed: 4,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'number',
          prompt: 'How many sheep will there be 50 ticks later?',
          measure: { what: 'final', series: 'sheep', from: 250, to: 250 },
          ticks: 50,
          change: { type: 'disturb', kind: 'release', species: 'sheep', amount: 500 },
        },
      ],
    },
    {
      title: 'Grow the population',
      instruction: 'Try to keep more than 1,300 sheep alive. Change one setting at a time, and play for 100 ticks.',
      notes:
        'Doubling the breeding adds under a tenth. A regrowth time of 6 feeds about 1,450, and one of 22 about 450.',
      minutes: 13,
      world: { ...FIELD, ticks: 200 },
      speed: 10,
      controls: ['play', 'set:regrow.grass', 'set:breed.sheep'],
      work: 'teams',
      questions: [
        {
          kind: 'choice',
          prompt: 'Which setting decides the size of the population?',
          correct: 1,
          hint: 'Look at where the line levels off after each change.',
          options: ['How fast sheep breed', 'How fast grass grows', 'Both, about equally'],
        },
        {
          kind: 'text',
          prompt: 'Which settings did you try? How many sheep were there with each one?',
          starters: ['We changed…', 'The data show that…'],
          rubric: [
            { points: 1, text: 'Gives one setting, with its value and the number of sheep.' },
            { points: 2, text: 'Gives this for both settings.' },
          ],
        },
      ],
    },
    {
      title: 'Wolves',
      instruction: 'Here is the same kind of field, with wolves in it.',
      notes:
        'Wolves hold the sheep well under what the grass could feed: about 300 on average. The two rise and fall in turn, sheep first.',
      minutes: 7,
      world: { model: 'ecosystem', preset: 'wolves-and-sheep' },
      speed: 10,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'choice',
          prompt: 'What will happen to the sheep population?',
          correct: 2,
          options: ['Die out', 'Stay at about 850 again', 'Rise and fall, far below 850'],
          ticks: 300,
        },
      ],
    },
    {
      title: 'Explain',
      instruction: 'Look at the line that you drew in step 1. It is under Answers.',
      notes: 'Look for births and deaths in balance, and for numbers from the teams’ runs.',
      minutes: 9,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'text',
          prompt:
            'What decides how many sheep can live in a field? Use numbers from your runs. How would you change your line now?',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'What happens to a lamb when there is not enough grass?',
          rubric: [
            { points: 1, text: 'Says that the supply of grass sets the limit.' },
            { points: 2, text: 'Also uses numbers from two runs.' },
            { points: 3, text: 'Also explains that the line levels off when deaths equal births.' },
          ],
        },
      ],
    },
  ],
};
