import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '../../../shared/clamp.ts';
import { MOST_SQUARES_PAINTED } from '../../../shared/protocol/constants.ts';
import type { Camera } from '../../board/camera.ts';
import type { Point } from '../../board/choreography.ts';
import type { Viewport } from '../../board/viewport.ts';
import { ARROWS } from '../../controls/arrow-keys.ts';
import { squareWanted } from '../room/asked-squares.ts';
import { activeBrush } from '../room/brush.ts';
import { showTool } from '../room/open-tool.ts';
import { followedAnimal, hunting } from '../room/playing.ts';
import type { RoomClient } from '../room/room-client.ts';
import { selectionIn } from '../room/selection.ts';

/** A press that moves further than this is a pan, not a tap. */
const TAP_PIXELS = 8;
const ZOOMS: Record<string, number> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5, '0': 0 };

/** Turns taps, strokes and keys on the board into selections and paint. The camera takes pans and zooms itself. */
export class BoardInput {
  readonly painting = computed(() => activeBrush(this.room) !== undefined);
  /** The squares of the stroke being painted. The stroke is sent as one change when it ends. */
  readonly stroke = signal<ReadonlySet<number>>(new Set());
  private pressed: PointerEvent | undefined;
  private last: PointerEvent | undefined;

  constructor(
    private readonly room: RoomClient,
    private readonly sight: ReadonlySignal<Viewport>,
    private readonly moveCamera: (move: (camera: Camera) => void) => void,
  ) {}

  press(event: PointerEvent): void {
    // A second finger turns the gesture into a pinch.
    if (!event.isPrimary || event.button !== 0) {
      this.cancel();
      return;
    }
    this.pressed = this.last = event;
    if (this.painting.value) (event.target as Element).setPointerCapture(event.pointerId);
    this.drag(event);
  }

  drag(event: PointerEvent): void {
    const { last } = this;
    if (!last || !event.isPrimary || !this.painting.value) return;
    const stroke = new Set(this.stroke.value);
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const steps = Math.ceil(Math.hypot(dx, dy) / 2) + 1;
    for (let step = 1; step <= steps && stroke.size < MOST_SQUARES_PAINTED; step++) {
      const square = this.squareAt(event, last.clientX + (dx * step) / steps, last.clientY + (dy * step) / steps);
      if (square !== undefined) stroke.add(square);
    }
    this.stroke.value = stroke;
    this.last = event;
  }

  release(event: PointerEvent): void {
    const { pressed } = this;
    const squares = [...this.stroke.value];
    this.cancel();
    if (!pressed) return;
    if (this.painting.value) {
      this.paint(squares);
      return;
    }
    if (Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > TAP_PIXELS) return;
    const square = this.squareAt(event, event.clientX, event.clientY);
    if (square === undefined) return;
    if (hunting.value) hunting.value.strike(this.pointAt(event, event.clientX, event.clientY));
    else if (followedAnimal.value?.goTo) followedAnimal.value.goTo(square);
    else this.explain(squareWanted.value ? square : this.nearestPiece(square, event));
  }

  cancel(): void {
    this.pressed = this.last = undefined;
    if (this.stroke.value.size > 0) this.stroke.value = new Set();
  }

  key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [selection, { frame }] = [selectionIn(this.room), this.room];
    const { size } = frame.value.world;
    const chosen = selection.chosen.value?.square;
    const square = chosen ?? Math.floor(size / 2) * (size + 1);
    const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    if (hunting.value && arrow) hunting.value.aim({ rows: arrow[0], cols: arrow[1] });
    else if (hunting.value && event.key === 'Enter') hunting.value.strike();
    else if (arrow) {
      const stride = chosen === undefined ? 0 : event.shiftKey ? 5 : 1;
      const moved = (line: number, by: number): number => clamp(line + by * stride, 0, size - 1);
      const next = moved(Math.floor(square / size), arrow[0]) * size + moved(square % size, arrow[1]);
      selection.pick(next);
      this.moveCamera((camera) => camera.reveal(next));
    } else if (zoom !== undefined) {
      this.moveCamera((camera) => {
        camera.zoomBy(zoom);
        camera.reveal(square);
      });
    } else if (event.key !== 'Enter') return;
    else if (this.painting.value) this.paint([square]);
    else this.explain(square);
    event.preventDefault();
  }

  private paint(squares: number[]): void {
    const species = activeBrush(this.room);
    if (squares.length > 0 && species !== undefined) void this.room.send({ type: 'paint', squares, species });
  }

  private explain(square: number): void {
    if (squareWanted.value) squareWanted.value.take(square);
    else {
      selectionIn(this.room).pick(square);
      showTool('why');
    }
  }

  /** A finger is wider than a small square, so among travelling pieces a near miss picks the piece. */
  private nearestPiece(square: number, event: PointerEvent): number {
    const { world } = this.room.frame.value;
    const travels = (at: number): boolean => world.pieceAt(at)?.id !== undefined;
    if (!world.locate || travels(square)) return square;
    for (const radius of [5, 10]) {
      for (let turn = 0; turn < 8; turn++) {
        const angle = (turn * Math.PI) / 4;
        const near = this.squareAt(
          event,
          event.clientX + radius * Math.cos(angle),
          event.clientY + radius * Math.sin(angle),
        );
        if (near !== undefined && travels(near)) return near;
      }
    }
    return square;
  }

  /** Returns a point of the page in squares, or undefined if it is off the board. */
  private pointAt(event: Event, x: number, y: number): Point | undefined {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    if (x < box.left || x >= box.right || y < box.top || y >= box.bottom) return undefined;
    const { left, top, across } = this.sight.value;
    return { x: left + ((x - box.left) / box.width) * across, y: top + ((y - box.top) / box.height) * across };
  }

  private squareAt(event: Event, x: number, y: number): number | undefined {
    const point = this.pointAt(event, x, y);
    const { size } = this.room.frame.value.world;
    const line = (at: number): number => Math.min(size - 1, Math.floor(at));
    return point && line(point.y) * size + line(point.x);
  }
}
