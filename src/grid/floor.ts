import type { Bounds } from "./bounds.ts";
import { type Door, type IsOpen, squareDoor } from "./door.ts";
import { MARKS, type MapPlan, rowsOf } from "./plan.ts";
import type { Rectangle } from "./region.ts";
import type { Footprint, Square } from "./square.ts";

const [ROCK, DOOR] = [MARKS.rock.charCodeAt(0), MARKS.door.charCodeAt(0)];
const ROCK_RUNS = new RegExp(`${MARKS.rock}+`, "g");

/** The part of a map that is made of whole squares: its size, its rock, and the doors that fill a square. */
export class Floor {
  readonly width: number;
  readonly height: number;
  readonly bounds: Bounds;
  readonly hasDoors: boolean;
  readonly hasSolids: boolean;
  /** Read in place, so that a change to a large map builds nothing. Empty when there is no grid. */
  readonly rows: readonly string[];
  /** Those that have been asked for, by their place in the grid. */
  readonly #doors = new Map<number, Door>();

  constructor({ grid = "", width = 0, height = 0 }: MapPlan) {
    this.rows = rowsOf(grid);
    this.width = this.rows[0]?.length ?? width;
    this.height = this.rows.length || height;
    this.bounds = { left: 0, top: 0, right: this.width - 1, bottom: this.height - 1 };
    this.hasDoors = grid.includes(MARKS.door);
    this.hasSolids = this.hasDoors || grid.includes(MARKS.rock);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  isRock(x: number, y: number): boolean {
    return this.#markAt(x, y) === ROCK;
  }

  /** The rock within a box, as a run for each stretch of a row. */
  rockIn({ left, top, right, bottom }: Bounds): Rectangle[] {
    const runs: Rectangle[] = [];
    for (let y = top; y <= bottom && this.hasSolids; y++) {
      for (const { index, 0: run } of this.rows[y]?.slice(left, right + 1).matchAll(ROCK_RUNS) ?? [])
        runs.push({ from: [left + index, y], to: [left + index + run.length - 1, y] });
    }
    return runs;
  }

  doorAt(x: number, y: number): Door | undefined {
    if (this.#markAt(x, y) !== DOOR) return undefined;
    const door = this.#doors.get(y * this.width + x) ?? squareDoor([x, y]);
    this.#doors.set(y * this.width + x, door);
    return door;
  }

  /** Row by row. */
  *doors(): Generator<Door> {
    for (const [y, row] of this.rows.entries()) {
      for (let x = row.indexOf(MARKS.door); x >= 0; x = row.indexOf(MARKS.door, x + 1)) {
        const door = this.doorAt(x, y);
        if (door) yield door;
      }
    }
  }

  isSolid(x: number, y: number, isOpen: IsOpen): boolean {
    const mark = this.#markAt(x, y);
    if (mark !== DOOR) return mark === ROCK;
    const door = this.doorAt(x, y);
    return door !== undefined && !isOpen(door);
  }

  fits({ at: [left, top], size }: Footprint, isOpen: IsOpen): boolean {
    if (!this.contains(left, top) || !this.contains(left + size - 1, top + size - 1)) return false;
    for (let y = top; y < top + size; y++) {
      for (let x = left; x < left + size; x++) if (this.isSolid(x, y, isOpen)) return false;
    }
    return true;
  }

  /** A diagonal step needs room on both sides of it too. */
  allowsStep({ at, size }: Footprint, to: Square, isOpen: IsOpen): boolean {
    if (!this.fits({ at: to, size }, isOpen)) return false;
    if (at[0] === to[0] || at[1] === to[1]) return true;
    return this.fits({ at: [at[0], to[1]], size }, isOpen) && this.fits({ at: [to[0], at[1]], size }, isOpen);
  }

  #markAt(x: number, y: number): number | undefined {
    return this.hasSolids && this.contains(x, y) ? this.rows[y]?.charCodeAt(x) : undefined;
  }
}
