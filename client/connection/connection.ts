import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import type { Model } from '../../shared/models/model.ts';
import type { Command, Handshake } from '../../shared/protocol/commands.ts';
import { PROTOCOL } from '../../shared/protocol/constants.ts';
import type { Answer, ClientEvents, Pointer, ServerEvents, Thumbnail } from '../../shared/protocol/events.ts';
import type { RefusalBody, RefusalCode } from '../../shared/refusal.ts';
import { Replica } from './replica.ts';

export type Link =
  | { state: 'connecting' | 'offline'; reason?: RefusalBody }
  | { state: 'live' }
  | { state: 'ended'; reason: RefusalBody };

export interface ConnectionOptions {
  url: string;
  code: string;
  models: readonly Model[];
  /** Read afresh for each attempt, since the host key may change. */
  credentials(): Omit<Handshake, 'protocol'>;
  /** Called after the replica or the link has changed. */
  onChange(): void;
  onPointer?(pointer: Pointer): void;
  onWall?(boards: Thumbnail[]): void;
  socket?: Partial<ManagerOptions>;
}

/** Refusals that trying again cannot help. */
const FINAL: readonly RefusalCode[] = ['unknown-room', 'removed', 'outdated', 'bad-request'];
/** Those that may pass, but not soon. */
const LASTING: readonly RefusalCode[] = ['closed', 'limit', 'too-fast'];
const ANSWER_MS = 20_000;

const offline = (message: string): Answer => ({ ok: false, error: { code: 'offline', message } });

/** The socket to one room, and the replica that it keeps up. */
export class Connection {
  readonly replica: Replica;
  readonly socket: Socket<ServerEvents, ClientEvents>;
  link: Link = { state: 'connecting' };
  private wanted = { visible: true, wall: false };
  private awaitingKeyframe = true;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: ConnectionOptions) {
    const replica = new Replica(options.models);
    const socket: Connection['socket'] = io(options.url, {
      query: { room: options.code },
      auth: (send) => send({ protocol: PROTOCOL, ...options.credentials() }),
      forceNew: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: 1500,
      timeout: 10_000,
      ...options.socket,
    });
    this.replica = replica;
    this.socket = socket;

    socket.on('keyframe', (keyframe) => {
      replica.takeKeyframe(keyframe);
      this.awaitingKeyframe = false;
      this.setLink({ state: 'live' });
    });
    socket.on('diff', (epoch, seq, diff) => {
      if (this.awaitingKeyframe) return;
      if (replica.takeDiff(epoch, seq, diff)) return options.onChange();
      this.awaitingKeyframe = true;
      socket.emit('sync');
    });
    socket.on('view', (sections) => replica.takeView(sections));
    socket.on('entry', (entry) => replica.takeEntry(entry));
    socket.on('presence', (changed, gone) => replica.takePresence(changed, gone));
    for (const event of ['view', 'entry', 'presence'] as const) socket.on(event, () => options.onChange());
    socket.on('pointer', (pointer) => options.onPointer?.(pointer));
    socket.on('wall', (boards) => options.onWall?.(boards));
    socket.on('dismissed', (reason) => this.setLink({ state: 'ended', reason }));
    socket.on('connect', () => this.want(this.wanted));
    socket.on('disconnect', () => this.lost());
    socket.on('connect_error', (error) => this.refused((error as { data?: RefusalBody }).data));
  }

  /** Never throws, and never waits for a connection: socket.io would replay the command long after it was meant. */
  async send(command: Command): Promise<Answer> {
    const { socket, replica } = this;
    if (this.link.state !== 'live' || !replica.frame) return offline('You are offline, so that was not sent.');
    const answer = socket.timeout(ANSWER_MS).emitWithAck('command', { epoch: replica.frame.epoch, command });
    // socket.io also holds a message back when it suspects, as after a sleep, that the link is dead.
    if (socket.sendBuffer.splice(0).length > 0) {
      answer.catch(() => undefined);
      return offline('You are offline, so that was not sent.');
    }
    return answer.catch(() => offline('The connection dropped before the server answered.'));
  }

  /** A hidden page is sent nothing, and the wall only to those who ask. Both hold across reconnections. */
  want(wanted: Partial<Connection['wanted']>): void {
    this.wanted = { ...this.wanted, ...wanted };
    if (!this.socket.connected) return;
    this.socket.emit('visible', this.wanted.visible);
    this.socket.emit('wall', this.wanted.wall);
  }

  close(): void {
    clearTimeout(this.retry);
    this.socket.disconnect();
  }

  private lost(reason?: RefusalBody): void {
    this.awaitingKeyframe = true;
    if (this.link.state !== 'ended') this.setLink({ state: this.replica.frame ? 'offline' : 'connecting', reason });
  }

  /** socket.io retries a failed transport by itself, but not a refusal. */
  private refused(reason: RefusalBody | undefined): void {
    if (this.socket.active) {
      this.lost();
      return;
    }
    this.socket.disconnect();
    if (reason && FINAL.includes(reason.code)) {
      this.setLink({ state: 'ended', reason });
      return;
    }
    this.lost(reason);
    this.retry = setTimeout(() => this.socket.connect(), reason && LASTING.includes(reason.code) ? 5000 : 500);
  }

  private setLink(link: Link): void {
    if (link.state !== 'live' || this.link.state !== 'live') this.link = link;
    this.options.onChange();
  }
}
