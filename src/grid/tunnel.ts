import type { Barrier, Surroundings } from "./barriers.ts";
import { centreOf, lengthBetween, liesOn, type Point, sideOf, squareAt, TICKS } from "./geometry.ts";
import { type Link, middleOf, NO_PASSAGE, outFrom, type Passage } from "./passage.ts";
import { type Square, sameSquare } from "./square.ts";

/** How many squares from a doorway's middle a tunnel may come out. */
export const TUNNEL_REACH = 6;

const STRIDE = TICKS / 4;

/** The way through a doorway in a wall so thick that several squares in a row have their centres inside it. */
export function tunnelThrough(
  doorway: Barrier,
  around: Surroundings,
  floorAllows: (from: Square, to: Square) => boolean,
): Passage {
  const middle = middleOf(doorway);
  const axes = [-1, 1].map((side) => ({ side, points: axisOf(doorway, around, side) }));
  const axis = axes.flatMap(({ points }) => points);
  const isFree = (square: Square): boolean => {
    const centre = centreOf(square);
    return !around.solid.some((wall) => liesOn(wall, centre)) && axis.some((point) => around.allowWalk(point, centre));
  };
  const links: Link[] = [];
  for (const { side, points } of axes) {
    const squares = points.map(squareAt);
    const exit = squares.findIndex(
      (square) => Math.sign(sideOf(doorway.from, doorway.to, centreOf(square))) === side && isFree(square),
    );
    if (exit < 0) return NO_PASSAGE;
    let from = squareAt(middle);
    for (const to of squares.slice(0, exit + 1)) {
      if (!sameSquare(from, to)) links.push([from, to]);
      from = to;
    }
  }
  if (!links.every(([a, b]) => floorAllows(a, b) && floorAllows(b, a))) return NO_PASSAGE;
  const nearest = (goal: Point): Point =>
    axis.reduce((best, point) => (lengthBetween(point, goal) < lengthBetween(best, goal) ? point : best));
  const walled = [squareAt(middle), ...links.map(([, to]) => to)].filter((square) => !isFree(square));
  return { links, thresholds: walled.map((square) => ({ square, stance: nearest(centreOf(square)) })) };
}

/** Points straight out from the doorway's middle on one side, as far as can be walked. */
function axisOf(doorway: Barrier, around: Surroundings, side: number): Point[] {
  const points: Point[] = [];
  for (let out = 0; out <= TUNNEL_REACH * TICKS; out += STRIDE) {
    const point = outFrom(doorway, side * out);
    if (out > 0 && !around.allowWalk(middleOf(doorway), point)) break;
    points.push(point);
  }
  return points;
}
