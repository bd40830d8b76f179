import { LESSON_FORMAT, type Lesson } from '../lesson.ts';

const ISLANDS = { model: 'ecosystem', preset: 'two-islands' };

export const drift: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'Can chance alone change a population?',
  question: 'On two islands, a mouse’s coat neither helps nor harms it. Can the coats still change?',
  notes:
    'The small island holds about 20 mice, and the large one about 400. They have the same rules, no predators and no mutation. A mouse with one light and one dark copy is grey.',
  wrongIdeas: [
    'If a trait spreads, it must be useful. Here it does nothing, and each allele wins on about half of the small islands.',
    'Chance evens out, so an allele will come back. One that is lost stays lost.',
    'A Punnett square says what four young will be. It gives only the chance for each.',
  ],
  standards: [
    'HS-LS3-3: students use probability, and the class’s results, to explain how a trait is spread in small and large populations.',
  ],
  ages: [14, 18],
  steps: [
    {
      title: 'One copy from each parent',
      instruction:
        'Tap a few mice. Each has one copy of the coat gene from each parent, picked by chance. Read its parents’ Punnett square.',
      notes: 'Ask who found two grey parents, and what their young was. Their young can have any of the three coats.',
      minutes: 10,
      world: { ...ISLANDS, ticks: 40 },
      controls: [],
      tool: 'why',
      work: 'together',
      questions: [
        {
          kind: 'number',
          prompt:
            'Two parents each have a light copy and a dark copy. What is the percent chance that their young gets two dark copies?',
          correct: 25,
          secondTry: true,
          hint: 'A Punnett square has four boxes. How many of them have two dark copies?',
        },
      ],
    },
    {
      title: 'Predict the islands',
      instruction:
        'On each island, about half of the copies are dark. Nothing hunts these mice, and their coats do nothing.',
      notes:
        'Wait for the answers, and then press Reveal and run. The small island loses its dark allele. The large island keeps both.',
      minutes: 8,
      world: ISLANDS,
      speed: 20,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'choice',
          prompt: 'In 600 ticks, which island will lose one of its two alleles?',
          correct: 1,
          ticks: 600,
          options: ['Neither island', 'The small island', 'The large island', 'Both islands'],
        },
      ],
    },
    {
      title: 'Your own islands',
      instruction:
        'Your own islands have run for 600 ticks. The graph shows the percent of copies that are dark on each. The table under it gives the values at tick 600.',
      notes:
        'Reveal both questions, and compare their dot plots. Nearly all of the small islands end at 0 or 100, about as many at each. The large islands spread around 50, and keep both alleles.',
      minutes: 13,
      world: { ...ISLANDS, ticks: 600 },
      ownSeed: true,
      controls: [],
      tool: 'graph',
      graph: { series: ['small.coat.dark', 'large.coat.dark'], spans: [[600, 600]] },
      work: 'alone',
      questions: [
        {
          kind: 'number',
          prompt: 'On your small island, what percent of the copies are dark at tick 600?',
          measure: { what: 'final', series: 'small.coat.dark', from: 0, to: 600 },
          within: 1,
          secondTry: true,
          hint: 'Find this island in the table under the graph.',
        },
        {
          kind: 'number',
          prompt: 'What is that percent on your large island?',
          measure: { what: 'final', series: 'large.coat.dark', from: 0, to: 600 },
          within: 1,
          secondTry: true,
          hint: 'Find this island in the table under the graph.',
        },
      ],
    },
    {
      title: 'Was it selection?',
      instruction:
        'This is the class’s run at tick 300. Its small island has only light mice. Run it 100 more times, to see how far chance moves that island’s mean.',
      notes:
        'The verdict is that chance alone could have done this. Many of the other runs move as far, some up and some down. This is genetic drift. Pick two answers to show.',
      minutes: 14,
      world: { ...ISLANDS, ticks: 300 },
      controls: [],
      tool: 'luck',
      work: 'alone',
      questions: [
        {
          kind: 'choice',
          prompt: 'Why does the small island have only light mice?',
          correct: 2,
          hint: 'In the other runs, did the mean always go the same way?',
          options: [
            'Light coats are better there',
            'The light allele is dominant',
            'By chance, the dark copies were not passed on',
          ],
        },
        {
          kind: 'text',
          prompt:
            'Why does a small population lose an allele sooner than a large one? Give a claim, your evidence and your reasoning.',
          form: 'claim-evidence-reasoning',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'Which is more likely to be far from half heads: 10 tosses of a coin, or 1,000?',
          rubric: [
            { points: 1, text: 'Says that chance changes a small population more.' },
            { points: 2, text: 'Also compares the class’s results for the two islands.' },
            {
              points: 3,
              text: 'Also explains that each generation is a sample of copies, and that a small sample varies more.',
            },
          ],
        },
      ],
    },
  ],
};
