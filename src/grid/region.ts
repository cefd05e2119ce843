import { type Bounds, boundsBetween, boundsMeet, boundsOf, enclosing, sharedBounds, squaresIn } from "./bounds.ts";
import { Placed, widen } from "./box-index.ts";
import { distanceBetween, type Footprint, type Square, squaresOf } from "./square.ts";

export type { Bounds };

/** Two opposite corners, in either order. */
export interface Rectangle {
  from: Square;
  to: Square;
}

export type Cells = readonly (Square | Rectangle)[];

/** Up to this many boxes, looking at each is quicker than asking an index. */
const FEW = 16;

/** A set of squares, held as boxes that do not overlap, so that its cost follows its outline and not its area. */
export class Region {
  readonly bounds: Bounds | undefined;
  readonly boxes: readonly Bounds[];
  readonly #index: Placed<Bounds> | undefined;

  constructor(cells: Cells) {
    this.boxes = pack(cells);
    this.bounds = this.boxes.length > 0 ? this.boxes.reduce(enclosing) : undefined;
    this.#index = this.boxes.length > FEW ? new Placed(this.boxes, (box) => box) : undefined;
  }

  /** How many distinct squares it holds. */
  get size(): number {
    return this.boxes.reduce((sum, box) => sum + (box.right - box.left + 1) * (box.bottom - box.top + 1), 0);
  }

  has(square: Square): boolean {
    return this.touches({ at: square, size: 1 });
  }

  touches(footprint: Footprint): boolean {
    return this.#within(boundsOf(footprint)).length > 0;
  }

  overlaps(other: Region): boolean {
    if (other.boxes.length < this.boxes.length) return other.overlaps(this);
    return this.boxes.some((box) => other.#within(box).length > 0);
  }

  /** Squares as the crow flies, between the nearest centres. Infinity when the region is empty. */
  distanceTo(footprint: Footprint): number {
    const index = this.#index;
    const candidates = index ? squaresOf(footprint).flatMap((square) => index.nearest(square) ?? []) : this.boxes;
    const [x, y] = footprint.at;
    let least = Infinity;
    for (const { left, top, right, bottom } of candidates) {
      const nearest: Square = [Math.min(Math.max(x, left), right), Math.min(Math.max(y, top), bottom)];
      least = Math.min(least, distanceBetween(footprint, nearest));
    }
    return least;
  }

  /** Whether any of its squares within so many steps of the footprint passes the test. */
  someWithin(footprint: Footprint, spaces: number, test: (square: Square) => boolean): boolean {
    const reach = widen(boundsOf(footprint), Math.floor(spaces));
    for (const box of this.#within(reach)) {
      for (const square of squaresIn(sharedBounds(box, reach))) if (test(square)) return true;
    }
    return false;
  }

  #within(bounds: Bounds): readonly Bounds[] {
    return this.#index?.within(bounds) ?? this.boxes.filter((box) => boundsMeet(box, bounds));
  }
}

/** The same squares as few rectangles. The result depends on the set alone, not on how it was listed. */
export function cellsOf(squares: Cells): Cells {
  return pack(squares).map(({ left, top, right, bottom }) =>
    left === right && top === bottom ? [left, top] : { from: [left, top], to: [right, bottom] },
  );
}

/** Sweeps down through bands of rows that are alike. A run that matches the one above it extends that box. */
function pack(cells: Cells): Bounds[] {
  const starting = new Map<number, Bounds[]>();
  for (const cell of cells) {
    const box = "from" in cell ? boundsBetween(cell.from, cell.to) : boundsBetween(cell, cell);
    for (const row of [box.top, box.bottom + 1]) if (!starting.has(row)) starting.set(row, []);
    starting.get(box.top)?.push(box);
  }
  const rows = [...starting.keys()].sort((a, b) => a - b);
  const packed: Bounds[] = [];
  let active: Bounds[] = [];
  let above = new Map<number, Bounds>();
  for (const [band, top] of rows.entries()) {
    const bottom = (rows[band + 1] ?? top) - 1;
    active = active.filter((box) => box.bottom >= top).concat(starting.get(top) ?? []);
    active.sort((a, b) => a.left - b.left);
    const here = new Map<number, Bounds>();
    for (const run of runsOf(active, top, bottom)) {
      const earlier = above.get(run.left);
      const box = earlier?.right === run.right ? earlier : run;
      box.bottom = bottom;
      if (box === run) packed.push(run);
      here.set(box.left, box);
    }
    above = here;
  }
  return packed;
}

function runsOf(leftToRight: readonly Bounds[], top: number, bottom: number): Bounds[] {
  const runs: Bounds[] = [];
  for (const { left, right } of leftToRight) {
    const last = runs.at(-1);
    if (last && left <= last.right + 1) last.right = Math.max(last.right, right);
    else runs.push({ left, top, right, bottom });
  }
  return runs;
}
