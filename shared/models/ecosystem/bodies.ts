// Says how large each animal is. Its size decides how much energy it holds and uses, and how long it lives.

import { item } from '../../item.ts';

export interface Body {
  /** The energy that a well-fed one holds, which is also the meal that it makes. */
  energy: number;
  upkeep: number;
  lifespan: number;
}

/** From the smallest to the largest. A larger animal uses less for its size, and lives longer. */
const SIZES: (Body & { pictures: string })[] = [
  {
    energy: 10,
    upkeep: 0.3,
    lifespan: 60,
    pictures: 'cricket caterpillar snail shrimp bee moth butterfly ladybug ant spider worm',
  },
  {
    energy: 15,
    upkeep: 0.45,
    lifespan: 90,
    pictures: 'mouse bird frog urchin crab fish squirrel bat finch lizard jellyfish hedgehog',
  },
  {
    energy: 22,
    upkeep: 0.7,
    lifespan: 120,
    pictures: 'rabbit hare duck turtle snake fox owl eagle hawk flamingo raccoon octopus penguin badger',
  },
  { energy: 35, upkeep: 1, lifespan: 160, pictures: 'sheep deer beaver otter wolf lynx seal dolphin' },
  { energy: 50, upkeep: 1.3, lifespan: 200, pictures: 'bison zebra moose bear lion shark whale' },
];

export function bodyOf({ picture }: { picture: string }): Body {
  return SIZES.find(({ pictures }) => pictures.split(' ').includes(picture)) ?? item(SIZES, 2);
}
