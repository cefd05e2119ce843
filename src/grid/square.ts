/** `[x, y]`, counted from `[0, 0]` at the top left. */
export type Square = readonly [number, number];

/** A block of `size` by `size` squares, with `at` its top left one. */
export interface Footprint {
  at: Square;
  size: number;
}

/** The way to each square that shares a side with one. */
export const SIDES: readonly Square[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export function sameSquare(a: Square, b: Square): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function covers(footprint: Footprint, square: Square): boolean {
  return spacesBetween(footprint, square) === 0;
}

/** Row by row. */
export function squaresOf({ at, size }: Footprint): Square[] {
  const squares: Square[] = [];
  for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) squares.push([at[0] + x, at[1] + y]);
  return squares;
}

/** Steps from the nearest covered square. A diagonal counts as one. */
export function spacesBetween({ at, size }: Footprint, square: Square): number {
  return Math.max(gap(at[0], size, square[0]), gap(at[1], size, square[1]));
}

/** Squares as the crow flies, from the centre of the nearest covered square. */
export function distanceBetween({ at, size }: Footprint, square: Square): number {
  return Math.sqrt(gap(at[0], size, square[0]) ** 2 + gap(at[1], size, square[1]) ** 2);
}

function gap(start: number, size: number, position: number): number {
  return Math.max(start - position, position - (start + size - 1), 0);
}
