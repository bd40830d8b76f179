import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  wcagContrast,
} from 'culori';
import { expect, test } from 'vitest';
import { MEADOW } from '../../client/board/meadow.ts';
import { ecosystem } from '../../shared/library.ts';
import { COLOURS } from '../../shared/models/ecosystem/palette.ts';
import { GIVEN_MODELS } from '../../shared/models/given.ts';

const WORLDS = ecosystem.presets.map(({ data }) => ecosystem.data.read(data));

const EYES = {
  usual: (colour) => colour,
  protan: filterDeficiencyProt(1),
  deutan: filterDeficiencyDeuter(1),
  tritan: filterDeficiencyTrit(1),
};
const EMPTY_TILE = '#f1eedf';
/** In CIEDE2000, where about 2 is the least that can be noticed. */
const CLEARLY_DIFFERENT = 10;

test.each(GIVEN_MODELS)('the tiles of $name differ clearly, to colour-blind eyes too', ({ species }) => {
  const tints = [EMPTY_TILE, ...species.map(({ tint }) => tint)];
  const alike = Object.entries(EYES).flatMap(([eyes, see]) =>
    tints.flatMap((a, at) =>
      tints.slice(at + 1).map((b) => ({ eyes, a, b, difference: differenceCiede2000()(see(a), see(b)) })),
    ),
  );
  expect(alike.filter(({ difference }) => difference < CLEARLY_DIFFERENT)).toEqual([]);
});

test.each([...GIVEN_MODELS, ...WORLDS])('the chart lines of $name stand out from white', ({ species }) => {
  expect(species.filter(({ colour }) => wcagContrast(colour, 'white') < 3)).toEqual([]);
});

test('every species that travels stands out from the meadow, to colour-blind eyes too', () => {
  const travellers = GIVEN_MODELS.flatMap(({ species }) => species).filter(({ scale }) => scale);
  const lost = ({ tint }) =>
    Object.values(EYES).some((see) => differenceCiede2000()(see(tint), see(MEADOW)) < CLEARLY_DIFFERENT);
  expect(travellers).not.toEqual([]);
  expect(travellers.filter(lost)).toEqual([]);
});

test.each(WORLDS)('the species of $name have clearly different hues', ({ species }) => {
  const differences = species.flatMap((a, at) =>
    species.slice(at + 1).map((b) => differenceCiede2000()(a.colour, b.colour)),
  );
  expect(Math.min(...differences)).toBeGreaterThan(CLEARLY_DIFFERENT);
});

test.each(WORLDS)('the species of $name stay apart under deuteranopia and protanopia', ({ species }) => {
  const alike = ['deutan', 'protan'].flatMap((eyes) =>
    species.flatMap((a, at) =>
      species.slice(at + 1).map((b) => ({
        pair: `${a.id} and ${b.id}, ${eyes}`,
        difference: differenceCiede2000()(EYES[eyes](a.colour), EYES[eyes](b.colour)),
      })),
    ),
  );
  expect(alike.filter(({ difference }) => difference < CLEARLY_DIFFERENT)).toEqual([]);
});

test('every hue that the editor gives out stands out from white', () => {
  expect(COLOURS.filter((colour) => wcagContrast(colour, 'white') < 3)).toEqual([]);
});
