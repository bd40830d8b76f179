import badger from 'icon:fluent-emoji-flat/badger';
import bird from 'icon:fluent-emoji-flat/bird';
import hunter from 'icon:fluent-emoji-flat/cowboy-hat-face';
import cricket from 'icon:fluent-emoji-flat/cricket';
import fox from 'icon:fluent-emoji-flat/fox';
import frog from 'icon:fluent-emoji-flat/frog';
import grass from 'icon:fluent-emoji-flat/herb';
import mouse from 'icon:fluent-emoji-flat/mouse';
import tracks from 'icon:fluent-emoji-flat/paw-prints';
import rabbit from 'icon:fluent-emoji-flat/rabbit';
import snake from 'icon:fluent-emoji-flat/snake';

/** By species. Those seen from the side face left. */
const SPRITES: Record<string, string> = { badger, fox, rabbit, grass, cricket, frog, bird, mouse, snake, hunter };

export function spriteOf(species: string): string {
  return SPRITES[species] ?? tracks;
}

const images = new Map<string, HTMLImageElement>();

/** For drawing on a canvas, once `loadImages` has resolved. */
export function imageOf(species: string): HTMLImageElement {
  const src = spriteOf(species);
  const image = images.get(src) ?? Object.assign(new Image(), { src });
  images.set(src, image);
  return image;
}

export async function loadImages(): Promise<void> {
  await Promise.all([...Object.keys(SPRITES), ''].map((species) => imageOf(species).decode()));
}
