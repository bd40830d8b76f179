import { binarySearch, item } from '../../item.ts';
import type { Animal } from './animal.ts';

/** A block is split in two when it reaches twice this length. */
const BLOCK = 256;

/**
 * Keeps animals in id order, as a list of short sorted blocks. Adding one, removing one and finding the nth each change
 * at most one block, so a hunter's turn costs about the same however many share its square.
 */
export class Crowd {
  private readonly blocks: Animal[][] = [];

  constructor(sorted: readonly Animal[]) {
    for (let from = 0; from < sorted.length; from += BLOCK) this.blocks.push(sorted.slice(from, from + BLOCK));
  }

  nth(place: number): Animal {
    let [block, left] = [0, place];
    while (left >= item(this.blocks, block).length) left -= item(this.blocks, block++).length;
    return item(item(this.blocks, block), left);
  }

  add(animal: Animal): void {
    if (this.blocks.length === 0) {
      this.blocks.push([animal]);
      return;
    }
    const place = this.placeOfBlockFor(animal);
    const block = item(this.blocks, place);
    block.splice(placeIn(block, animal), 0, animal);
    if (block.length === 2 * BLOCK) this.blocks.splice(place + 1, 0, block.splice(BLOCK));
  }

  remove(animal: Animal): void {
    const place = this.placeOfBlockFor(animal);
    const block = item(this.blocks, place);
    block.splice(placeIn(block, animal), 1);
    if (block.length === 0) this.blocks.splice(place, 1);
  }

  /** Returns the index of the first block that does not end before this animal, or else of the last block. */
  private placeOfBlockFor({ id }: Animal): number {
    return binarySearch(this.blocks.length - 1, (place) => (item(this.blocks, place).at(-1) as Animal).id < id);
  }
}

const placeIn = (block: readonly Animal[], { id }: Animal): number =>
  binarySearch(block.length, (place) => item(block, place).id < id);
