import { expect, test } from 'vitest';
import { textOfParts } from '../../client/features/questions/kinds/argument.ts';
import { mergeDrafts } from '../../client/features/questions/merge-drafts.ts';

test.each([
  ['only the other device changed it', 'Otters', 'Urchins', 'Otters', 'Urchins'],
  ['only this device changed it', 'Otters', 'Otters', 'Kelp', 'Kelp'],
  ['one went further with the same words', 'Ot', 'Otters eat urchins', 'Otters eat', 'Otters eat urchins'],
  [
    'both added to it',
    'Otters eat.',
    'Otters eat. They dive.',
    'Otters eat. Kelp grows.',
    'Otters eat. They dive.\nKelp grows.',
  ],
  ['both rewrote it', 'Otters', 'Urchins graze', 'Kelp grows', 'Urchins graze\nKelp grows'],
])('no writing is lost when %s', (_case, base, theirs, ours, merged) => {
  expect(mergeDrafts(base, theirs, ours)).toBe(merged);
});

test('a claim, evidence and reasoning are merged box by box', () => {
  const [theirs, ours] = [textOfParts(['', '', 'They eat kelp']), textOfParts(['Otters help', '', ''])];
  expect(mergeDrafts('', theirs, ours)).toBe(textOfParts(['Otters help', '', 'They eat kelp']));
});
