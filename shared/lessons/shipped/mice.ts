import { POCKET_MICE } from '../../models/ecosystem/presets.ts';
import { LESSON_FORMAT, type Lesson } from '../lesson.ts';
import { runOf } from './own-world.ts';

const SAND_AND_LAVA = { model: 'ecosystem', preset: 'pocket-mice' };

/** Without its map, the whole world is lava. Selection then pulls only one way, which makes its causes plain. */
const ALL_LAVA = { ...POCKET_MICE, map: undefined };

export const mice: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'Why are these mice dark?',
  question: 'Pocket mice on sand are light, and those on lava are dark. How did that happen?',
  notes:
    'In Arizona and New Mexico, rock pocket mice on dark lava are mostly dark. In one population, the cause is a dominant allele of one gene. This is a teaching model of that, in which selection is far stronger than in the wild.',
  wrongIdeas: [
    'Animals change because they need to. No animal’s genes ever change here. Only the population does.',
    'A dominant allele is the common one. Dark is dominant on both sides of the board, and is rare on the sand.',
    'Dark fur is simply better. It helps on lava and harms on sand.',
  ],
  standards: [
    'MS-LS4-4: students explain how a gene changes a mouse’s chance of surviving in one place.',
    'MS-LS4-6: students use percents to show that a trait became more common.',
  ],
  ages: [11, 14],
  steps: [
    {
      title: 'Be the hawk',
      instruction:
        'You are a hawk over dark lava for one minute. About half of the mice are light, and half are dark. Catch as many as you can.',
      notes:
        'Press Play when everyone is ready. There are no other hawks, so the class is the only predator. The projector then shows the coats that were caught beside those that were missed. A student who needs it can outline every animal.',
      minutes: 10,
      world: runOf(ALL_LAVA, 0, { params: { 'count.hawk': 0, 'start.mouse.coat': 26 } }),
      speed: 2,
      round: { species: ['mouse'], ticks: 120, dealt: false, hunt: true },
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'choice',
          prompt: 'On dark lava, which mice are harder for a hawk to find?',
          correct: 1,
          options: ['Light mice', 'Dark mice', 'Both are the same'],
        },
      ],
    },
    {
      title: 'Predict the coats',
      instruction:
        'Now real hawks hunt on the lava. A light coat has the value 0, and a dark coat has 100. So the mean coat is the percent of mice that are dark.',
      notes:
        'Wait for the sketches, and then press Reveal and run. Dark mice go from under a quarter of all mice to over three quarters.',
      minutes: 10,
      world: runOf(ALL_LAVA, 0),
      speed: 8,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'curve',
          prompt: 'What percent of the mice will be dark in the next 200 ticks? Draw a line to show it.',
          species: 'mouse.coat',
          ticks: 200,
          max: 100,
        },
      ],
    },
    {
      title: 'Find the cause',
      instruction:
        'This is the same run at tick 200. Under Genes, read the bars. Then find “Why did the mean change?”.',
      notes:
        'Who was eaten moved the mean most. Have students tap a mouse under Why?, to see that its coat came from its parents.',
      minutes: 12,
      world: runOf(ALL_LAVA, 200),
      controls: [],
      tool: 'genes',
      work: 'together',
      questions: [
        {
          kind: 'number',
          prompt: 'What percent of the mice are dark now?',
          measure: { what: 'final', series: 'mouse.coat', from: 0, to: 200 },
          within: 1,
          secondTry: true,
          hint: 'Read the “Now” bar above the dark mouse.',
        },
        {
          kind: 'choice',
          prompt: 'Why are there more dark mice now?',
          correct: 1,
          secondTry: true,
          hint: 'Which cause has the longest bar? Can a mouse’s coat change?',
          options: [
            'Light mice turned dark to hide',
            'More light mice were eaten, and dark mice lived to breed',
            'A dominant allele always spreads',
          ],
        },
      ],
    },
    {
      title: 'Sand and lava',
      instruction:
        'The same mice have lived on sand and lava for 300 ticks. Under Genes, read the mean on each kind of ground. Remember that it is the percent of mice that are dark.',
      notes:
        'Over three quarters of the mice on the lava are dark, and under a quarter of those on the sand. The table of causes mixes the two sides, so use the one from the step before. Pick two answers to show.',
      minutes: 13,
      world: { ...SAND_AND_LAVA, ticks: 300 },
      controls: ['play'],
      tool: 'genes',
      work: 'alone',
      questions: [
        {
          kind: 'choice',
          prompt: 'The dark allele is dominant. Why are dark mice rare on the sand?',
          correct: 2,
          hint: 'Which mouse would you have caught on sand?',
          options: [
            'It is recessive on sand',
            'Dark mice choose to live on lava',
            'Hawks catch dark mice there more often',
          ],
        },
        {
          kind: 'text',
          prompt: 'Why are most mice on the lava dark? Give a claim, your evidence and your reasoning.',
          form: 'claim-evidence-reasoning',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'Which mice were caught? What did the others pass on to their young?',
          rubric: [
            { points: 1, text: 'Says that hawks catch light mice more often on lava.' },
            { points: 2, text: 'Also gives the percent of dark mice before and after.' },
            { points: 3, text: 'Also says that survivors pass their alleles on, and that no mouse changed.' },
          ],
        },
      ],
    },
  ],
};
