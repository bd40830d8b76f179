// Where everything is at each moment of a tick: first all move, then the eating happens. No drawing here.
import { item } from '../../shared/item.ts';
import type { Gait, Journey, Motion, Offset, Piece } from '../../shared/models/scene.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  piece: Piece;
  scale: number;
  rotation: number;
  alpha: number;
}

export interface Scene {
  poses: Pose[];
  /** From a taker to what it takes. */
  lines: (Point & { across: Offset; shot: boolean; strength: number })[];
  /** Rings that spread from a kill. */
  bursts: (Point & { age: number })[];
}

const MOVING_ENDS = 0.52;
const EATING_BEGINS = 0.58;

const between = (from: number, to: number, value: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));
const smooth = (t: number): number => t * t * (3 - 2 * t);
const arch = (t: number): number => Math.sin(Math.PI * t);

/** Each takes the share of the move that has passed and its length, and says how far along it is and how it is held. */
const GAITS: Record<
  Gait,
  (t: number, length: number) => { along: number; lift?: number; sway?: number; swell?: number; tilt?: number }
> = {
  hop: (t, length) => ({ along: t, lift: arch(t) * (0.25 + 0.25 * length), swell: arch(t) * 0.15 }),
  fly: (t) => ({ along: smooth(t), lift: arch(t) * 0.5, swell: arch(t) * 0.6, tilt: Math.sin(6 * Math.PI * t) * 0.2 }),
  slither: (t) => ({ along: t, sway: Math.sin(4 * Math.PI * t) * 0.14, tilt: Math.sin(4 * Math.PI * t) * 0.3 }),
  scurry: (t) => ({ along: smooth(Math.min(1, t * 1.6)), tilt: t < 0.6 ? Math.sin(10 * Math.PI * t) * 0.15 : 0 }),
  walk: (t) => ({ along: t, lift: Math.abs(Math.sin(2 * Math.PI * t)) * 0.08, tilt: Math.sin(2 * Math.PI * t) * 0.15 }),
};

export function restingPose(piece: Piece, square: number, size: number): Pose {
  return { piece, x: (square % size) + 0.5, y: Math.floor(square / size) + 0.5, scale: 1, rotation: 0, alpha: 1 };
}

/** `progress` runs from 0 to 1. Points may lie off the board; `onBoard` brings them round. */
export function sceneAt({ journeys, births }: Motion, size: number, progress: number): Scene {
  const moved = between(0, MOVING_ENDS, progress);
  const eaten = between(EATING_BEGINS, 1, progress);
  const scene: Scene = { poses: journeys.map((journey) => travelling(journey, size, moved)), lines: [], bursts: [] };
  if (eaten === 0) return scene;

  const landed = scene.poses.map(({ x, y }) => ({ x, y }));
  journeys.forEach(({ fate, taken }, place) => {
    if (!fate) return;
    const victim = item(scene.poses, place);
    const gone = between(0.35, 1, eaten);
    victim.scale = 1 - gone * 0.8;
    victim.alpha = 1 - gone * gone;
    if (!taken) return;
    const { across, shot } = taken;
    const taker = item(scene.poses, taken.by);
    scene.bursts.push({ ...item(landed, place), age: eaten });
    scene.lines.push({ ...item(landed, taken.by), across, shot, strength: Math.min(1, 3 * (1 - eaten)) });
    if (shot) {
      victim.rotation = gone * Math.PI;
      return;
    }
    const lunge = (arch(eaten) * 0.55) / Math.max(Math.abs(across.rows), Math.abs(across.cols));
    taker.x += across.cols * lunge;
    taker.y += across.rows * lunge;
    taker.scale += arch(eaten) * 0.45;
    victim.x -= across.cols * gone;
    victim.y -= across.rows * gone;
  });
  const grown = smooth(between(0.5, 1, eaten));
  for (const { piece, square } of births) scene.poses.push({ ...restingPose(piece, square, size), scale: grown });
  return scene;
}

function travelling({ piece, from, by, gait }: Journey, size: number, moved: number): Pose {
  const pose = restingPose(piece, from, size);
  const length = Math.hypot(by.rows, by.cols);
  if (length === 0) return pose;
  const { along, lift = 0, sway = 0, swell = 0, tilt = 0 } = GAITS[gait](moved, length);
  pose.x += by.cols * along + (sway * by.rows) / length;
  pose.y += by.rows * along - (sway * by.cols) / length - lift;
  pose.scale += swell;
  pose.rotation = tilt;
  return pose;
}

/** Where a point shows on a board that wraps: once, or on both sides of an edge that it is within `reach` of. */
export function onBoard({ x, y }: Point, size: number, reach: number): Point[] {
  if (x >= reach && y >= reach && x <= size - reach && y <= size - reach) return [{ x, y }];
  const copies = (value: number): number[] => {
    const inside = ((value % size) + size) % size;
    return [inside, inside + size, inside - size].filter((copy) => copy > -reach && copy < size + reach);
  };
  return copies(x).flatMap((copyX) => copies(y).map((copyY) => ({ x: copyX, y: copyY })));
}
