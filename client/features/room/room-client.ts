import type { ReadonlySignal } from '@preact/signals';
import { batch, computed, effect, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Command, CommandType } from '../../../shared/engine/features/commands.ts';
import { classOf, MAIN } from '../../../shared/protocol/codes.ts';
import type { CommandReply, Pointer, Thumbnail } from '../../../shared/protocol/events.ts';
import type { Handshake } from '../../../shared/protocol/handshake.ts';
import type { View } from '../../../shared/protocol/view.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { backend } from '../../connection/backend.ts';
import type { Link } from '../../connection/connection.ts';
import { Connection } from '../../connection/connection.ts';
import { hostKey, setHostKey, takeKeyFromLink, teacherKey, token } from '../../connection/identity.ts';
import { BUILD, roomPath, SINGLE_FILE } from '../../connection/paths.ts';
import { followPerson } from '../../connection/profile.ts';
import type { Frame } from '../../connection/replica.ts';
import { onceReachable } from '../../controls/lazy.tsx';
import { leaveFor } from '../../controls/press.ts';
import { dismissError, showError, tell } from '../../controls/toasts.tsx';
import { fetchFor, isReadyFor, models } from './models.ts';

/** One tab's client for one room. It exposes the server's state as signals, and sends commands. */
export class RoomClient {
  readonly connection: Connection;
  readonly link = signal<Link>({ state: 'connecting' });
  readonly live = computed(() => this.link.value.state === 'live');
  readonly pointer = signal<Pointer | undefined>(undefined);
  readonly wall = signal<ReadonlyMap<string, Thumbnail>>(new Map());
  /** Counts the answers that this screen has sent, since those to an earlier assignment do not change its view. */
  readonly answersSent = signal(0);
  private readonly latestFrame = signal<Frame | undefined>(undefined);
  private readonly latestView = signal<View | undefined>(undefined);

  /** Nothing that shows the room is rendered before this is true, so `frame` and `view` can be relied on. */
  readonly ready = computed(() => Boolean(this.latestFrame.value && this.latestView.value));
  readonly frame = this.latestFrame as ReadonlySignal<Frame>;
  readonly view = this.latestView as ReadonlySignal<View>;
  /** These signals change far less often than the frame, so a component that reads only them skips most ticks. */
  readonly model = computed(() => this.frame.value.model);
  readonly params = computed(() => this.frame.value.params);
  /** The current parameters, overlaid with those that wait for the next start. */
  readonly chosenParams = computed(() => ({ ...this.params.value, ...this.view.value.controls.pending }));
  readonly run = computed(() => this.frame.value.run);
  readonly tick = computed(() => this.frame.value.tick);
  readonly team = computed(() => this.view.value.classroom.teams.find(({ code }) => code === this.code));
  /** The teams that this participant is a member of. */
  readonly ownTeams = computed(() => {
    const { classroom, you } = this.view.value;
    return classroom.teams.filter(({ members }) => members.includes(you.id));
  });
  /** True on this student's own board, as against a team's or another student's. */
  readonly ownBoard = computed(() => this.view.value.ownBoard?.owner === this.view.value.you.id);
  readonly locked = computed(() => {
    const { controls, classroom, ownBoard } = this.view.value;
    if (ownBoard) return ownBoard.locked;
    return controls.locked || (this.inTeam && (classroom.teamsLocked || this.team.value?.locked === true));
  });

  /** The token that this tab joined with. If the browser's differs, another tab has become someone else. */
  readonly token: string;
  private readonly closing = new AbortController();

  /** A host link's key, kept aside until the server accepts it, so that a dead link cannot replace a good key. */
  private offeredKey = takeKeyFromLink();

  constructor(
    readonly code: string,
    readonly projector: boolean,
  ) {
    this.token = token(code);
    const credentials = (): Omit<Handshake, 'protocol'> => ({
      token: this.token,
      teacherKey: teacherKey(),
      hostKey: this.offeredKey ?? hostKey(code),
      projector,
      build: BUILD,
    });
    this.connection = new Connection(backend.connect(code, credentials), {
      models,
      fetchMissing: (run) =>
        isReadyFor(run)
          ? undefined
          : onceReachable()
              .then(() => fetchFor(run))
              .catch(() => location.reload()),
      onChange: () => this.update(),
      onPointer: (pointer) => {
        this.pointer.value = pointer;
      },
      onWall: (boards) => {
        this.wall.value = new Map([...this.wall.value, ...boards.map((board) => [board.code, board] as const)]);
      },
    });
    const reportVisibility = (): void => this.connection.want({ visible: !document.hidden });
    document.addEventListener('visibilitychange', reportVisibility, { signal: this.closing.signal });
    reportVisibility();
    // The error toast is cleared only on reconnecting, since an error from before the room opened still matters.
    let wasOffline = false;
    effect(() => {
      if (this.live.value && wasOffline) dismissError();
      wasOffline = this.link.value.state === 'offline';
    });
  }

