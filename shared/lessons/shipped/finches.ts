import type { BoardEdit } from '../../runs/run.ts';
import { LESSON_FORMAT, type Lesson } from '../lesson.ts';

const ISLAND = { model: 'ecosystem', preset: 'finches', ticks: 100 };
const DROUGHT: BoardEdit = { type: 'params', values: { 'regrow.grass': 10_000 } };
const DRY = { ...ISLAND, changes: [{ tick: 100, ...DROUGHT }] };

export const finches: Lesson = {
  format: LESSON_FORMAT,
  version: 1,
  title: 'What does a drought do to beaks?',
  question: 'After a drought, the finches on an island had deeper beaks. How can a drought change beaks?',
  notes:
    'Peter and Rosemary Grant measured this on Daphne Major, in the Galápagos. In the drought of 1977, small seeds ran out, most of the finches died, and the next generation had deeper beaks. In this teaching model the drought never ends, so the change is much larger.',
  wrongIdeas: [
    'Animals change because they need to. No animal’s genes ever change here. Only the population does.',
    'A drought makes the right mutations happen. The young differ from their parents in both directions, drought or not.',
    'Selection alone is enough. Without inheritance, the mean goes nowhere.',
  ],
  standards: [
    'HS-LS4-2: students explain a change from variation, inheritance, competition for food and survival.',
    'HS-LS4-3: students use a histogram, a mean and 100 control runs to show that a helpful trait spread.',
    'HS-LS4-4: students explain how selection adapts a population to a changed place.',
  ],
  ages: [13, 18],
  steps: [
    {
      title: 'No two beaks alike',
      instruction:
        'Small beaks suit grass seeds, and deep beaks suit hard cactus seeds. Under Genes, see how the beaks vary. Then tap a few finches under Why?, and compare each with its parents.',
      notes:
        'With both plants growing, the mean beak stays near 50. Ask whether anyone found a finch with a smaller beak than both of its parents.',
      minutes: 8,
      world: ISLAND,
      controls: [],
      tool: 'genes',
      work: 'together',
      questions: [
        {
          kind: 'choice',
          prompt: 'What decides the depth of a young finch’s beak?',
          correct: 1,
          secondTry: true,
          hint: 'Under Why?, compare a finch’s beak with the mean of its parents.',
          options: ['The seeds that it eats', 'Its parents’ beaks, and some chance', 'What it will need'],
        },
      ],
    },
    {
      title: 'A drought begins',
      instruction: 'From now on, grass that is eaten will not grow back. Only the cactus will.',
      notes:
        'Wait for the sketches, and then press Reveal and run. The grass is soon gone, and the number of finches falls for a while. The mean beak climbs from about 50 to over 60.',
      minutes: 10,
      speed: 10,
      world: ISLAND,
      controls: [],
      work: 'together',
      questions: [
        {
          kind: 'curve',
          prompt: 'What will the mean beak be in the next 300 ticks? Draw a line to show it.',
          species: 'finch.beak',
          ticks: 300,
          max: 100,
          change: DROUGHT,
        },
      ],
    },
    {
      title: 'Selection or chance?',
      instruction:
        'Your own island has had 300 ticks of drought. Under Genes, find what moved the mean. Then open Luck?, and run it 100 times with a gene that does nothing.',
      notes:
        'Each student has a different island. On nearly all, who starved moved the mean most, and the change is too large to be chance.',
      minutes: 13,
      world: { ...DRY, ticks: 400 },
      ownSeed: true,
      controls: [],
      tool: 'genes',
      work: 'alone',
      questions: [
        {
          kind: 'number',
          prompt: 'What is the mean beak now?',
          measure: { what: 'final', series: 'finch.beak', from: 0, to: 400 },
          within: 1,
          secondTry: true,
          hint: 'It is in the sentence under the bars.',
        },
        {
          kind: 'choice',
          prompt: 'What moved the mean most?',
          correct: 0,
          hint: 'Look for the longest bar under “Why did the mean change?”.',
          options: [
            'Finches with small beaks starved',
            'Beaks grew with use',
            'The young were born with the beaks that they needed',
          ],
        },
      ],
    },
    {
      title: 'Take inheritance away',
      instruction:
        'The drought is just beginning again. Turn off the inheritance of the beak, and play to tick 400. Watch the mean.',
      notes:
        'Finches with small beaks still starve, but the young are drawn as at the start, so the mean stays under 55. Pick two answers to show.',
      minutes: 14,
      world: DRY,
      speed: 15,
      controls: ['play', 'set:inherited.finch.beak'],
      work: 'teams',
      questions: [
        {
          kind: 'choice',
          prompt: 'Without inheritance, what did the mean beak do?',
          correct: 1,
          options: ['It climbed as before', 'It stayed near 50', 'It fell a long way'],
        },
        {
          kind: 'text',
          prompt: 'How did the drought change the beaks? Give a claim, your evidence and your reasoning.',
          form: 'claim-evidence-reasoning',
          starters: ['I think that…', 'The data show that…', 'This happens because…'],
          hint: 'Use three ideas: finches differ, some starve, and the young are like their parents.',
          rubric: [
            { points: 1, text: 'Says that finches with deep beaks survived more often.' },
            { points: 2, text: 'Also gives the mean before and after, or the result of the control runs.' },
            { points: 3, text: 'Also explains why both variation and inheritance were needed.' },
          ],
        },
      ],
    },
  ],
};
