import { type Bounds, sharedBounds } from "./bounds.ts";
import type { Square } from "./square.ts";

/** The squares along a side of a chunk. */
export const CHUNK_SIDE = 16;

/**
 * A set of a map's squares as plain JSON. Each chunk that holds any is a string of 16 rows, four hexadecimal digits to
 * a row, under a key such as "2,0". Two chunks hold the same squares exactly when their strings are equal.
 */
export type SquareSet = Readonly<Record<string, string>>;

const ROW_DIGITS = CHUNK_SIDE / 4;
const EMPTY_CHUNK = "0".repeat(CHUNK_SIDE * ROW_DIGITS);

export function setHas(set: SquareSet, [x, y]: Square): boolean {
  const chunk = set[keyOf(x, y)];
  return chunk !== undefined && ((rowOf(chunk, y % CHUNK_SIDE) >> (x % CHUNK_SIDE)) & 1) === 1;
}

/**
 * Only the chunks that adding `more` would change, as they would then be. Assigning them to the set extends it at a cost
 * that does not grow with the set.
 */
export function chunksAdding(set: SquareSet, more: SquareSet): SquareSet {
  const changed: Record<string, string> = {};
  for (const key in more) {
    const old = set[key] ?? EMPTY_CHUNK;
    const added = more[key] ?? EMPTY_CHUNK;
    if (!chunkHolds(old, added)) changed[key] = chunkOf((y) => rowOf(old, y) | rowOf(added, y));
  }
  return changed;
}

export function setOf(squares: Iterable<Square>): SquareSet {
  const touched = new Map<number, { key: string; rows: number[] }>();
  for (const [x, y] of squares) {
    const place = Math.floor(y / CHUNK_SIDE) * 1024 + Math.floor(x / CHUNK_SIDE);
    let chunk = touched.get(place);
    if (!chunk) {
      chunk = { key: keyOf(x, y), rows: new Array<number>(CHUNK_SIDE).fill(0) };
      touched.set(place, chunk);
    }
    chunk.rows[y % CHUNK_SIDE] = (chunk.rows[y % CHUNK_SIDE] ?? 0) | (1 << (x % CHUNK_SIDE));
  }
  const set: Record<string, string> = {};
  for (const { key, rows } of touched.values()) set[key] = chunkOf((y) => rows[y] ?? 0);
  return set;
}

export function setUnion(a: SquareSet, b: SquareSet): SquareSet {
  return combine(a, b, (one, other) => one | other);
}

/** The squares of `a` that are not in `b`. */
export function setDifference(a: SquareSet, b: SquareSet): SquareSet {
  return combine(a, b, (one, other) => one & ~other);
}

/** In an order that depends on the squares alone. */
export function squaresInSet(set: SquareSet): Square[] {
  const squares: Square[] = [];
  for (const key of Object.keys(set).sort()) {
    const { left, top } = chunkBounds(key);
    for (let y = 0; y < CHUNK_SIDE; y++) {
      const row = rowOf(set[key] ?? EMPTY_CHUNK, y);
      for (let x = 0; row >> x; x++) if ((row >> x) & 1) squares.push([left + x, top + y]);
    }
  }
  return squares;
}

/** Boxes that cover the set exactly, with no square in two of them. */
export function boxesInSet(set: SquareSet): Bounds[] {
  const boxes: Bounds[] = [];
  for (const [key, chunk] of Object.entries(set)) {
    const { left, top } = chunkBounds(key);
    for (let y = 0; y < CHUNK_SIDE; y++) {
      const row = rowOf(chunk, y);
      const first = y;
      while (y + 1 < CHUNK_SIDE && rowOf(chunk, y + 1) === row) y++;
      for (let x = 0; row >> x; x++) {
        if (!((row >> x) & 1)) continue;
        const start = x;
        while ((row >> (x + 1)) & 1) x++;
        boxes.push({ left: left + start, top: top + first, right: left + x, bottom: top + y });
      }
    }
  }
  return boxes;
}

/** Every square of the boxes, at a cost that follows their rows and not their area. */
export function setOfBoxes(boxes: readonly Bounds[]): SquareSet {
  const touched = new Map<string, number[]>();
  for (const box of boxes) {
    for (const key of chunksMeeting(box)) {
      const { left, top, right, bottom } = sharedBounds(box, chunkBounds(key));
      const rows = touched.get(key) ?? [];
      touched.set(key, rows);
      const run = (2 ** (right - left + 1) - 1) << (left % CHUNK_SIDE);
      for (let y = top % CHUNK_SIDE; y <= bottom % CHUNK_SIDE; y++) rows[y] = (rows[y] ?? 0) | run;
    }
  }
  return Object.fromEntries([...touched].map(([key, rows]) => [key, chunkOf((y) => rows[y] ?? 0)]));
}

/** The keys of the chunks that a box meets. */
export function chunksMeeting({ left, top, right, bottom }: Bounds): string[] {
  const start = (place: number): number => Math.floor(place / CHUNK_SIDE) * CHUNK_SIDE;
  const keys: string[] = [];
  for (let y = start(top); y <= bottom; y += CHUNK_SIDE)
    for (let x = start(left); x <= right; x += CHUNK_SIDE) keys.push(keyOf(x, y));
  return keys;
}

/** The squares that the chunk with this key stands for. */
export function chunkBounds(key: string): Bounds {
  const [left = 0, top = 0] = key.split(",").map((part) => Number(part) * CHUNK_SIDE);
  return { left, top, right: left + CHUNK_SIDE - 1, bottom: top + CHUNK_SIDE - 1 };
}

function combine(a: SquareSet, b: SquareSet, mix: (one: number, other: number) => number): SquareSet {
  const result: Record<string, string> = {};
  for (const key of Object.keys({ ...a, ...b }).sort()) {
    const one = a[key] ?? EMPTY_CHUNK;
    const other = b[key] ?? EMPTY_CHUNK;
    const chunk = one === other ? (mix(1, 1) ? one : EMPTY_CHUNK) : chunkOf((y) => mix(rowOf(one, y), rowOf(other, y)));
    if (chunk !== EMPTY_CHUNK) result[key] = chunk;
  }
  return result;
}

function keyOf(x: number, y: number): string {
  return `${Math.floor(x / CHUNK_SIDE)},${Math.floor(y / CHUNK_SIDE)}`;
}

function chunkHolds(chunk: string, part: string): boolean {
  for (let y = 0; y < CHUNK_SIDE; y++) if (rowOf(part, y) & ~rowOf(chunk, y)) return false;
  return true;
}

/** Digit by digit, which makes no string: "0" to "9" are codes 48 to 57, and "a" is 97. */
function rowOf(chunk: string, y: number): number {
  let row = 0;
  for (let index = y * ROW_DIGITS; index < (y + 1) * ROW_DIGITS; index++) {
    const code = chunk.charCodeAt(index);
    row = row * 16 + (code < 97 ? code - 48 : code - 87);
  }
  return row;
}

function chunkOf(row: (y: number) => number): string {
  let chunk = "";
  for (let y = 0; y < CHUNK_SIDE; y++) chunk += row(y).toString(16).padStart(ROW_DIGITS, "0");
  return chunk;
}
