import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { MODELS } from '../../shared/models/index.ts';
import { classOf } from '../../shared/protocol/codes.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { Answer, Pointer, Thumbnail } from '../../shared/protocol/events.ts';
import type { FeedEntry, View } from '../../shared/protocol/view.ts';
import { Connection, type Link } from '../connection/connection.ts';
import { hostKey, setHostKey, takeKeyFromLink, token } from '../connection/identity.ts';
import type { Frame } from '../connection/replica.ts';
import { Selection } from './selection.ts';
import { Workspace } from './workspace.ts';

/** One tab's stay in one room: what the server has said, as signals, and the way to answer. */
export class Visit {
  readonly connection: Connection;
  readonly link = signal<Link>({ state: 'connecting' });
  readonly pointer = signal<Pointer | undefined>(undefined);
  readonly wall = signal<ReadonlyMap<string, Thumbnail>>(new Map());
  readonly workspace = new Workspace();
  private readonly latestFrame = signal<Frame | undefined>(undefined);
  private readonly latestView = signal<View | undefined>(undefined);
  readonly selection = new Selection(this.latestFrame);

  /** Nothing that shows the room is rendered before this is true, so `frame` and `view` can be relied on. */
  readonly ready = computed(() => Boolean(this.latestFrame.value && this.latestView.value));
  readonly frame = this.latestFrame as ReadonlySignal<Frame>;
  readonly view = this.latestView as ReadonlySignal<View>;
  /** These change far less often than the frame, so what reads only them is not rendered on every tick. */
  readonly model = computed(() => this.frame.value.model);
  readonly params = computed(() => this.frame.value.params);
  readonly run = computed(() => this.frame.value.run);
  readonly tick = computed(() => this.frame.value.tick);
  readonly locked = computed(() => {
    const { controls, classroom } = this.view.value;
    return controls.locked || (this.inTeam && classroom.teamsLocked);
  });
  /** True while someone's question about a square is open. */
  readonly asked = computed(() => Boolean(this.pointer.value?.ask && this.pointer.value.tick === this.tick.value));
  readonly guessing = computed(() => this.asked.value || this.workspace.guessFirst.value);
  /** Why the controls are off, if they are. */
  readonly barred = computed(() => {
    if (this.link.value.state !== 'live') return 'You are offline, so the controls are off.';
    return this.locked.value && !this.view.value.you.host ? 'The host has locked the controls.' : undefined;
  });

  /** A host link's key, kept aside until the server accepts it, so that a dead link cannot replace a good key. */
  private offeredKey = takeKeyFromLink();

  constructor(
    readonly code: string,
    readonly projector: boolean,
    build: string | undefined,
  ) {
    this.connection = new Connection({
      url: location.origin,
      code,
      models: MODELS,
      credentials: () => ({ token: token(), hostKey: this.offeredKey ?? hostKey(code), build }),
      onChange: () => this.update(),
      onPointer: (pointer) => {
        this.pointer.value = pointer;
      },
      onWall: (boards) => {
        this.wall.value = new Map([...this.wall.value, ...boards.map((board) => [board.code, board] as const)]);
      },
    });
    const reportVisibility = (): void => this.connection.want({ visible: !document.hidden });
    document.addEventListener('visibilitychange', reportVisibility);
    reportVisibility();
    this.followRecalls();
    if (!projector) this.reportNewRuns();
  }

  get classCode(): string {
    return classOf(this.code);
  }

  get inTeam(): boolean {
    return this.code !== this.classCode;
  }

  /** Sends a command, and shows the reason if it is refused. */
  async send(command: Command): Promise<Answer> {
    const answer = await this.connection.send(command);
    if (!answer.ok) this.workspace.complain(answer.error.message);
    else if (answer.warnings?.length) this.workspace.tell(answer.warnings.join(' '));
    return answer;
  }

  /** Goes to another room in the same kind of view. */
  go(code: string): void {
    location.assign(`/r/${code}${this.projector ? '/projector' : ''}`);
  }

  private update(): void {
    const { replica, link } = this.connection;
    batch(() => {
      if (replica.frame?.run.id !== this.latestFrame.value?.run.id) this.pointer.value = undefined;
      this.link.value = link;
      this.latestFrame.value = replica.frame;
      this.latestView.value = replica.view;
    });
    if (link.state === 'ended' && link.reason.code === 'unknown-room' && !this.inTeam) setHostKey(this.code, undefined);
    if (!this.offeredKey || !replica.view) return;
    if (replica.view.you.host) setHostKey(this.code, this.offeredKey);
    else if (hostKey(this.code)) location.reload();
    else this.workspace.complain('That host link no longer works. Ask for a new one.');
    this.offeredKey = undefined;
  }

  /** When someone else replaces the board, says who, since the feed may be out of sight. */
  private reportNewRuns(): void {
    let before: { frame: Frame; entry: FeedEntry | undefined } | undefined;
    effect(() => {
      const frame = this.latestFrame.value;
      const { feed, you } = this.latestView.peek() ?? {};
      const entry = feed?.at(-1);
      if (
        before &&
        frame?.run.id !== before.frame.run.id &&
        entry?.at !== before.entry?.at &&
        entry?.who?.id !== you?.id
      ) {
        const kept = before.frame.chart.head > 0 ? ' The earlier run is under Runs.' : '';
        this.workspace.tell(`${entry?.who?.name ?? 'Someone'} ${entry?.text}.${kept}`);
      }
      before = frame && { frame, entry };
    });
  }

  private followRecalls(): void {
    let seen: number | undefined;
    effect(() => {
      const recalls = this.latestView.value?.classroom.recalls;
      if (this.inTeam && seen !== undefined && recalls !== seen) this.go(this.classCode);
      seen = recalls;
    });
  }
}

export const VisitContext = createContext<Visit | undefined>(undefined);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error('This component belongs inside a room');
  return visit;
}
