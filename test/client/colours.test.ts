import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  wcagContrast,
} from 'culori';
import { expect, test } from 'vitest';
import { MEADOW } from '../../client/board/meadow.ts';
import { MODELS } from '../../shared/models/index.ts';

const EYES = {
  usual: (colour) => colour,
  protan: filterDeficiencyProt(1),
  deutan: filterDeficiencyDeuter(1),
  tritan: filterDeficiencyTrit(1),
};
const EMPTY_TILE = '#f1eedf';
/** In CIEDE2000, where about 2 is the least that can be noticed. */
const CLEARLY_DIFFERENT = 10;

test.each(MODELS)('the tiles of $name differ clearly, to colour-blind eyes too', ({ species }) => {
  const tints = [EMPTY_TILE, ...species.map(({ tint }) => tint)];
  const alike = Object.entries(EYES).flatMap(([eyes, see]) =>
    tints.flatMap((a, at) =>
      tints.slice(at + 1).map((b) => ({ eyes, a, b, difference: differenceCiede2000()(see(a), see(b)) })),
    ),
  );
  expect(alike.filter(({ difference }) => difference < CLEARLY_DIFFERENT)).toEqual([]);
});

test.each(MODELS)('the chart lines of $name stand out from white', ({ species }) => {
  expect(species.filter(({ colour }) => wcagContrast(colour, 'white') < 3)).toEqual([]);
});

test('every species that travels stands out from the meadow, to colour-blind eyes too', () => {
  const travellers = MODELS.flatMap(({ species }) => species).filter(({ scale }) => scale);
  const lost = ({ tint }) =>
    Object.values(EYES).some((see) => differenceCiede2000()(see(tint), see(MEADOW)) < CLEARLY_DIFFERENT);
  expect(travellers).not.toEqual([]);
  expect(travellers.filter(lost)).toEqual([]);
});
