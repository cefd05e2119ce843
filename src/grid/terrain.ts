import { type BarrierIndex, barrierIndexOf } from "./barrier-index.ts";
import { type Barrier, Surroundings, stopsLines, stopsSteps } from "./barriers.ts";
import { type Bounds, boundsBetween, boundsOf } from "./bounds.ts";
import { widen } from "./box-index.ts";
import type { Door, IsOpen } from "./door.ts";
import { Floor } from "./floor.ts";
import { centreOf, distanceFrom, groundOf, spanInside } from "./geometry.ts";
import { joins, PASSAGE_REACH, type Passage, stanceOn } from "./passage.ts";
import { Passages } from "./passages.ts";
import type { MapPlan } from "./plan.ts";
import { Ray } from "./ray.ts";
import { covers, type Footprint, type Square, sameSquare, squaresOf } from "./square.ts";
import { TUNNEL_REACH } from "./tunnel.ts";
import { parseWalls } from "./wall-text.ts";

export type { Door, IsOpen };

/** A map, indexed for walking and looking. It never changes: callers say which doors are open. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly feetPerSquare: number;
  readonly plan: MapPlan;
  readonly floor: Floor;
  readonly #barriers: BarrierIndex;
  readonly #passages: Passages;
  #doors: readonly Door[] | undefined;

  /** The plan must be free of `planFaults`. */
  constructor(plan: MapPlan) {
    this.floor = new Floor(plan);
    this.width = this.floor.width;
    this.height = this.floor.height;
    this.feetPerSquare = plan.feetPerSquare;
    this.plan = plan;
    this.#barriers = barrierIndexOf(parseWalls(plan.walls ?? ""), this.floor.bounds);
    this.#passages = new Passages(this.floor, this.#barriers.doorwaysByArea, (squares) => this.barriersIn(squares));
  }

  get doors(): readonly Door[] {
    this.#doors ??= [...this.floor.doors(), ...this.#barriers.doorways.flatMap(({ door }) => door ?? [])];
    return this.#doors;
  }

  contains([x, y]: Square): boolean {
    return this.floor.contains(x, y);
  }

  isRock([x, y]: Square): boolean {
    return this.floor.isRock(x, y);
  }

  /** Whether every square is on the map, and none is rock or filled by a closed door. */
  fits(footprint: Footprint, isOpen: IsOpen): boolean {
    return this.floor.fits(footprint, isOpen);
  }

  /** Whether the footprint can move its top left square to the neighbouring square `to`. */
  canStep(footprint: Footprint, to: Square, isOpen: IsOpen): boolean {
    const { at, size } = footprint;
    if (!this.floor.allowsStep(footprint, to, isOpen)) return false;
    const swept = boundsBetween(at, to);
    swept.right += size - 1;
    swept.bottom += size - 1;
    const { around, passages } = this.surroundings(swept, isOpen, stopsSteps);
    if (around.solid.length === 0 && passages.length === 0) return true;
    if (size === 1) {
      if (joins(passages, at, to)) return true;
      return !stanceOn(passages, at) && !stanceOn(passages, to) && around.allowWalk(centreOf(at), centreOf(to));
    }
    const moved = ([x, y]: Square): Square => [x + to[0] - at[0], y + to[1] - at[1]];
    return (
      squaresOf(footprint).every((square) => around.allowWalk(centreOf(square), centreOf(moved(square)))) &&
      around.leaveWhole(centresOf({ at: to, size }))
    );
  }

  /** Whether nothing solid lies between two centres on the map. The same in both directions. */
  clearLine(a: Square, b: Square, isOpen: IsOpen): boolean {
    if (!this.contains(a) || !this.contains(b)) return false;
    if (sameSquare(a, b)) return true;
    const { around, passages } = this.surroundings(boundsBetween(a, b), isOpen, stopsLines);
    // Whoever can step through a doorway can see where they are going.
    if (joins(passages, a, b)) return true;
    const ray = new Ray(a, b[0] - a[0], b[1] - a[1], 1);
    if (this.floor.hasSolids) ray.meetSquares((x, y) => this.floor.isSolid(x, y, isOpen));
    const from = stanceOn(passages, a);
    const to = stanceOn(passages, b);
    if (from || to) return ray.reach === 1 && around.allowWalk(from ?? centreOf(a), to ?? centreOf(b));
    for (const barrier of around.solid) ray.meetSegment(barrier);
    return ray.reach === 1 && !around.screen(centreOf(a), centreOf(b));
  }

  /** The doors that touch a square, the nearest to its centre first. */
  doorsAt(square: Square): Door[] {
    const place = boundsBetween(square, square);
    const centre = centreOf(square);
    const segments = this.barriersIn(place)
      .filter((barrier) => barrier.door && spanInside(barrier, groundOf(place)))
      .sort((a, b) => distanceFrom(a, centre) - distanceFrom(b, centre))
      .flatMap(({ door }) => door ?? []);
    const filling = this.floor.doorAt(square[0], square[1]);
    return filling ? [filling, ...segments] : segments;
  }

  /** Whether closing the door would close it on the footprint. */
  standsInDoorway(footprint: Footprint, door: Door): boolean {
    if (!door.segment) return door.squares.some((square) => covers(footprint, square));
    const doorway = this.barriersIn(widen(boundsOf(footprint), TUNNEL_REACH)).find((near) => near.door === door);
    if (!doorway) return false;
    if (spanInside(doorway, centresOf(footprint))) return true;
    const { thresholds } = this.#passages.through(doorway, (other) => other === door);
    return thresholds.some(({ square }) => covers(footprint, square));
  }

  /** The segments, in ticks, that may meet a box of squares. */
  barriersIn(squares: Bounds): Barrier[] {
    return this.#barriers.within(groundOf(squares));
  }

  /** Everything that can bear on a step or a line within a box of squares. */
  surroundings(
    squares: Bounds,
    isOpen: IsOpen,
    stops: typeof stopsSteps,
  ): { around: Surroundings; passages: Passage[] } {
    const passages = this.#passages.near(squares, isOpen);
    // Someone on a threshold may stand outside their own square.
    const area = passages.length > 0 ? widen(squares, PASSAGE_REACH) : squares;
    return { around: new Surroundings(this.barriersIn(area), isOpen, stops), passages };
  }
}

/** The box, in ticks, that has the centres of a footprint's corner squares for its corners. */
function centresOf({ at, size }: Footprint): Bounds {
  return boundsBetween(centreOf(at), centreOf([at[0] + size - 1, at[1] + size - 1]));
}
