import type { Footprint, Square } from "./square.ts";

/** A box, edges included. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The box with these opposite corners, in either order. */
export function boundsBetween(a: Square, b: Square): Bounds {
  return {
    left: Math.min(a[0], b[0]),
    top: Math.min(a[1], b[1]),
    right: Math.max(a[0], b[0]),
    bottom: Math.max(a[1], b[1]),
  };
}

export function boundsOf({ at, size }: Footprint): Bounds {
  return { left: at[0], top: at[1], right: at[0] + size - 1, bottom: at[1] + size - 1 };
}

export function boundsMeet(a: Bounds, b: Bounds): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** What two boxes share. It is inside out, and so holds no square, when they do not meet. */
export function sharedBounds(a: Bounds, b: Bounds): Bounds {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** The box round both. */
export function enclosing(a: Bounds, b: Bounds): Bounds {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** Row by row. */
export function* squaresIn({ left, top, right, bottom }: Bounds): Generator<Square> {
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) yield [x, y];
}
