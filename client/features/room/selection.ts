import type { ReadonlySignal } from '@preact/signals';
import { computed, effect, signal } from '@preact/signals';
import type { Explanation } from '../../../shared/models/scene.ts';
import type { View } from '../../../shared/protocol/view.ts';
import { forecast } from '../../../shared/runs/forecast.ts';
import { t } from '../../../shared/text/message.ts';
import type { Frame } from '../../connection/replica.ts';
import type { RoomClient } from './room-client.ts';

interface Chosen {
  square: number;
  /** The id and title of the travelling piece that is being followed, if any. */
  followed?: { id: number; title: string };
  /** A sentence on what the latest step did here, or on how the followed piece ended. */
  news?: string;
  gone?: boolean;
  /** The facts about the followed piece at the moment that it ended. */
  facts?: Explanation['facts'];
  /** True when the followed piece is gone and this screen did not see where. */
  lost?: boolean;
}

/** True while someone is pointing at a square to ask what it will become at the next tick. */
export const isAsked = ({ pointer, tick }: RoomClient): boolean =>
  Boolean(pointer.value?.ask && pointer.value.tick === tick.value);

/** Whether this screen hides forecasts. During a prediction, the host's own screen still shows them. */
export function hidesForecasts(room: RoomClient): boolean {
  const { predicting, you } = room.view.value;
  return isAsked(room) || (predicting && (room.projector || !you.host));
}

export function placeOf(square: number, size: number): string {
  return t('board.squarePosition', { row: Math.floor(square / size) + 1, column: (square % size) + 1 });
}

const selections = new WeakMap<RoomClient, SquareSelection>();

export function selectionIn(room: RoomClient): SquareSelection {
  const selection = selections.get(room) ?? new SquareSelection(room.frame, room.view);
  selections.set(room, selection);
  return selection;
}

/** Tracks the square that this screen has picked. Nobody else sees it. */
class SquareSelection {
  readonly chosen = signal<Chosen | undefined>(undefined);
  /** A counter that goes up when the user picks a square, but not when a tick changes the selection. */
  readonly picks = signal(0);
  readonly explanation = computed((): Explanation | undefined => {
    const chosen = this.chosen.value;
    const frame = chosen && this.frame.value;
    if (!frame || chosen.gone || chosen.square >= frame.world.size ** 2) return undefined;
    const { upcoming } = this.view.value;
    const isNext = upcoming?.run === frame.run.id && upcoming.tick === frame.tick + 1;
    return forecast(frame, chosen.square, isNext ? upcoming.edits : [], chosen.followed?.id, upcoming?.steering);
  });
  /** The forecast from before the latest step. It is saved because the world changes in place. */
  private forecast: string | undefined;

  constructor(
    private readonly frame: ReadonlySignal<Frame | undefined>,
    private readonly view: ReadonlySignal<View>,
  ) {
    let before: Frame | undefined;
    effect(() => {
      const now = frame.value;
      const chosen = this.chosen.peek();
      if (now && before && chosen) this.set(this.carry(chosen, before, now));
      before = now;
    });
  }

  pick(square: number | undefined): void {
    const world = this.frame.peek()?.world;
    if (square === undefined || !world) this.set(undefined);
    else {
      const id = world.pieceAt(square)?.id;
      this.set({ square, followed: id === undefined ? undefined : { id, title: world.explain(square).title } });
    }
    this.picks.value++;
  }

  private set(chosen: Chosen | undefined): void {
    this.chosen.value = chosen;
    this.forecast = this.explanation.peek()?.summary;
  }

  /** Carries a selection over to the next frame, following its animal if it has one. */
  private carry(chosen: Chosen, before: Frame, now: Frame): Chosen | undefined {
    const { world, tick, stepped } = now;
    const anotherBoard = now.model !== before.model || world.size !== before.world.size;
    // An edit in the past starts a new run on the same world, whose pieces keep their ids.
    const otherPieces = now.run.id !== before.run.id && world !== before.world;
    if (anotherBoard || (chosen.followed && otherPieces)) return undefined;
    const { followed } = chosen;
    if (!followed) return { square: chosen.square, news: stepped && !world.motion ? this.forecast : undefined };
    const square = world.locate?.(followed.id);
    if (square !== undefined) return { square, followed };
    if (chosen.gone && tick >= before.tick) return chosen;
    const last = world.farewell?.(followed.id);
    if (!last) return { ...chosen, gone: true, lost: true, facts: undefined, news: t('board.animalAbsent') };
    return {
      square: last.square,
      facts: last.facts,
      followed,
      gone: true,
      news: t('board.eventAtTick', { event: last.fate, tick }),
    };
  }
}
