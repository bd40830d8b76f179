import { LESSON_FORMAT, type Lesson } from '../lesson.ts';

const SMALL = 'E E G R0 B0 G\nG G R0 B0 F0 R0\nG E E R0 G E\nR0 G R0 R0 B0 R0\nF0 E R0 G R0 F0\nR0 R0 F0 F0 G F0';
const PLAIN = { model: 'plain', seed: 7 };

export const foxes: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'Why did the foxes die?',
  question: 'There are more and more rabbits on the plain. So why do the foxes starve?',
  notes:
    'The Plain has no luck in it once the board is laid out: each square follows from its neighbours. That makes it a good first model, since every event has a reason that students can check. Its rules are far simpler than real animals, and the last step asks what they leave out.',
  wrongIdeas: [
    'The badgers killed the foxes. Badgers take some, but about ten times as many starve.',
    'There is plenty of food, so nobody can starve. Only the food on the squares next to a fox counts.',
    'Foxes that live longer will last. Few of them live to be old.',
  ],
  standards: [
    'MS-LS2-1: students use counts of deaths as evidence that the food within reach limits a population.',
    'MS-LS2-4: students argue from their team’s run that one change to the plain changes its populations.',
  ],
  ages: [11, 14],
  steps: [
    {
      title: 'Read one square',
      instruction:
        'What a square becomes depends on the squares around it. Read the Rules under Explore. Then make your prediction.',
      notes:
        'Two badgers outnumber this fox, so the square becomes a badger. After the reveal, step back, tap the square and press Show everyone.',
      minutes: 7,
      world: { model: 'plain', grid: SMALL },
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'choice',
          prompt: 'What will the fox in row 2, column 5 become?',
          correct: 1,
          hint: 'Count the badgers, foxes and rabbits around that square.',
          options: ['An older fox', 'A badger', 'An empty square', 'A rabbit'],
          ticks: 1,
        },
      ],
    },
    {
      title: 'Find a birth',
      instruction: 'Living things spread to empty squares next to them. Find a square where a rabbit will be born.',
      notes: 'An empty square with two or more rabbits around it becomes a rabbit. Row 3, column 3 is one.',
      minutes: 4,
      world: { model: 'plain', grid: SMALL },
      controls: [],
      work: 'together',
      questions: [{ kind: 'square', prompt: 'Tap an empty square that will have a rabbit after one tick.', ticks: 1 }],
    },
    {
      title: 'Predict the foxes',
      instruction: 'The same rules now run on 2,500 squares. There are about as many foxes as rabbits.',
      notes:
        'Rabbits more than double, and the foxes are gone at tick 21. Many students draw the foxes rising with their food.',
      minutes: 7,
      world: PLAIN,
      speed: 2,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'curve',
          prompt: 'How many foxes will there be in the next 25 ticks? Draw a line to show it.',
          species: 'fox',
          ticks: 25,
        },
      ],
    },
    {
      title: 'Find the cause',
      instruction:
        'This board is yours. Press Step a few times, and tap some foxes. Then read “Births and deaths” under Explore.',
      notes:
        'Over the whole run 1,540 foxes starve, 154 lose to badgers and 136 die of age. A fox starves where badgers and foxes together outnumber the rabbits around it.',
      minutes: 8,
      world: PLAIN,
      controls: ['play', 'rewind'],
      work: 'alone',
      questions: [
        {
          kind: 'choice',
          prompt: 'What killed most of the foxes?',
          correct: 2,
          secondTry: true,
          hint: 'Play until the foxes are gone. Then compare the numbers in “Births and deaths”.',
          options: ['Badgers', 'Old age', 'Too few rabbits next to them'],
        },
      ],
    },
    {
      title: 'Save the foxes',
      instruction:
        'It is tick 5. With your team, change one setting and press Play. Can you keep some foxes alive until tick 100?',
      notes:
        'A fox lifespan of 9 does not save them. Setting “Rabbits needed to spread” to 3 does. Pause all teams and compare the best under Class.',
      minutes: 11,
      world: { ...PLAIN, ticks: 5 },
      speed: 5,
      controls: ['play', 'rewind', 'settings'],
      work: 'teams',
      questions: [
        {
          kind: 'text',
          prompt: 'What did your team change, and what happened to the foxes?',
          starters: ['We changed…', 'After that, the foxes…'],
          rubric: [
            { points: 1, text: 'Names the setting and its new value.' },
            { points: 2, text: 'Also says what happened, with a count or a tick.' },
          ],
        },
      ],
    },
    {
      title: 'Explain',
      instruction: 'Here is the class’s run again. Use its chart and its counts of deaths as your evidence.',
      notes:
        'Look for the difference between the rabbits on the whole board and the rabbits within reach. Pick two answers to show.',
      minutes: 8,
      world: { ...PLAIN, ticks: 25 },
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'text',
          prompt: 'Why did the foxes die? Give a claim, your evidence and your reasoning.',
          form: 'claim-evidence-reasoning',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'Can a fox eat a rabbit that is far away?',
          rubric: [
            { points: 1, text: 'Says that most foxes starved.' },
            { points: 2, text: 'Also gives counts of deaths.' },
            { points: 3, text: 'Also explains that only the rabbits next to a fox can feed it.' },
          ],
        },
        {
          kind: 'text',
          prompt: 'Name one thing that real foxes can do, but these foxes cannot. How could it change the result?',
          rubric: [
            { points: 1, text: 'Names something that the model leaves out, such as moving.' },
            { points: 2, text: 'Also says how it would change the number of foxes.' },
          ],
        },
      ],
    },
  ],
};
