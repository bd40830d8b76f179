const SETS: [pictures: string, fetch: () => Promise<unknown>][] = [
  ['sheep wolf willow deer beaver', () => import('./land-art.ts')],
  ['kelp urchin otter algae shrimp snail fish', () => import('./water-art.ts')],
  ['oak pine mushroom berry squirrel hare raccoon moose lynx bear', () => import('./forest-art.ts')],
  ['owl eagle hawk finch duck flamingo bat cactus', () => import('./bird-art.ts')],
  ['clover flower caterpillar hedgehog bee moth butterfly ladybug ant spider worm', () => import('./garden-art.ts')],
  ['bison zebra lion lizard', () => import('./plains-art.ts')],
  ['reed lily turtle plankton crab seal shark whale jellyfish octopus penguin dolphin', () => import('./shore-art.ts')],
];

/** Fetches only the sets of sprites that hold these pictures. */
export async function fetchArt(pictures: readonly string[]): Promise<void> {
  const needed = SETS.filter(([held]) => held.split(' ').some((picture) => pictures.includes(picture)));
  await Promise.all(needed.map(([, fetch]) => fetch()));
}
