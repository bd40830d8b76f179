import type { Figure, Snapshot } from '../../../shared/protocol/evidence.ts';
import { t } from '../../../shared/text/message.ts';
import { drawBoard } from '../../board/artwork.ts';
import { boardPictureOf } from '../../board/board-picture.ts';
import { canvasOf } from '../../board/pen.ts';
import type { RoomClient } from '../room/room-client.ts';

const BOARD_PIXELS = 300;
/** The most dots in a snapshot, over all its panels. */
const MOST_DOTS = 600;

/** The size limit of a snapshot, in bytes of JSON, so that an answer with one attached fits in a message. */
const MAX_SNAPSHOT_BYTES = 50_000;

/** Takes a snapshot of a figure. `withBoard` adds the current board and, if allowed, a link to this moment. */
export async function takeSnapshot(room: RoomClient, figure: Figure, withBoard: boolean): Promise<Snapshot> {
  const snapshot: Snapshot = { figure: shrinkFigure(figure), caption: '' };
  if (!withBoard) return snapshot;
  const { model, world, run, tick, chart } = room.frame.peek();
  const side = Math.ceil((2 * BOARD_PIXELS) / world.size);
  const [large, small] = [canvasOf(world.size * side), canvasOf(BOARD_PIXELS)];
  drawBoard(large, boardPictureOf(model, world), side);
  small.drawImage(large.canvas, 0, 0, BOARD_PIXELS, BOARD_PIXELS);
  const left = Math.min(32_000, MAX_SNAPSHOT_BYTES - JSON.stringify(snapshot).length);
  const board = [0.7, 0.5, 0.3, 0.15]
    .map((quality) => small.canvas.toDataURL('image/jpeg', quality))
    .find(({ length }) => length <= left);
  const ticks = chart.head;
  const reply = room.barredFrom('linkRun') ? undefined : await room.ask({ type: 'linkRun', run: run.id });
  // The run may have moved on while the link was requested, so the link is set back to the snapshot's tick.
  const link = reply?.ok
    ? reply.path?.replace(/ticks=\d+(&changes=\d+).*/, `ticks=${ticks}$1&tick=${tick}`)
    : undefined;
  const source = t('snapshots.sourceWithTick', { source: figure.source, tick });
  return { ...snapshot, figure: { ...snapshot.figure, source }, board, link };
}

/** Shrinks a figure: its dots are rounded, and thinned evenly if there are many. An x keeps enough digits for a year and its fraction. */
function shrinkFigure(figure: Figure): Figure {
  const stride = Math.ceil(figure.panels.reduce((sum, { dots = [] }) => sum + dots.length, 0) / MOST_DOTS);
  const panels = figure.panels.map(({ dots, ...panel }) => ({
    ...panel,
    dots: dots
      ?.filter((_, at) => at % stride === 0)
      .map((dot) => ({ ...dot, x: Number(dot.x.toPrecision(7)), y: Number(dot.y.toPrecision(4)) })),
  }));
  const findings = stride > 1 ? [...figure.findings, t('snapshots.sampledDotsNote')] : figure.findings;
  return { ...figure, panels, findings };
}
