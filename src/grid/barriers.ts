import type { Bounds } from "./bounds.ts";
import type { Door, IsOpen } from "./door.ts";
import { byPlace, cross, liesOn, type Point, type Segment, shareAlong, sideOf } from "./geometry.ts";
import { sameSquare } from "./square.ts";
import type { WallKind } from "./walls.ts";

/** One segment of a wall, door, window or outline, in ticks. */
export interface Barrier extends Segment {
  kind: WallKind;
  door: Door | undefined;
}

export function stopsSteps({ kind, door }: Barrier, isOpen: IsOpen): boolean {
  return door ? !isOpen(door) : kind !== "object";
}

export function stopsLines({ kind, door }: Barrier, isOpen: IsOpen): boolean {
  return door ? !isOpen(door) : kind === "wall";
}

/** The barriers around some place, with each door taken as it now stands. */
export class Surroundings {
  readonly solid: readonly Barrier[];
  readonly doorways: readonly Barrier[];

  constructor(barriers: readonly Barrier[], isOpen: IsOpen, stops = stopsSteps) {
    this.solid = barriers.filter((barrier) => stops(barrier, isOpen));
    this.doorways = barriers.filter(({ door }) => door && isOpen(door));
  }

  /** Whether a straight walk neither crosses nor touches anything, except that it may brush an open door's jamb. */
  allowWalk(from: Point, to: Point): boolean {
    const walk = { from, to };
    for (const barrier of this.solid) {
      if (cross(walk, barrier)) return false;
      for (const point of [barrier.from, barrier.to, from, to]) {
        if (liesOn(walk, point) && liesOn(barrier, point) && !this.#allowBrush(point, walk)) return false;
      }
    }
    return true;
  }

  /** Whether nothing runs into or through a box. */
  leaveWhole({ left, top, right, bottom }: Bounds): boolean {
    const inside = ([x, y]: Point): boolean => x > left && x < right && y > top && y < bottom;
    return (
      !this.solid.some(({ from, to }) => inside(from) || inside(to)) &&
      [left, right].every((x) => this.allowWalk([x, top], [x, bottom])) &&
      [top, bottom].every((y) => this.allowWalk([left, y], [right, y]))
    );
  }

  /** Whether either end of a line is a jamb whose own walls stand between its doorway and the other end. */
  screen(a: Point, b: Point): boolean {
    const screened = (end: Point, other: Point): boolean => {
      const inside = this.doorwayFrom(end);
      return inside !== undefined && this.divide(end, inside, other);
    };
    return screened(a, b) || screened(b, a);
  }

  /**
   * A point in the open doorway that has a jamb here. Whoever stands on a jamb counts as just inside that doorway, so
   * that the other walls which meet there still hold.
   */
  doorwayFrom(jamb: Point): Point | undefined {
    // The choice must not depend on the order in which the index found them.
    return this.doorways
      .filter(({ from, to }) => sameSquare(from, jamb) || sameSquare(to, jamb))
      .map(({ from, to }) => (sameSquare(from, jamb) ? to : from))
      .sort(byPlace)[0];
  }

  /** Whether the walls that meet at `joint` leave no way round it between the directions of `a` and `b`. */
  divide(joint: Point, a: Point, b: Point): boolean {
    const ends = this.solid
      .filter((barrier) => liesOn(barrier, joint))
      .flatMap(({ from, to }) => [from, to])
      .filter((end) => !sameSquare(end, joint));
    if (ends.some((end) => sameWay(joint, a, end) || sameWay(joint, b, end))) return true;
    if (sameWay(joint, a, b)) return false;
    const [first, last] = sideOf(joint, a, b) >= 0 ? [a, b] : [b, a];
    const between = ends.filter((end) => sideOf(joint, first, end) > 0 && sideOf(joint, last, end) < 0);
    return between.length > 0 && between.length < ends.length;
  }

  #allowBrush(joint: Point, { from, to }: Segment): boolean {
    const inside = this.doorwayFrom(joint);
    if (!inside) return false;
    return !this.divide(joint, sameSquare(joint, from) ? inside : from, sameSquare(joint, to) ? inside : to);
  }
}

function sameWay(from: Point, to: Point, point: Point): boolean {
  return sideOf(from, to, point) === 0 && shareAlong({ from, to }, point) > 0;
}
