import { LESSON_FORMAT, type Lesson } from '../lesson.ts';

const POND = { model: 'ecosystem', preset: 'pond', ticks: 300 };

export const energy: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'Where does the energy go?',
  question: 'Nothing eats the otters in this pond. Why are there so few of them?',
  notes:
    'The pyramid is drawn from the simulation’s own accounts. A real food web passes on about a tenth at each level. This one passes on more, so that its top level is large enough to see. It has no decomposers, and follows energy but not matter.',
  wrongIdeas: [
    'Energy builds up towards the top. Each level takes in less than the one below it.',
    'Energy goes round and round. What an animal spends never comes back, so plants must keep bringing in more.',
    'Otters eat no plants, so they do not need them.',
  ],
  standards: [
    'MS-LS2-3: students trace the flow of energy through a food web. The cycling of matter is not covered.',
    'MS-LS2-1: students use data to link the energy that an animal needs to the number that a pond can feed.',
  ],
  ages: [11, 14],
  steps: [
    {
      title: 'Who eats whom',
      instruction:
        'Look at the food web in Rules, under Explore. Each arrow shows energy going from a food to the animal that eats it. Make your prediction before you look at Energy.',
      notes: 'Reveal, and then have everyone open Energy. The otters take in about 5 of every 100.',
      minutes: 8,
      world: { model: 'ecosystem', preset: 'pond' },
      speed: 10,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'number',
          prompt: 'The plants store 100 units of energy. How many of these units will reach the otters?',
          correct: 5,
          ticks: 300,
        },
      ],
    },
    {
      title: 'Read the pyramid',
      instruction: 'In Energy, choose “In the whole run”.',
      tool: 'energy',
      notes: 'Fish and frogs spend well over half of what they eat, and pass on under a fifth.',
      minutes: 8,
      world: POND,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'choice',
          prompt: 'Fish and frogs get energy from food. What happens to most of that energy?',
          correct: 0,
          secondTry: true,
          hint: 'Find the level with the fish and frogs. Which part of its energy is largest?',
          options: [
            'They use it to stay alive',
            'They pass it on to otters',
            'It is lost when they die',
            'They store it',
          ],
        },
      ],
    },
    {
      title: 'Hungrier otters',
      instruction:
        'An otter uses 1 unit of energy each tick. Change this to 0.5, and play for 200 ticks. Then do the same with 1.5.',
      notes:
        'At 0.5 the otters stay near their population limit of 75. At 1.5 the pond feeds fewer than half as many as before.',
      minutes: 11,
      world: POND,
      speed: 15,
      controls: ['play', 'set:upkeep.otter'],
      work: 'alone',
      questions: [
        {
          kind: 'text',
          prompt: 'How many otters survived when each one used 0.5 units of energy? How many survived with 1.5?',
          hint: 'Read the number of otters after each 200 ticks.',
          rubric: [
            { points: 1, text: 'Gives one of the two counts.' },
            { points: 2, text: 'Gives both, with fewer otters at 1.5.' },
          ],
        },
      ],
    },
    {
      title: 'No more sunlight',
      instruction: 'From now on, plants will not grow back after they are eaten.',
      notes:
        'The plant eaters crash first, then the fish and frogs, and only then the otters. No animal is left after 200 ticks.',
      minutes: 9,
      world: POND,
      speed: 6,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'curve',
          prompt: 'How many otters will there be in the next 200 ticks? Draw a line to show it.',
          species: 'otter',
          ticks: 200,
          change: { type: 'params', values: { 'regrow.algae': 10_000, 'regrow.grass': 10_000 } },
        },
      ],
    },
    {
      title: 'Explain',
      instruction: 'Here is the healthy pond again. Use numbers from Energy.',
      tool: 'energy',
      notes: 'Look for energy that is spent at each level, and so cannot be passed on.',
      minutes: 9,
      world: POND,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'text',
          prompt: 'Follow the energy from sunlight to an otter. Why can the pond feed so few otters?',
          starters: ['The energy starts in…', 'The data show that…', 'This happens because…'],
          hint: 'How much of its energy does each level pass on?',
          rubric: [
            { points: 1, text: 'Follows the energy from plants through each level to the otters.' },
            { points: 2, text: 'Also uses numbers from Energy.' },
            { points: 3, text: 'Also explains that each level uses most of its energy, so little is passed on.' },
          ],
        },
      ],
    },
  ],
};
