import type { Command } from '../../shared/engine/features/commands.ts';
import type { Model } from '../../shared/models/model.ts';
import type {
  ClientEvents,
  CommandReply,
  Keyframe,
  Packet,
  Pointer,
  ServerEvents,
  Thumbnail,
} from '../../shared/protocol/events.ts';
import { Refusal, type RefusalBody, type RefusalCode } from '../../shared/refusal.ts';
import { inWords } from '../../shared/text/message.ts';
import { Replica } from './replica.ts';

export type Link =
  | { state: 'connecting' | 'offline'; reason?: RefusalBody }
  | { state: 'live'; behind?: true }
  | { state: 'ended'; reason: RefusalBody };

/** These link states are shared objects, so that the page sees no change where there is none. */
const LIVE: Link = { state: 'live' };
const BEHIND: Link = { state: 'live', behind: true };

interface ChannelEvents extends ServerEvents {
  connect(): void;
  disconnect(): void;
  connect_error(error: { data?: RefusalBody }): void;
}

/** The part of a socket.io socket that a connection uses, so that another transport can stand in for it. */
export interface Channel {
  readonly connected: boolean;
  /** The messages that socket.io has buffered to send later. */
  readonly sendBuffer?: unknown[];
  on<Event extends keyof ChannelEvents>(event: Event, listener: ChannelEvents[Event]): unknown;
  emit<Event extends keyof ClientEvents>(event: Event, ...args: Parameters<ClientEvents[Event]>): unknown;
  disconnect(): unknown;
}

export interface ConnectionOptions {
  models: readonly Model[];
  /** Lazy loads the model and pictures that a run needs. It returns undefined if the page already has them. */
  fetchMissing?(run: Keyframe['run']): Promise<void> | undefined;
  /** Called after the replica or the link has changed. */
  onChange(): void;
  onPointer?(pointer: Pointer): void;
  onWall?(boards: Thumbnail[]): void;
}

/** The refusals after which retrying cannot help. */
export const FINAL: readonly RefusalCode[] = [
  'unknown-room',
  'removed',
  'signed-out',
  'outdated',
  'bad-request',
  'locked',
];

const offline = (key: 'offline.notSent' | 'offline.noAnswer'): CommandReply => ({
  ok: false,
  error: new Refusal('offline', key).body,
});

/** The client's end of a connection to one room. It keeps the replica up to date. */
export class Connection {
  readonly replica: Replica;
  link: Link = { state: 'connecting' };
  private wanted = { visible: true, wall: false };
  private awaitingKeyframe = true;
  private behind = false;
  private readonly pieces: string[] = [];
  private readonly unanswered = new Set<(answer: CommandReply) => void>();

  constructor(
    private readonly channel: Channel,
    private readonly options: ConnectionOptions,
  ) {
    const replica = new Replica(options.models);
    this.replica = replica;
    const changing =
      <Args extends unknown[]>(take: (...args: Args) => void) =>
      (...args: Args): void => {
        take(...args);
        options.onChange();
      };
    const handlers: ServerEvents = {
      keyframe: (keyframe) => this.applyKeyframe(keyframe),
      diff: (epoch, seq, diff) => this.follow(() => replica.applyPatch({ epoch, seq, diff, edits: [] })),
      patch: (patch) => this.follow(() => replica.applyPatch(patch)),
      catchUp: (frame) => this.follow(() => replica.applyCatchUp(frame)),
      piece: (text, last) => {
        this.pieces.push(text);
        if (!last) return;
        const [event, ...args] = JSON.parse(this.pieces.splice(0).join('')) as Packet;
        Reflect.apply(handlers[event], undefined, args);
      },
      receipt: () => {
        channel.emit('receipt');
        // A buffered receipt would be sent on the next connection, and mistaken for the answer to another request.
        channel.sendBuffer?.splice(0);
      },
      behind: (behind) => {
        this.behind = behind;
        if (this.link.state === 'live') this.setLive();
      },
      view: changing((sections) => replica.takeView(sections)),
      ownWork: changing((section, entries) => replica.takeEntries(section, entries)),
      entry: changing((entry) => replica.takeEntry({ ...entry, text: entry.text ?? inWords(entry) })),
      presence: changing((changed, gone) => replica.takePresence(changed, gone)),
      pointer: (pointer) => options.onPointer?.(pointer),
      wall: (boards) => options.onWall?.(boards),
      dismissed: (reason) => this.setLink({ state: 'ended', reason }),
    };
    for (const event of Object.keys(handlers) as (keyof ServerEvents)[]) channel.on(event, handlers[event]);
    channel.on('connect', () => this.want(this.wanted));
    channel.on('disconnect', () => this.lost());
    channel.on('connect_error', ({ data: reason }) =>
      reason && FINAL.includes(reason.code) ? this.setLink({ state: 'ended', reason }) : this.lost(reason),
    );
  }

  /** Sends a command. It never throws, and never waits for a connection, as socket.io would send it far too late. */
  send(command: Command): Promise<CommandReply> {
    const { channel, unanswered } = this;
    const epoch = this.replica.frame?.epoch;
    if (this.link.state !== 'live' || epoch === undefined) return Promise.resolve(offline('offline.notSent'));
    return new Promise((resolve) => {
      const settle = (answer: CommandReply): void => {
        unanswered.delete(settle);
        resolve(answer);
      };
      unanswered.add(settle);
      channel.emit('command', { epoch, command }, settle);
      // socket.io also holds a message back when it suspects, as after a sleep, that the link is dead.
      if (channel.sendBuffer?.splice(0).length) settle(offline('offline.notSent'));
    });
  }

  /**
   * Tells the server whether the page is visible and wants the wall. A hidden page is sent nothing. Both settings
   * survive reconnection.
   */
  want(wanted: Partial<Connection['wanted']>): void {
    this.wanted = { ...this.wanted, ...wanted };
    if (!this.channel.connected) return;
    this.channel.emit('visible', this.wanted.visible);
    this.channel.emit('wall', this.wanted.wall);
  }

  close(): void {
    this.channel.disconnect();
  }

  private applyKeyframe(keyframe: Keyframe): void {
    const fetching = this.options.fetchMissing?.(keyframe.run);
    if (fetching) {
      this.awaitingKeyframe = true;
      void fetching.then(() => this.channel.connected && this.channel.emit('sync'));
      return;
    }
    this.replica.applyKeyframe(keyframe);
    this.awaitingKeyframe = false;
    this.setLive();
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
    this.behind = false;
    this.pieces.length = 0;
    for (const settle of this.unanswered) settle(offline('offline.noAnswer'));
    if (this.link.state !== 'ended') this.setLink({ state: this.replica.frame ? 'offline' : 'connecting', reason });
  }

  private setLive(): void {
    this.setLink(this.behind ? BEHIND : LIVE);
  }

  private setLink(link: Link): void {
    this.link = link;
    this.options.onChange();
  }
}
