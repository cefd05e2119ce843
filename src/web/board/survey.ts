import { type Bounds, boundsBetween, sharedBounds } from "../../grid/bounds.ts";
import { Placed } from "../../grid/box-index.ts";
import { boxAround, type Segment } from "../../grid/geometry.ts";
import { squaresInSet } from "../../grid/square-set.ts";
import type { Ground } from "./drawing.ts";

export const FOG = 0;
export const FLOOR = 1;
export const ROCK = 2;

/** A ground, laid out so that any part of it can be looked up without the rest. */
export class Survey {
  readonly bounds: Bounds;
  /** The box round the floor that shows, with its walls. */
  readonly shown: Bounds;
  readonly hasFog: boolean;
  readonly inked: boolean;
  readonly lines: Readonly<Record<"walls" | "windows" | "objects", Placed<Segment>>>;
  readonly #squares: Uint8Array;

  constructor({ width, height, seen, rock, walls, windows, objects, inked = false }: Ground) {
    this.bounds = { left: 0, top: 0, right: width - 1, bottom: height - 1 };
    this.inked = inked;
    this.hasFog = seen !== undefined;
    this.#squares = new Uint8Array(width * height).fill(seen ? FOG : FLOOR);
    for (const [x, y] of squaresInSet(seen ?? {})) this.#squares[y * width + x] = FLOOR;
    this.shown = seen ? this.shownIn(this.bounds) : this.bounds;
    for (const cell of rock) {
      const box = "from" in cell ? boundsBetween(cell.from, cell.to) : boundsBetween(cell, cell);
      const { left, top, right, bottom } = sharedBounds(box, this.bounds);
      for (let y = top; y <= bottom; y++) this.#squares.fill(ROCK, y * width + left, y * width + right + 1);
    }
    const placed = (segments: readonly Segment[]): Placed<Segment> => new Placed(segments, boxAround);
    this.lines = { walls: placed(walls), windows: placed(windows), objects: placed(objects) };
  }

  /** The box round what is not fog within another. With nothing there, it is that other. */
  shownIn(box: Bounds): Bounds {
    const shown = { left: box.right, top: box.bottom, right: -1, bottom: -1 };
    for (let y = box.top; y <= box.bottom; y++) {
      for (let x = box.left; x <= box.right; x++) {
        if (this.at(x, y) === FOG) continue;
        shown.left = Math.min(shown.left, x);
        shown.top = Math.min(shown.top, y);
        shown.right = Math.max(shown.right, x);
        shown.bottom = y;
      }
    }
    return shown.right < 0 ? box : shown;
  }

  /** The stretches of each row of a box that are of one kind. */
  *runsOf(kind: number, { left, top, right, bottom }: Bounds): Generator<Bounds> {
    for (let y = top; y <= bottom; y++) {
      const row = this.#squares.subarray(y * (this.bounds.right + 1)).subarray(0, right + 1);
      for (let start = row.indexOf(kind, left); start >= 0; ) {
        let end = start;
        while (row[end + 1] === kind) end++;
        yield { left: start, top: y, right: end, bottom: y };
        start = row.indexOf(kind, end + 1);
      }
    }
  }

  /** Off the map, all is fog. */
  at(x: number, y: number): number {
    const { right, bottom } = this.bounds;
    return x < 0 || y < 0 || x > right || y > bottom ? FOG : (this.#squares[y * (right + 1) + x] ?? FOG);
  }
}

const surveys = new WeakMap<Ground, Survey>();

export function surveyOf(ground: Ground): Survey {
  const survey = surveys.get(ground) ?? new Survey(ground);
  surveys.set(ground, survey);
  return survey;
}
