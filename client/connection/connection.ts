import type { Command } from '../../shared/engine/commands/index.ts';
import type { Model } from '../../shared/models/model.ts';
import type { Answer, ClientEvents, Pointer, ServerEvents, Thumbnail } from '../../shared/protocol/events.ts';
import { Refusal, type RefusalBody, type RefusalCode } from '../../shared/refusal.ts';
import { Replica } from './replica.ts';

export type Link =
  | { state: 'connecting' | 'offline'; reason?: RefusalBody }
  | { state: 'live' }
  | { state: 'ended'; reason: RefusalBody };

interface ChannelEvents extends ServerEvents {
  connect(): void;
  disconnect(): void;
  connect_error(error: { data?: RefusalBody }): void;
}

/** The part of a socket.io socket that a connection uses, so that anything else which reaches an engine can stand in. */
export interface Channel {
  readonly connected: boolean;
  /** What it is holding back to send later. */
  readonly sendBuffer?: unknown[];
  on<Event extends keyof ChannelEvents>(event: Event, listener: ChannelEvents[Event]): unknown;
  emit<Event extends keyof ClientEvents>(event: Event, ...args: Parameters<ClientEvents[Event]>): unknown;
  disconnect(): unknown;
}

export interface ConnectionOptions {
  models: readonly Model[];
  /** Called after the replica or the link has changed. */
  onChange(): void;
  onPointer?(pointer: Pointer): void;
  onWall?(boards: Thumbnail[]): void;
}

/** Refusals that trying again cannot help. */
export const FINAL: readonly RefusalCode[] = ['unknown-room', 'removed', 'outdated', 'bad-request'];

const offline = (key: 'offline.notSent' | 'offline.noAnswer'): Answer => ({
  ok: false,
  error: new Refusal('offline', key).body,
});

/** A screen's end of its connection to one room, and the replica that it keeps up. */
export class Connection {
  readonly replica: Replica;
  link: Link = { state: 'connecting' };
  private wanted = { visible: true, wall: false };
  private awaitingKeyframe = true;
  private readonly unanswered = new Set<(answer: Answer) => void>();

  constructor(
    private readonly channel: Channel,
    private readonly options: ConnectionOptions,
  ) {
    const replica = new Replica(options.models);
    this.replica = replica;
    channel.on('keyframe', (keyframe) => {
      replica.takeKeyframe(keyframe);
      this.awaitingKeyframe = false;
      this.setLink({ state: 'live' });
    });
    channel.on('diff', (epoch, seq, diff) => this.follow(() => replica.takePatch({ epoch, seq, diff, edits: [] })));
    channel.on('patch', (patch) => this.follow(() => replica.takePatch(patch)));
    channel.on('view', (sections) => replica.takeView(sections));
    channel.on('entry', (entry) => replica.takeEntry(entry));
    channel.on('presence', (changed, gone) => replica.takePresence(changed, gone));
    for (const event of ['view', 'entry', 'presence'] as const) channel.on(event, () => options.onChange());
    channel.on('pointer', (pointer) => options.onPointer?.(pointer));
    channel.on('wall', (boards) => options.onWall?.(boards));
    channel.on('dismissed', (reason) => this.setLink({ state: 'ended', reason }));
    channel.on('connect', () => this.want(this.wanted));
    channel.on('disconnect', () => this.lost());
    channel.on('connect_error', ({ data: reason }) =>
      reason && FINAL.includes(reason.code) ? this.setLink({ state: 'ended', reason }) : this.lost(reason),
    );
  }

  /** Never throws, and never waits for a connection: socket.io would replay the command long after it was meant. */
  send(command: Command): Promise<Answer> {
    const { channel, unanswered } = this;
    const epoch = this.replica.frame?.epoch;
    if (this.link.state !== 'live' || epoch === undefined) return Promise.resolve(offline('offline.notSent'));
    return new Promise((resolve) => {
      const settle = (answer: Answer): void => {
        unanswered.delete(settle);
        resolve(answer);
      };
      unanswered.add(settle);
      channel.emit('command', { epoch, command }, settle);
      // socket.io also holds a message back when it suspects, as after a sleep, that the link is dead.
      if (channel.sendBuffer?.splice(0).length) settle(offline('offline.notSent'));
    });
  }

  /** A hidden page is sent nothing, and the wall only to those who ask. Both hold across reconnections. */
  want(wanted: Partial<Connection['wanted']>): void {
    this.wanted = { ...this.wanted, ...wanted };
    if (!this.channel.connected) return;
    this.channel.emit('visible', this.wanted.visible);
    this.channel.emit('wall', this.wanted.wall);
  }

  close(): void {
    this.channel.disconnect();
  }

  /** Takes the next frame, or asks for a keyframe if one has been missed. */
  private follow(take: () => boolean): void {
    if (this.awaitingKeyframe) return;
    this.awaitingKeyframe = !take();
    if (this.awaitingKeyframe) this.channel.emit('sync');
    else this.options.onChange();
  }

  private lost(reason?: RefusalBody): void {
    this.awaitingKeyframe = true;
    for (const settle of this.unanswered) settle(offline('offline.noAnswer'));
    if (this.link.state !== 'ended') this.setLink({ state: this.replica.frame ? 'offline' : 'connecting', reason });
  }

  private setLink(link: Link): void {
    if (link.state !== 'live' || this.link.state !== 'live') this.link = link;
    this.options.onChange();
  }
}
