import { clamp } from '../../clamp.ts';
import type { Clock } from '../scheduling/clock.ts';

/**
 * The window holds as much data as the link carries in this time. That bounds the wait of a ping, a reply or a lock.
 */
const HORIZON_MS = 1000;
/** On a link with a long round-trip time, the window is what the wire itself holds, plus a queue of this length. */
const QUEUE_MS = 600;
const WINDOW = { least: 4000, most: 1_000_000 };
/**
 * The range of bytes between receipts. A receipt costs the server about three sends, so a good link is seldom asked.
 */
const STRIDE = { least: 1400, most: 32_000 };
/** The longest round-trip time of a good link. */
const PROMPT_MS = 250;

interface Request {
  at: number;
  /** This field and the next three are the gauge's figures at the time of the request. */
  sent: number;
  lastSize: number;
  received: number;
  receivedAt: number;
  onReceipt: (() => void) | undefined;
}

/**
 * Estimates a link's bandwidth and round-trip time from its receipts, and keeps a flow-control window. This is needed
 * because buffers on the way hide from the sender how much is waiting.
 */
export class LinkGauge {
  /** The estimated bandwidth, in bytes a millisecond. It starts at 64 kbit/s until the link has shown otherwise. */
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

  /** The shortest round-trip time seen, which is the link's delay with nothing queued. */
  get delay(): number {
    return this.quickest ?? 0;
  }

  get distant(): boolean {
    return this.delay > PROMPT_MS;
  }

  get prompt(): boolean {
    return this.latest <= PROMPT_MS;
  }

  /** The number of bytes that may still be sent before the window is full. */
  get bytesAvailable(): number {
    return this.window - (this.sent - this.received);
  }

  get stride(): number {
    return Math.floor(clamp(this.window / (this.prompt ? 2 : 8), STRIDE.least, STRIDE.most));
  }

  /** True if the window is used up or a receipt is overdue, as when a fast link with a wide window has just slowed. */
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
    // A late receipt shows the most that the link can carry. Any other receipt gives only a lower bound.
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
