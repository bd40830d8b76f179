// Names the parts that the single file holds. `unpack.ts` puts each in an element, where the page's code finds it.

/** `file` is the whole document, as it was before anything ran. */
export type Part = 'worker' | 'licences' | 'file';

export const idOf = (name: string): string => `wildlife-${name}`;

export const part = (name: Part | 'lesson'): string => document.getElementById(idOf(name))?.textContent ?? '';
