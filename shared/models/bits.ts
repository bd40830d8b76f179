/** Returns the number of bits needed to tell `choices` values apart. */
export function bitsFor(choices: number): number {
  return choices <= 1 ? 0 : 32 - Math.clz32(choices - 1);
}

/** Packs keyframes and diffs, lowest bit first. */
export class BitWriter {
  /** The buffer starts small, since an array of this size costs almost nothing to allocate. */
  private bytes = new Uint8Array(64);
  private length = 0;
  private held = 0;
  private heldBits = 0;

  /** Writes `value` in `width` bits. The value must fit, and `width` is at most 24. */
  bits(value: number, width: number): void {
    this.held |= value << this.heldBits;
    this.heldBits += width;
    while (this.heldBits >= 8) {
      if (this.length === this.bytes.length) this.grow();
      this.bytes[this.length++] = this.held;
      this.held >>>= 8;
      this.heldBits -= 8;
    }
  }

  /** Writes a safe non-negative integer as a varint (LEB128), so that small values take fewer bytes. */
  writeVarint(value: number): void {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bits((rest % 128) + 128, 8);
    this.bits(rest, 8);
  }

  list<T>(items: readonly T[], write: (item: T) => void): void {
    this.writeVarint(items.length);
    for (const item of items) write(item);
  }

  writeVarints(values: readonly number[]): void {
    this.list(values, (value) => this.writeVarint(value));
  }

  text(text: string): void {
    this.writeVarints(text.split('').map((unit) => unit.charCodeAt(0)));
  }

  finish(): Uint8Array {
    this.bits(0, (8 - this.heldBits) % 8);
    return this.bytes.slice(0, this.length);
  }

  private grow(): void {
    const larger = new Uint8Array(Math.max(2048, this.bytes.length * 2));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

export class BitReader {
  private position = 0;
  private held = 0;
  private heldBits = 0;

  constructor(private readonly bytes: Uint8Array) {}

  bits(width: number): number {
    while (this.heldBits < width) {
      const byte = this.bytes[this.position++];
      if (byte === undefined) throw new RangeError('The frame is cut short');
      this.held |= byte << this.heldBits;
      this.heldBits += 8;
    }
    const value = this.held & ((1 << width) - 1);
    this.held >>>= width;
    this.heldBits -= width;
    return value;
  }

  readVarint(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bits(8);
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.readVarint(); left > 0; left--) items.push(read());
    return items;
  }

  text(): string {
    return String.fromCharCode(...this.list(() => this.readVarint()));
  }

  /** Reads the flag bit that says whether an optional last part follows. Older readers simply stop before it. */
  readOptionalFlag(): boolean {
    return (this.heldBits > 0 || this.position < this.bytes.length) && this.bits(1) === 1;
  }
}
