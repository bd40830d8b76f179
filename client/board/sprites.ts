import badger from 'icon:fluent-emoji-flat/badger';
import bird from 'icon:fluent-emoji-flat/bird';
import cricket from 'icon:fluent-emoji-flat/cricket';
import fox from 'icon:fluent-emoji-flat/fox';
import frog from 'icon:fluent-emoji-flat/frog';
import grass from 'icon:fluent-emoji-flat/herb';
import mouse from 'icon:fluent-emoji-flat/mouse';
import tracks from 'icon:fluent-emoji-flat/paw-prints';
import rabbit from 'icon:fluent-emoji-flat/rabbit';
import snake from 'icon:fluent-emoji-flat/snake';
import hunter from './hunter.svg?inline';

/** Swaps colours, given as bare hex digits, in the data URL of an SVG. */
export function recoloured(picture: string, swaps: Record<string, string>): string {
  return picture.replace(/%23([\da-f]{6})/g, (_, colour: string) => `%23${swaps[colour] ?? colour}`);
}

/** The sprites' URLs, keyed by a species' `picture` or else its id. Animals seen from the side face left. */
const SPRITES: Record<string, string> = {
  badger,
  fox,
  rabbit,
  grass,
  cricket: recoloured(cricket, { '86d72f': 'f2b705', c3ef3c: 'ffe23d' }),
  frog: recoloured(frog, { '00d26a': '0fae62', fcd53f: '62d989', fff478: 'ffffff' }),
  bird: recoloured(bird, { ca0b4a: 'dc1438' }),
  mouse: recoloured(mouse, { b4acbc: '9a9ca3', cdc4d6: 'c9cbd0' }),
  snake: recoloured(snake, { '00d26a': '9163f7' }),
  hunter,
};

export function addSprites(more: Record<string, string>): void {
  Object.assign(SPRITES, more);
}

export function spriteOf(picture: string): string {
  return SPRITES[picture] ?? tracks;
}

const images = new Map<string, HTMLImageElement>();

/** Returns a species' image, which can be drawn on a canvas once `loadImages` has resolved. */
export function imageOf(species: string): HTMLImageElement {
  const src = spriteOf(species);
  const image = images.get(src) ?? Object.assign(new Image(), { src });
  images.set(src, image);
  return image;
}

export async function loadImages(): Promise<void> {
  const pictures = Object.keys(SPRITES);
  await Promise.all([...pictures, ''].map((picture) => imageOf(picture).decode()));
  for (const picture of pictures) drawable.add(picture);
}

const drawable = new Set<string>();

export const isDrawable = (picture: string): boolean => drawable.has(picture);