  close(): void {
    this.closing.abort();
    this.connection.close();
  }

  get classCode(): string {
    return classOf(this.code);
  }

  get inTeam(): boolean {
    return this.code !== this.classCode;
  }

  /** Whether a participant is connected to the class just now, in any of its rooms. */
  isPresent(participant: string): boolean {
    return this.view.value.people.some(({ id }) => id === participant);
  }

  /** Returns why the server would refuse this command just now, if it would. The page only reports that decision. */
  barredFrom(type: CommandType): string | undefined {
    const barred = this.view.value.barred.find(({ commands }) => commands.includes(type));
    return barred && inWords(barred.reason);
  }

  /** Returns why a command cannot be sent just now: it is barred, or there is no connection. */
  whyNot(type: CommandType): string | undefined {
    return this.live.value ? this.barredFrom(type) : t('room.controlsDisabledOffline');
  }

  /** Sends a command, and shows the reason if it is refused. */
  async send(command: Command): Promise<CommandReply> {
    const reply = await this.ask(command);
    if (!reply.ok) showError(inWords(reply.error));
    return reply;
  }

  /** Sends a command, for a caller that shows a refusal itself. */
  async ask(command: Command): Promise<CommandReply> {
    const reply = await this.connection.send(command);
    if (reply.ok && command.type === 'answer' && !command.draft) this.answersSent.value++;
    if (reply.ok && reply.warningMessages?.length) tell(reply.warningMessages.map(inWords).join(' '));
    return reply;
  }

  /**
   * Goes to another room in the same kind of view. A team's history entry is replaced, so Back does not re-enter it.
   */
  go(code: string, fragment = '', replaces = this.inTeam): Promise<void> {
    return leaveFor(roomPath(code, this.projector) + fragment, replaces || SINGLE_FILE ? 'replace' : 'assign');
  }

  /** Forks the board on screen, and goes there. */
  async startTeam(): Promise<void> {
    const reply = await this.send({ type: 'fork' });
    if (reply.ok && reply.code) await this.go(reply.code);
  }

  /** Goes to the board on which this student catches up on an assignment. */
  async catchUpOn(assignment: number): Promise<void> {
    const reply = await this.send({ type: 'catchUpBoard', assignment });
    if (reply.ok && reply.code) await this.go(reply.code);
  }

  private update(): void {
    const { replica, link } = this.connection;
    const [was, now] = [this.latestView.peek(), replica.view];
    const isSomeoneNew = now && (now.you.id !== was?.you.id || Boolean(now.student) !== Boolean(was.student));
    if (isSomeoneNew && !this.projector && !now.you.host && this.classCode !== MAIN)
      followPerson(this.classCode, now.you.id, now.student !== null);
    batch(() => {
      if (replica.frame?.run.id !== this.latestFrame.value?.run.id) this.pointer.value = undefined;
      this.link.value = link;
      this.latestFrame.value = replica.frame;
      this.latestView.value = replica.view;
    });
    // Only a deleted room's key is dropped. An unknown room may return, as when the server had the wrong data folder.
    if (link.state === 'ended' && link.reason.key === 'refused.roomDeleted') setHostKey(this.code, undefined);
    const refusal = link.state === 'live' ? undefined : link.reason?.code;
    if (this.inTeam && (refusal === 'locked' || (refusal === 'unknown-room' && now?.ownBoard)))
      void this.go(this.classCode);
    if (!this.offeredKey || !replica.view || !this.live.value) return;
    if (replica.view.you.host) setHostKey(this.code, this.offeredKey);
    else if (hostKey(this.code)) location.reload();
    else showError(t('room.hostLinkExpired'));
    this.offeredKey = undefined;
  }
}

export const RoomContext = createContext<RoomClient | undefined>(undefined);

export function useRoom(): RoomClient {
  const room = useContext(RoomContext);
  if (!room) throw new Error('This component belongs inside a room');
  return room;
}
