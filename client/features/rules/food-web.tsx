import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { capitalised, formatNumber } from '../../../shared/text/wording.ts';
import { spriteOf } from '../../board/sprites.ts';
import { useRoom } from '../room/room-client.ts';

const [WIDTH, HEIGHT, RADIUS] = [340, 170, 18];

/** Who eats whom. Each arrow points to the eater, and bears the running count. */
export function FoodWeb(): VNode | null {
  const { model, world } = useRoom().frame.value;
  if (!model.foodWeb) return null;
  const places = model.foodWeb.map(([x, y]) => ({
    x: RADIUS + x * (WIDTH - 2 * RADIUS),
    y: RADIUS + y * (HEIGHT - 2 * RADIUS),
  }));
  const arrows = model.causes.flatMap(({ by, species, event }) => {
    if (by === undefined) return [];
    const [from, to] = [item(places, species), item(places, by)];
    const gap = (RADIUS + 4) / Math.hypot(to.x - from.x, to.y - from.y);
    const at = (share: number): { x: number; y: number } => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    const count = formatNumber(item(world.tally.total, event));
    const text = `${capitalised(item(model.species, species).plural)} taken by ${item(model.species, by).plural}: ${count}`;
    return [{ event, start: at(gap), end: at(1 - gap), middle: at(0.46), count, text }];
  });
  return (
    <svg
      class="web"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={arrows.map(({ text }) => text).join('. ')}
    >
      <marker id="arrowhead" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="4.5" markerHeight="4.5" orient="auto">
        <path d="M0 0l6 3-6 3z" />
      </marker>
      {arrows.map(({ event, start, end, middle, count, text }) => (
        <g key={event}>
          <title>{text}</title>
          <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} marker-end="url(#arrowhead)" />
          <text x={middle.x} y={middle.y}>
            {count}
          </text>
        </g>
      ))}
      {model.species.map(({ id, colour }, species) => (
        <g key={id} transform={`translate(${item(places, species).x} ${item(places, species).y})`}>
          <circle r={RADIUS} fill="white" stroke={colour} stroke-width={2} />
          <image href={spriteOf(id)} x={-13} y={-13} width={26} height={26} />
        </g>
      ))}
    </svg>
  );
}
