const NOT_BARE = 2 ** 31 - 1;

/** How long each square has been bare. Squares are filed by when they were cut, so a tick looks only at those that are due. */
export class Regrowth {
  /** Ticks in which plants could grow. */
  private season = 0;
  private readonly since: Int32Array;
  /** By species, and then by `since`. A square that has grown or been sown again is left here, and is passed over. */
  private readonly files: Map<number, number[]>[];

  constructor(
    /** For each square, the plant that it suits. */
    private readonly plants: Int8Array,
    species: number,
  ) {
    this.since = new Int32Array(plants.length).fill(NOT_BARE);
    this.files = Array.from({ length: species }, () => new Map());
  }

  get anyBare(): boolean {
    return this.since.some((since) => since !== NOT_BARE);
  }

  /** From 1. It is 0 for a square that is grown, or suits no plant. */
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
