// Works out where everything is at each moment of a tick's animation: first all move, then they eat. It draws nothing.

import { clamp } from '../../shared/clamp.ts';
import { item } from '../../shared/item.ts';
import type { Gait, Journey, Motion, Offset, Piece, Placed } from '../../shared/models/scene.ts';
import { scatter } from './pen.ts';

/** One tick's journey, or several ticks' journeys merged into one glide. */
export interface Trip extends Omit<Journey, 'gait'> {
  gait: Gait | 'glide';
  /** These mark a piece that was born (`found`) or died (`lost`) in a skipped tick. It only fades in or out. */
  found?: boolean;
  lost?: boolean;
}

export interface Act {
  journeys: Trip[];
  births: Motion['births'];
}

export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  piece: Piece;
  /** The piece's height above the ground, in squares. */
  lift: number;
  scale: number;
  rotation: number;
  alpha: number;
}

export type Sign = 'meal' | 'birth' | 'death';

export interface Scene {
  poses: Pose[];
  /** The lines that join each hunter to its prey. */
  lines: (Point & { across: Offset; shot: boolean; strength: number })[];
  /** The symbols that mark where a meal, a birth or a death has just happened. */
  signs: (Point & { sign: Sign; lift: number; scale: number; alpha: number })[];
}

const MOVING_ENDS = 0.48;
export const EATING_BEGINS = 0.5;

const between = (from: number, to: number, value: number): number => clamp((value - from) / (to - from), 0, 1);
export const smooth = (t: number): number => t * t * (3 - 2 * t);
const arch = (t: number): number => Math.sin(Math.PI * t);

/** Each gait maps a move's elapsed time (0 to 1) and its length to the piece's progress and posture. */
const GAITS: Record<
  Trip['gait'],
  (t: number, length: number) => { along: number; lift?: number; sway?: number; swell?: number; tilt?: number }
> = {
  hop: (t, length) => ({ along: t, lift: arch(t) * (0.25 + 0.25 * length), swell: arch(t) * 0.15 }),
  fly: (t) => ({ along: smooth(t), lift: arch(t) * 0.5, swell: arch(t) * 0.6, tilt: Math.sin(6 * Math.PI * t) * 0.2 }),
  slither: (t) => ({ along: t, sway: Math.sin(4 * Math.PI * t) * 0.14, tilt: Math.sin(4 * Math.PI * t) * 0.3 }),
  scurry: (t) => ({ along: smooth(Math.min(1, t * 1.6)), tilt: t < 0.6 ? Math.sin(10 * Math.PI * t) * 0.15 : 0 }),
  walk: (t) => ({ along: t, lift: Math.abs(Math.sin(2 * Math.PI * t)) * 0.08, tilt: Math.sin(2 * Math.PI * t) * 0.15 }),
  glide: (t) => ({ along: smooth(t) }),
};

function restingPose(piece: Piece, square: number, size: number): Pose {
  const aside = (salt: number): number => (piece.shares ? (scatter(piece.id ?? 0, salt) - 0.5) * 0.5 : 0);
  const [x, y] = [(square % size) + 0.5 + aside(0), Math.floor(square / size) + 0.5 + aside(1)];
  return { piece, x, y, lift: 0, scale: 1, rotation: 0, alpha: 1 };
}

export function stillScene(crowd: readonly Placed[], size: number): Scene {
  const poses = crowd.map(({ piece, square }) => restingPose(piece, square, size));
  return { poses, lines: [], signs: [] };
}

/**
 * Returns the scene at `progress`, from 0 to 1. Points may lie off the board; `placesOf` brings them onto it. An animal
 * that is hiding is born without a sign, which would show a hunter where it is.
 */
export function sceneAt(
  { journeys, births }: Act,
  size: number,
  progress: number,
  isHiding: (piece: Piece) => boolean = () => false,
): Scene {
  const moved = between(0, MOVING_ENDS, progress);
  const eaten = between(EATING_BEGINS, 1, progress);
  const scene: Scene = { poses: journeys.map((journey) => travelling(journey, size, moved)), lines: [], signs: [] };
  if (eaten === 0) return scene;

  const show = (sign: Sign, { x, y }: Point, lift: number): void => {
    scene.signs.push({ sign, x, y, lift, scale: smooth(between(0, 0.3, eaten)), alpha: 1 - between(0.75, 1, eaten) });
  };
  const landed = scene.poses.map(({ x, y }) => ({ x, y }));
  for (const { piece, square } of births) {
    const pose = { ...restingPose(piece, square, size), scale: smooth(between(0.1, 0.8, eaten)) };
    scene.poses.push(pose);
    if (!isHiding(piece)) show('birth', pose, 0.3 + eaten * 0.5);
  }
  const gone = between(0.35, 1, eaten);
  journeys.forEach(({ fate, taken }, place) => {
    if (!fate) return;
    const victim = item(scene.poses, place);
    victim.alpha = 1 - gone * gone;
    if (!taken || taken.shot) victim.rotation = smooth(between(0, 0.5, eaten)) * Math.PI;
    if (!taken) {
      show('death', victim, 0.3 + eaten * 0.7);
      return;
    }
    const { across, shot } = taken;
    victim.scale = 1 - gone * 0.8;
    show('meal', victim, 0);
    scene.lines.push({ ...item(landed, taken.by), across, shot, strength: Math.min(1, 3 * (1 - eaten)) });
    if (shot) return;
    const taker = item(scene.poses, taken.by);
    const lunge = (arch(eaten) * 0.55) / Math.max(1, Math.abs(across.rows), Math.abs(across.cols));
    taker.x += across.cols * lunge;
    taker.y += across.rows * lunge;
    taker.scale += arch(eaten) * 0.3;
    victim.x -= across.cols * gone;
    victim.y -= across.rows * gone;
  });
  return scene;
}

function travelling({ piece, from, by, gait, found, lost }: Trip, size: number, moved: number): Pose {
  const pose = restingPose(piece, from, size);
  if (found) pose.alpha = moved;
  if (lost) pose.alpha = 1 - moved;
  const length = Math.hypot(by.rows, by.cols);
  if (length === 0) return pose;
  const { along, lift = 0, sway = 0, swell = 0, tilt = 0 } = GAITS[gait](moved, length);
  pose.x += by.cols * along + (sway * by.rows) / length;
  pose.y += by.rows * along - (sway * by.cols) / length;
  pose.lift = lift;
  pose.scale += swell;
  pose.rotation = tilt;
  return pose;
}
