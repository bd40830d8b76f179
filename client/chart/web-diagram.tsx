import type { ComponentChildren, SVGAttributes, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { clamp } from '../../shared/clamp.ts';
import { item } from '../../shared/item.ts';
import type { Species } from '../../shared/models/model.ts';
import { spriteOf } from '../board/sprites.ts';

const [WIDTH, LEAST_HEIGHT] = [340, 150];
export const NODE_RADIUS = 18;

/** The height of one species' row, with and without a caption. */
const ROW = { captioned: 62, bare: 42 };

export interface Point {
  x: number;
  y: number;
}

export interface WebNode extends Pick<Species, 'id' | 'picture' | 'colour'> {
  /** The node's position, with each coordinate from 0 to 1. */
  place: readonly [x: number, y: number];
  caption?: string;
  count?: string;
}

export interface WebArrow {
  food: number;
  eater: number;
  label?: string;
}

export function layOutWeb(nodes: readonly WebNode[]): { height: number; points: Point[] } {
  const captioned = nodes.some(({ caption }) => caption);
  const rows = Math.max(...nodes.map(({ place }) => nodes.filter((other) => other.place[0] === place[0]).length));
  const height = Math.max(LEAST_HEIGHT, rows * ROW[captioned ? 'captioned' : 'bare']);
  const side = captioned ? 36 : NODE_RADIUS + 1;
  const points = nodes.map(({ place: [x, y] }) => ({
    x: side + x * (WIDTH - 2 * side),
    y: clamp(y * height - (captioned ? 6 : 0), NODE_RADIUS + 1, height - NODE_RADIUS - 1),
  }));
  return { height, points };
}

interface WebDiagramProps {
  label: string;
  nodes: readonly WebNode[];
  arrows: readonly WebArrow[];
  /** Returns the attributes that make a species' node interactive. */
  controls?(species: number): SVGAttributes<SVGGElement>;
  children?: ComponentChildren;
}

/** Draws who eats whom. Each arrow follows the energy, from the food to its eater. */
export function WebDiagram({ label, nodes, arrows, controls, children }: WebDiagramProps): VNode {
  const head = useId();
  const { height, points } = layOutWeb(nodes);
  return (
    <svg class="web" viewBox={`0 0 ${WIDTH} ${height}`} role={controls ? 'group' : 'img'} aria-label={label}>
      <marker id={head} viewBox="0 0 6 6" refX="5" refY="3" markerWidth="4.5" markerHeight="4.5" orient="auto">
        <path d="M0 0l6 3-6 3z" />
      </marker>
      {arrows.map(({ food, eater, label: text }) => {
        const mutual = arrows.some((other) => other.food === eater && other.eater === food);
        const { path, middle } = curve(item(points, food), item(points, eater), points, mutual);
        return (
          <g key={`${food} ${eater}`}>
            <path class="arrow" d={path} marker-end={`url(#${head})`} />
            {text && <text {...middle}>{text}</text>}
          </g>
        );
      })}
      {children}
      {nodes.map(({ id, picture = id, colour, caption, count }, species) => (
        <g
          key={id}
          transform={`translate(${item(points, species).x} ${item(points, species).y})`}
          {...controls?.(species)}
        >
          <circle r={NODE_RADIUS} fill="white" stroke={colour} stroke-width={2} />
          <image href={spriteOf(picture)} x={-13} y={-13} width={26} height={26} />
          {caption && (
            <text class="caption" y={NODE_RADIUS + 8}>
              {caption.length > 14 ? `${caption.slice(0, 13)}…` : caption}
            </text>
          )}
          {count && (
            <text class="caption" y={NODE_RADIUS + 19}>
              {count}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

/** Returns an arrow's path. It bends if it is vertical, or would cross another species or the opposite arrow. */
function curve(from: Point, to: Point, others: readonly Point[], mutual: boolean): { path: string; middle: Point } {
  if (from === to)
    return { path: `M${from.x - 10} ${from.y - 17}c-10 -24 30 -24 21 -1`, middle: { x: from.x, y: from.y - 34 } };
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  const inTheWay = others.some((other) => {
    const along = ((other.x - from.x) * across + (other.y - from.y) * down) / length;
    const aside = Math.abs((other.x - from.x) * down - (other.y - from.y) * across) / length;
    return other !== from && other !== to && along > 0 && along < length && aside < NODE_RADIUS + 4;
  });
  const bend = (inTheWay || across === 0 ? 70 : mutual ? 24 : 0) / length;
  const pull = { x: from.x + across / 2 + down * bend, y: from.y + down / 2 - across * bend };
  const rim = ({ x, y }: Point): string => {
    const share = (NODE_RADIUS + 4) / Math.hypot(pull.x - x, pull.y - y);
    return `${x + (pull.x - x) * share} ${y + (pull.y - y) * share}`;
  };
  // The label sits short of the middle, where the labels of two crossing arrows would overlap.
  const at = (start: number, control: number, end: number): number => 0.33 * start + 0.49 * control + 0.18 * end;
  return {
    path: `M${rim(from)}Q${pull.x} ${pull.y} ${rim(to)}`,
    middle: { x: at(from.x, pull.x, to.x), y: at(from.y, pull.y, to.y) },
  };
}
