import type { Packet } from '../../protocol/events.ts';
import type { Outlet } from '../core/viewer.ts';
import type { LinkGauge } from './link-gauge.ts';
import { textOf } from './packet-text.ts';

/** News of up to this size goes at once, and may overfill the window by as much. */
const SHORT_NEWS = 4000;
/** With more news than this waiting, it is cheaper to send a fresh view. */
const MOST_NEWS = 64;

interface Parcel {
  /** The part of the packet's JSON that is still to be sent. */
  text: string;
  isNews: boolean;
  onReceipt?: () => void;
}

/**
 * Queues what a link has no room for, and sends it in pieces so that pings, replies and short news can go in between.
 * Pictures are frames and thumbnails, and news is any other packet. Each kind stays in order. News may overtake a
 * picture, but never the other way round.
 */
export class SendQueue {
  private readonly news: Packet[] = [];
  private readonly pictures: Parcel[] = [];
  private begun: Parcel | undefined;

  constructor(
    private readonly outlet: Outlet,
    private readonly gauge: LinkGauge,
  ) {}

  get empty(): boolean {
    return !this.begun && this.news.length === 0 && this.pictures.length === 0;
  }

  get overflowing(): boolean {
    return this.news.length > MOST_NEWS;
  }

  sendNews(packet: Packet): void {
    // The packet is encoded now, so that its text cannot change while it waits.
    textOf(packet);
    this.news.push(packet);
    this.flush();
  }

  /** Sends a picture in one piece if the link can take it just now, and returns whether it did. */
  tryWhole(packet: Packet): boolean {
    const size = textOf(packet).length;
    if (!this.empty || !this.fits(size)) return false;
    this.write(packet, size);
    return true;
  }

  sendInPieces(packet: Packet, onReceipt?: () => void): void {
    this.pictures.push({ text: textOf(packet), isNews: false, onReceipt });
    this.flush();
  }

  flush(): void {
    while (this.sendWholeNews() || this.sendPiece());
    if (!this.empty) this.gauge.askForRest();
  }

  /** Returns whether a packet may go whole. A slow link gets long ones in pieces, whose receipts show its progress. */
  private fits(size: number): boolean {
    const { bytesAvailable, stride, prompt } = this.gauge;
    return bytesAvailable > 0 && size <= (prompt ? bytesAvailable + stride : stride);
  }

  private sendWholeNews(): boolean {
    const [packet] = this.news;
    if (!packet || this.begun?.isNews) return false;
    const size = textOf(packet).length;
    if (size > SHORT_NEWS + Math.min(0, this.gauge.bytesAvailable) && !this.fits(size)) return false;
    this.news.shift();
    this.write(packet, size);
    return true;
  }

  private sendPiece(): boolean {
    const { bytesAvailable, stride } = this.gauge;
    const parcel = bytesAvailable > 0 && (this.begun ?? this.nextParcel());
    if (!parcel) return false;
    const piece = parcel.text.slice(0, stride);
    parcel.text = parcel.text.slice(stride);
    const last = parcel.text === '';
    this.begun = last ? undefined : parcel;
    this.write(['piece', piece, last], piece.length, last ? parcel.onReceipt : undefined);
    return true;
  }

  private nextParcel(): Parcel | undefined {
    const packet = this.news.shift();
    return packet ? { text: textOf(packet), isNews: true } : this.pictures.shift();
  }

  private write(packet: Packet, size: number, onReceipt?: () => void): void {
    this.outlet.send(packet);
    this.gauge.count(size, onReceipt);
  }
}
