import { type Bounds, boundsBetween } from "./bounds.ts";
import type { Square } from "./square.ts";

/**
 * Geometry is done in whole thousandths of a square, called ticks. Their products stay far below 2^53, so "touches"
 * and "crosses" are decided exactly.
 */
export const TICKS = 1000;

/** `[x, y]` from the map's top left corner: in ticks here, and in squares wherever a caller sees it. */
export type Point = readonly [number, number];

export interface Segment {
  from: Point;
  to: Point;
}

/** Adding zero turns a negative zero into a plain one. */
const whole = (value: number): number => Math.round(value) + 0;

export function rounded(point: Point): Point {
  return [whole(point[0]), whole(point[1])];
}

export function toTicks(point: Point): Point {
  return [whole(point[0] * TICKS), whole(point[1] * TICKS)];
}

export function toSquares(point: Point): Point {
  return [point[0] / TICKS, point[1] / TICKS];
}

export function centreOf([x, y]: Square): Point {
  return [(x + 0.5) * TICKS, (y + 0.5) * TICKS];
}

export function squareAt([x, y]: Point): Square {
  return [Math.floor(x / TICKS), Math.floor(y / TICKS)];
}

/** The ground that a box of squares covers, in ticks. */
export function groundOf({ left, top, right, bottom }: Bounds): Bounds {
  return { left: left * TICKS, top: top * TICKS, right: (right + 1) * TICKS, bottom: (bottom + 1) * TICKS };
}

/** In squares: the edge of a square on one of its `SIDES`. */
export function edgeOf([x, y]: Square, [dx, dy]: Square): Segment {
  const from: Point = [x + Math.max(dx, 0), y + Math.max(dy, 0)];
  return { from, to: [from[0] + Math.abs(dy), from[1] + Math.abs(dx)] };
}

export function boxAround({ from, to }: Segment): Bounds {
  return boundsBetween(from, to);
}

/** Orders points from left to right, then from top to bottom. */
export function byPlace(a: Point, b: Point): number {
  return a[0] - b[0] || a[1] - b[1];
}

/** The same segment, whichever way round it was drawn. */
export function ordered({ from, to }: Segment): Segment {
  return byPlace(from, to) <= 0 ? { from, to } : { from: to, to: from };
}

/** Positive on one side of the line from `from` to `to`, negative on the other, and zero on it. */
export function sideOf(from: Point, to: Point, point: Point): number {
  return (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
}

/** Where a point lies along a segment: 0 level with its start, 1 level with its end. */
export function shareAlong({ from, to }: Segment, point: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  return (dx * (point[0] - from[0]) + dy * (point[1] - from[1])) / (dx * dx + dy * dy);
}

export function pointAlong({ from, to }: Segment, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function lengthBetween(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/** How far a point is from the endless line through a segment. */
export function offsetFrom({ from, to }: Segment, point: Point): number {
  return Math.abs(sideOf(from, to, point)) / lengthBetween(from, to);
}

export function distanceFrom(segment: Segment, point: Point): number {
  return lengthBetween(point, pointAlong(segment, Math.min(Math.max(shareAlong(segment, point), 0), 1)));
}

export function liesOn(segment: Segment, point: Point): boolean {
  if (sideOf(segment.from, segment.to, point) !== 0) return false;
  const share = shareAlong(segment, point);
  return share >= 0 && share <= 1;
}

/** Whether each passes from one side of the other to its far side. */
export function cross(a: Segment, b: Segment): boolean {
  return (
    sideOf(a.from, a.to, b.from) * sideOf(a.from, a.to, b.to) < 0 &&
    sideOf(b.from, b.to, a.from) * sideOf(b.from, b.to, a.to) < 0
  );
}

/** The shares of the way along a segment at which it enters and leaves a box, if it touches the box at all. */
export function spanInside({ from, to }: Segment, box: Bounds): [number, number] | undefined {
  const across = spanBetween(from[0], to[0], box.left, box.right);
  const down = spanBetween(from[1], to[1], box.top, box.bottom);
  const enters = Math.max(0, across[0], down[0]);
  const leaves = Math.min(1, across[1], down[1]);
  return enters <= leaves ? [enters, leaves] : undefined;
}

function spanBetween(from: number, to: number, low: number, high: number): [number, number] {
  if (from === to) return from >= low && from <= high ? [0, 1] : [1, 0];
  const [first, second] = from < to ? [low, high] : [high, low];
  return [(first - from) / (to - from), (second - from) / (to - from)];
}

/** The squares inside `limits` that a segment touches, if only at a corner. */
export function squaresTouched(segment: Segment, limits: Bounds): Square[] {
  const squares: Square[] = [];
  const box = boxAround(segment);
  const lastRow = Math.min(Math.floor(box.bottom / TICKS), limits.bottom);
  for (let y = Math.max(Math.ceil(box.top / TICKS) - 1, limits.top); y <= lastRow; y++) {
    const span = spanInside(segment, groundOf({ left: limits.left, top: y, right: limits.right, bottom: y }));
    if (!span) continue;
    const { left, right } = boundsBetween(pointAlong(segment, span[0]), pointAlong(segment, span[1]));
    const lastColumn = Math.min(Math.round(right / TICKS), limits.right);
    for (let x = Math.max(Math.round(left / TICKS) - 1, limits.left); x <= lastColumn; x++) {
      if (spanInside(segment, groundOf({ left: x, top: y, right: x, bottom: y }))) squares.push([x, y]);
    }
  }
  return squares;
}

export function commonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonDivisor(b, a % b);
}
