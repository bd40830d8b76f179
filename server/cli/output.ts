import { formatNumber } from '../../shared/text/wording.ts';

const CHUNK_LENGTH = 64_000;
const REFRESH_MS = 200;
const BAR_WIDTH = 30;

/** Buffers standard output and writes it with backpressure. Shows a progress bar if standard error is a terminal. */
export class Output {
  private pending = '';
  private flushedAt = performance.now();
  private barShown = false;

  constructor(
    private readonly total: number,
    private readonly unit: string,
  ) {}

  /** Buffers the text, and returns whether it is time to call `flush`. */
  add(text: string): boolean {
    this.pending += text;
    return this.pending.length >= CHUNK_LENGTH || performance.now() - this.flushedAt >= REFRESH_MS;
  }

  async flush(done = this.total): Promise<void> {
    const { stdout, stderr } = process;
    const text = this.pending;
    this.pending = '';
    if (this.barShown) stderr.write('\r\x1b[K');
    if (text) await new Promise((written) => stdout.write(text, written));
    this.flushedAt = performance.now();
    this.barShown = stderr.isTTY && done < this.total;
    if (!this.barShown) return;
    const bar = '█'.repeat(Math.floor((done / this.total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    stderr.write(
      `${bar} ${Math.floor((done / this.total) * 100)}%  ${formatNumber(done)} of ${formatNumber(this.total)} ${this.unit}`,
    );
  }
}
