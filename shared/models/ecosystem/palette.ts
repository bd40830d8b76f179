// Lists the pictures that a species can have. The page holds the art itself, under these names.

import type { Habitat } from './web.ts';

/** The species' colours. Each is dark enough for a line on white. */
const HUES = {
  green: '#3f8f1c',
  forest: '#14653c',
  olive: '#7d8a12',
  teal: '#00857c',
  sky: '#2a93c9',
  blue: '#1655c0',
  slate: '#454e5e',
  grey: '#868b94',
  violet: '#7a3fd6',
  pink: '#d9509a',
  red: '#c81432',
  orange: '#dd6400',
  gold: '#a88400',
  brown: '#7d4a22',
};

export const COLOURS: readonly string[] = Object.values(HUES);

export interface Picture {
  id: string;
  kind: 'plant' | 'animal';
  plural: string;
  colour: string;
  /** The habitat that the editor first gives the species. In a file, a missing habitat means land. */
  habitat: Habitat;
}

type Entry = [id: string, hue: keyof typeof HUES, habitat?: Habitat, plural?: string];

// A file that names no picture gets the first that suits it, so a new picture goes at the end of its list.
const PLANTS: Entry[] = [
  ['grass', 'green', 'land', 'grass'],
  ['willow', 'forest'],
  ['clover', 'olive', 'land', 'clover'],
  ['berry', 'violet', 'land', 'berries'],
  ['flower', 'pink'],
  ['reed', 'gold'],
  ['kelp', 'forest', 'water', 'kelp'],
  ['algae', 'green', 'water', 'algae'],
  ['lily', 'teal', 'water', 'lilies'],
  ['oak', 'forest'],
  ['pine', 'teal'],
  ['mushroom', 'red'],
  ['cactus', 'olive', 'land', 'cacti'],
  ['plankton', 'teal', 'water', 'plankton'],
];

const ANIMALS: Entry[] = [
  ['rabbit', 'sky'],
  ['mouse', 'grey', 'land', 'mice'],
  ['sheep', 'pink', 'land', 'sheep'],
  ['deer', 'orange', 'land', 'deer'],
  ['bison', 'brown', 'land', 'bison'],
  ['zebra', 'slate'],
  ['cricket', 'gold'],
  ['caterpillar', 'olive'],
  ['snail', 'gold', 'both'],
  ['hedgehog', 'brown'],
  ['bird', 'red', 'both'],
  ['frog', 'teal', 'both'],
  ['duck', 'orange', 'both'],
  ['beaver', 'brown', 'both'],
  ['turtle', 'olive', 'both'],
  ['snake', 'violet'],
  ['badger', 'grey'],
  ['fox', 'orange', 'land', 'foxes'],
  ['owl', 'brown', 'both'],
  ['eagle', 'red', 'both'],
  ['flamingo', 'pink', 'both'],
  ['wolf', 'slate', 'land', 'wolves'],
  ['bear', 'brown'],
  ['lion', 'gold'],
  ['urchin', 'violet', 'water'],
  ['shrimp', 'orange', 'water', 'shrimp'],
  ['crab', 'red', 'water'],
  ['fish', 'blue', 'water', 'fish'],
  ['otter', 'brown', 'both'],
  ['seal', 'grey', 'water'],
  ['shark', 'slate', 'water'],
  ['whale', 'sky', 'water'],
  ['squirrel', 'orange'],
  ['hare', 'gold'],
  ['raccoon', 'grey', 'both'],
  ['moose', 'brown', 'both', 'moose'],
  ['lynx', 'slate', 'land', 'lynxes'],
  ['bat', 'violet', 'both'],
  ['finch', 'gold', 'land', 'finches'],
  ['hawk', 'red', 'both'],
  ['lizard', 'olive'],
  ['bee', 'gold'],
  ['moth', 'grey'],
  ['butterfly', 'blue', 'land', 'butterflies'],
  ['ladybug', 'red'],
  ['ant', 'slate'],
  ['spider', 'violet'],
  ['worm', 'pink'],
  ['jellyfish', 'pink', 'water', 'jellyfish'],
  ['octopus', 'violet', 'water', 'octopuses'],
  ['penguin', 'slate', 'both'],
  ['dolphin', 'sky', 'water'],
];

const ofKind = (kind: Picture['kind'], entries: Entry[]): Picture[] =>
  entries.map(([id, hue, habitat = 'land', plural = `${id}s`]) => ({ id, kind, plural, habitat, colour: HUES[hue] }));

export const PICTURES: readonly Picture[] = [...ofKind('plant', PLANTS), ...ofKind('animal', ANIMALS)];

/** Guesses an English plural, which a file or a student can overrule. */
export function pluralOf(name: string): string {
  const [, start = '', last = ''] = name.match(/^(.*?)(\S*)$/) ?? [];
  const known = PICTURES.find(({ id }) => id === last.toLowerCase());
  if (known) return start + last.charAt(0) + known.plural.slice(1);
  if (/([^s]s|elk|moose|fish|plankton|krill|grass|weed)$/i.test(name) || !/[a-z]$/i.test(name)) return name;
  return /(ss|x|ch|sh)$/i.test(name) ? `${name}es` : `${name.replace(/([^aeiou])y$/i, '$1ie')}s`;
}

/** Returns the picture that a name suggests, such as the otter for "sea otters". */
export function pictureNamed(name: string, kind: Picture['kind']): Picture | undefined {
  const words = name.toLowerCase().split(/[^a-z]+/);
  return PICTURES.find(
    (picture) => picture.kind === kind && (words.includes(picture.id) || words.includes(picture.plural)),
  );
}
