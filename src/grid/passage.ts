import { type Barrier, Surroundings } from "./barriers.ts";
import { type Bounds, boundsBetween, squaresIn } from "./bounds.ts";
import { widen } from "./box-index.ts";
import {
  centreOf,
  cross,
  lengthBetween,
  liesOn,
  type Point,
  pointAlong,
  rounded,
  sideOf,
  squareAt,
  TICKS,
} from "./geometry.ts";
import { type Square, sameSquare, spacesBetween } from "./square.ts";

/** A step, good in both directions. */
export type Link = readonly [Square, Square];

/** The extra steps that lead through an open doorway which every line between two centres misses. */
export interface Passage {
  links: readonly Link[];
  thresholds: readonly Threshold[];
}

/** A square whose centre is in the wall. Its occupant stands at a point in the doorway instead, and its only steps are links. */
export interface Threshold {
  square: Square;
  stance: Point;
}

/** How many squares from a doorway's middle its passage may reach. */
export const PASSAGE_REACH = 2;

/** How far, in ticks, a walker may keep straight before turning: a doorway in a thick wall is a short tunnel. */
const APPROACHES = [0, 0.02, 0.25, 0.5, 0.75, 1].map((squares) => squares * TICKS);

/** The squares within so many of a doorway's middle. */
export function areaAround(doorway: Barrier, reach: number): Bounds {
  const home = squareAt(middleOf(doorway));
  return widen(boundsBetween(home, home), reach);
}

export function middleOf(doorway: Barrier): Point {
  return rounded(pointAlong(doorway, 0.5));
}

/** The point so many ticks straight out from a doorway's middle. The sign is that of `sideOf`. */
export function outFrom(doorway: Barrier, ticks: number): Point {
  const { from, to } = doorway;
  const middle = middleOf(doorway);
  const scale = ticks / lengthBetween(from, to);
  return rounded([middle[0] - (to[1] - from[1]) * scale, middle[1] + (to[0] - from[0]) * scale]);
}

/** What a doorway needs when ordinary steps lead through it, or when nothing does. */
export const NO_PASSAGE: Passage = { links: [], thresholds: [] };

/**
 * The shortest steps that could really be walked by way of the doorway's middle, so that none of them opens a way through
 * a wall. Undefined if there are none so near.
 */
export function passageThrough(
  doorway: Barrier,
  around: Surroundings,
  floorAllows: (from: Square, to: Square) => boolean,
): Passage | undefined {
  const middle = middleOf(doorway);
  const squares = [...squaresIn(areaAround(doorway, PASSAGE_REACH))];
  const side = (square: Square): number => Math.sign(sideOf(doorway.from, doorway.to, centreOf(square)));
  const onFloor = ([a, b]: Link): boolean => floorAllows(a, b) && floorAllows(b, a);
  const neighbours = (from: Square): Square[] => squares.filter((to) => areNeighbours(from, to) && onFloor([from, to]));
  const walkable = ([a, b]: Link): boolean => around.allowWalk(centreOf(a), centreOf(b));
  const spansDoor = (links: readonly Link[]): boolean =>
    [-1, 1].every((wanted) => links.some(([, to]) => side(to) === wanted));
  const linksFrom = (from: Square): Link[] => neighbours(from).map((to) => [from, to]);

  const beyond = squares.filter((square) => side(square) > 0);
  const steps: Link[] = [];
  for (const from of squares.filter((square) => side(square) < 0))
    for (const to of beyond) if (areNeighbours(from, to)) steps.push([from, to]);
  const shut = new Surroundings([...around.solid, doorway], () => false);
  if (steps.some((link) => passesThrough(link, doorway, shut) && onFloor(link) && walkable(link))) return NO_PASSAGE;
  const inDoorway = squares.filter((square) => liesOn(doorway, centreOf(square)));
  if (inDoorway.some((square) => spansDoor(linksFrom(square).filter(walkable)))) return NO_PASSAGE;

  const detour = (square: Square): number => walkFromMiddle(doorway, around, centreOf(square));
  const across = steps.filter(onFloor);
  const lengths = across.map(([a, b]) => detour(a) + detour(b));
  const shortest = Math.min(...lengths);
  if (shortest < Infinity)
    return { thresholds: [], links: across.filter((_, index) => (lengths[index] ?? Infinity) < shortest + 1) };

  const fromMiddle = (square: Square): number => lengthBetween(centreOf(square), middle);
  return squares
    .filter((square) => detour(square) === Infinity && !around.doorwayFrom(centreOf(square)))
    .sort((a, b) => fromMiddle(a) - fromMiddle(b))
    .map((square) => ({
      thresholds: [{ square, stance: middle }],
      links: linksFrom(square).filter(([, to]) => detour(to) < Infinity),
    }))
    .find(({ links }) => spansDoor(links));
}

export function joins(passages: readonly Passage[], a: Square, b: Square): boolean {
  const matches = (link: Link): boolean => [a, b].every((end) => link.some((square) => sameSquare(square, end)));
  return passages.some(({ links }) => links.some(matches));
}

/** Where the occupant of a square stands, if it is a threshold. */
export function stanceOn(passages: readonly Passage[], square: Square): Point | undefined {
  for (const { thresholds } of passages)
    for (const each of thresholds) if (sameSquare(each.square, square)) return each.stance;
  return undefined;
}

function areNeighbours(a: Square, b: Square): boolean {
  return spacesBetween({ at: a, size: 1 }, b) === 1;
}

/** Brushing a jamb counts only if the step goes by on the doorway's side of it. */
function passesThrough([a, b]: Link, doorway: Barrier, shut: Surroundings): boolean {
  const step = { from: centreOf(a), to: centreOf(b) };
  const jambs = [doorway.from, doorway.to];
  return cross(step, doorway) || jambs.some((jamb) => liesOn(step, jamb) && shut.divide(jamb, step.from, step.to));
}

/** The length of a walk from the doorway's middle to a point, or Infinity if walls are in the way. */
function walkFromMiddle(doorway: Barrier, around: Surroundings, goal: Point): number {
  const { from, to } = doorway;
  const middle = middleOf(doorway);
  if (around.solid.some((wall) => liesOn(wall, goal) || liesOn(wall, middle))) return Infinity;
  for (const approach of APPROACHES) {
    const turn = outFrom(doorway, approach * Math.sign(sideOf(from, to, goal)));
    if (around.allowWalk(middle, turn) && around.allowWalk(turn, goal)) return approach + lengthBetween(turn, goal);
  }
  return Infinity;
}
