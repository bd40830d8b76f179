import { clamp } from '../../clamp.ts';
import type { Clock } from '../scheduling/clock.ts';

/** As much may be on its way as the link carries in this time. It bounds the wait of a ping, an answer or a lock. */
const HORIZON_MS = 1000;
/** On a distant link, it is what the wire itself holds, and a queue of this length. */
const QUEUE_MS = 600;
const WINDOW = { least: 4000, most: 1_000_000 };
/** Bytes between receipts. A receipt costs the server about three deliveries, so a good link is asked seldom. */
const STRIDE = { least: 1400, most: 32_000 };
/** A round trip on a good link. */
const PROMPT_MS = 250;

interface Request {
  at: number;
  /** The gauge's figures when it was made. */
  sent: number;
  lastSize: number;
  received: number;
  receivedAt: number;
  onReceipt: (() => void) | undefined;
}

/** Measures one screen's link from its receipts, since the buffers on the way hide from the sender how much is waiting. */
export class LinkGauge {
  /** Bytes a millisecond. Every link is taken for 64 kbit/s until it has shown otherwise. */
  private rate = 8;
  private quickest: number | undefined;
  private latest = 0;
  private sent = 0;
  private lastSize = 0;
  private asked = 0;
  private received = 0;
  private receivedAt: number;
  private readonly requests: Request[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly sendRequest: () => void,
  ) {
    this.receivedAt = clock.now();
  }

  /** The round trip with nothing in the way. */
  get delay(): number {
    return this.quickest ?? 0;
  }

  get distant(): boolean {
    return this.delay > PROMPT_MS;
  }

  get prompt(): boolean {
    return this.latest <= PROMPT_MS;
  }

  /** How many more bytes may be sent now. */
  get bytesAvailable(): number {
    return this.window - (this.sent - this.received);
  }

  get stride(): number {
    return Math.floor(clamp(this.window / (this.prompt ? 2 : 8), STRIDE.least, STRIDE.most));
  }

  /** The second half is for a link that was fast, and so has a wide window, but has just slowed. */
  get full(): boolean {
    const oldest = this.requests[0];
    return this.bytesAvailable <= 0 || (oldest !== undefined && this.clock.now() - oldest.at > this.horizon);
  }

  /** True when what is sent now will not wait in a buffer. */
  get clear(): boolean {
    return !this.full && this.sent - this.received <= this.rate * this.delay;
  }

  count(size: number, onReceipt?: () => void): void {
    this.sent += size;
    this.lastSize = size;
    if (onReceipt || this.sent - this.asked >= this.stride) this.ask(onReceipt);
  }

  /** Makes sure that a receipt will come for all that has been sent. */
  askForRest(): void {
    if (this.sent > this.asked) this.ask();
  }

  ask(onReceipt?: () => void): void {
    const { sent, lastSize, received, receivedAt } = this;
    this.asked = sent;
    this.requests.push({ at: this.clock.now(), sent, lastSize, received, receivedAt, onReceipt });
    this.sendRequest();
  }

  takeReceipt(): void {
    const request = this.requests.shift();
    if (!request) return;
    const now = this.clock.now();
    const trip = Math.max(1, now - request.at);
    const carried = request.sent - request.received;
    this.latest = trip;
    this.quickest = Math.min(this.quickest ?? trip, trip);
    // A late receipt shows all that the link can carry. Any other shows only that it can carry at least so much.
    if (trip > this.horizon * 2) this.rate = Math.min(this.rate, carried / trip);
    else this.rate = Math.max(this.rate, request.lastSize / trip, carried / Math.max(1, now - request.receivedAt));
    this.received = request.sent;
    this.receivedAt = now;
    request.onReceipt?.();
  }

  private get horizon(): number {
    return Math.max(HORIZON_MS, this.delay + QUEUE_MS);
  }

  private get window(): number {
    return clamp(this.rate * this.horizon, WINDOW.least, WINDOW.most);
  }
}
