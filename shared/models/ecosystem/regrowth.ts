const NOT_BARE = 2 ** 31 - 1;

/** Tracks how long each square has been bare. Squares are bucketed by cutting time, so a tick visits only those due. */
export class Regrowth {
  /** The number of ticks so far in which plants could grow. */
  private season = 0;
  private readonly since: Int32Array;
  /** The bare squares, by species and then by `since`. Stale entries are left in place, and `pass` skips them. */
  private readonly files: Map<number, number[]>[];

  constructor(
    /** The plant species that is rooted in each square. */
    private readonly plants: Int8Array,
    species: number,
  ) {
    this.since = new Int32Array(plants.length).fill(NOT_BARE);
    this.files = Array.from({ length: species }, () => new Map());
  }

  get anyBare(): boolean {
    return this.since.some((since) => since !== NOT_BARE);
  }

  /** Returns how many ticks a square has been bare, from 1. It is 0 for a square that is grown or has no plant. */
  bareFor(square: number): number {
    const since = this.since[square] as number;
    return since === NOT_BARE ? 0 : this.season - since;
  }

  setBareFor(square: number, ticks: number): void {
    const since = ticks === 0 ? NOT_BARE : this.season - ticks;
    this.since[square] = since;
    if (ticks === 0) return;
    const files = this.files[this.plants[square] as number] as Map<number, number[]>;
    const file = files.get(since);
    if (file) file.push(square);
    else files.set(since, [square]);
  }

  /** Ends a tick. `grow` is called for each square that has been bare for longer than its plant's time. */
  pass(kinds: readonly { regrow: number }[], grow: (square: number, species: number) => void): void {
    this.files.forEach((files, species) => {
      const due = this.season - (kinds[species]?.regrow ?? 0);
      files.forEach((squares, since) => {
        if (since >= due) return;
        files.delete(since);
        for (const square of squares)
          if (this.since[square] === since && this.plants[square] === species) grow(square, species);
      });
    });
    this.season++;
  }
}
