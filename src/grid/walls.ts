import type { Bounds } from "./bounds.ts";
import { type Point, type Segment, toSquares, toTicks } from "./geometry.ts";
import { sameSquare } from "./square.ts";

export const MAX_SEGMENTS = 50_000;
export const TOO_MANY_SEGMENTS = "a map of more than 50,000 wall segments";

/** Walls may stray off the map, but not so far that arithmetic on them stops being exact. */
const MAX_COORDINATE = 1000;

const KINDS = ["wall", "door", "window", "object"] as const;
const FLAGS = ["open", "locked", "secret"] as const;
const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)`;
const POINT = new RegExp(`^${NUMBER},${NUMBER}$`);
/** Nearly every line was written by a program, and needs no tidying. */
const UNTIDY = /[^a-z\d., ]|^ | $|[ ,] | ,/;
/** Besides a point for each segment, a line has its kind, its first point and its flags. One more is too many. */
const MOST_OTHER_WORDS = FLAGS.length + 3;

/** A window stops steps but not lines. An object is an outline that stops nothing. */
export type WallKind = (typeof KINDS)[number];

/** One line of the text: a polyline, in squares. The flags are for doors, and each segment of one is a door. */
export interface Wall {
  kind: WallKind;
  points: readonly Point[];
  open?: boolean;
  locked?: boolean;
  secret?: boolean;
}

export function formatWall(wall: Wall): string {
  const words: string[] = [wall.kind];
  for (const point of wall.points) words.push(toSquares(toTicks(point)).join(","));
  for (const flag of FLAGS) if (wall[flag]) words.push(flag);
  return words.join(" ");
}

export function formatWalls(walls: readonly Wall[]): string {
  return walls.map((wall) => `${formatWall(wall)}\n`).join("");
}

/** In squares. */
export function boxOfWall({ points }: Wall): Bounds {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const point of points) {
    box.left = Math.min(box.left, point[0]);
    box.top = Math.min(box.top, point[1]);
    box.right = Math.max(box.right, point[0]);
    box.bottom = Math.max(box.bottom, point[1]);
  }
  return box;
}

/** In ticks, without those of no length. */
export function segmentsOf({ points }: Wall): Segment[] {
  const segments: Segment[] = [];
  let from: Point | undefined;
  for (const point of points) {
    const to = toTicks(point);
    if (from && !sameSquare(from, to)) segments.push({ from, to });
    from = to;
  }
  return segments;
}

/** Joins segments, in ticks, into a polyline for as long as each starts where the last one ended. */
export function polylinesOf(segments: readonly Segment[]): Point[][] {
  const lines: Point[][] = [];
  for (const [index, { from, to }] of segments.entries()) {
    const previous = segments[index - 1];
    if (previous && sameSquare(previous.to, from)) lines.at(-1)?.push(toSquares(to));
    else lines.push([toSquares(from), toSquares(to)]);
  }
  return lines;
}

/** The wall on one line of text, what is wrong with it, or nothing if it is blank. It is kept to a thousandth of a square. */
export function readWall(line: string): Wall | string | undefined {
  const tidy = UNTIDY.test(line) ? line.trim().toLowerCase().replace(/\s+/g, " ").replace(/ ?, ?/g, ",") : line;
  const words = tidy.split(" ", MAX_SEGMENTS + MOST_OTHER_WORDS);
  if (words.length === MAX_SEGMENTS + MOST_OTHER_WORDS) return TOO_MANY_SEGMENTS;
  const first = words.shift();
  if (!first) return undefined;
  const kind = KINDS.find((known) => known === first);
  if (!kind) return `a line starts with wall, door, window or object, not ${quoted(first)}`;
  const points: Point[] = [];
  const wall: Wall = { kind, points };
  for (const word of words) {
    if (POINT.test(word)) {
      const x = Number.parseFloat(word);
      const y = Number.parseFloat(word.slice(word.indexOf(",") + 1));
      if (Math.abs(x) > MAX_COORDINATE || Math.abs(y) > MAX_COORDINATE) return `${quoted(word)} is far off the map`;
      points.push(toSquares(toTicks([x, y])));
      continue;
    }
    const flag = FLAGS.find((known) => known === word);
    if (!flag)
      return `${quoted(word)} is not a point such as 3,4.5${kind === "door" ? ", nor open, locked or secret" : ""}`;
    if (kind !== "door") return `only a door can be ${flag}`;
    wall[flag] = true;
  }
  const start = points[0];
  if (!start || points.every((point) => sameSquare(point, start))) return `this ${kind} needs two different points`;
  return wall;
}

function quoted(word: string): string {
  return JSON.stringify(word.length > 30 ? `${word.slice(0, 30)}…` : word);
}
