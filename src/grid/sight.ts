import { type Surroundings, stopsLines } from "./barriers.ts";
import { type Bounds, boundsBetween, boundsMeet, boundsOf, sharedBounds, squaresIn } from "./bounds.ts";
import { widen } from "./box-index.ts";
import type { IsOpen } from "./door.ts";
import { type Fan, fanOf } from "./fan.ts";
import type { Floor } from "./floor.ts";
import { centreOf, type Point, type Segment, squareAt } from "./geometry.ts";
import { Marks } from "./marks.ts";
import type { Passage } from "./passage.ts";
import { Ray } from "./ray.ts";
import { type Footprint, SIDES, type Square, sameSquare, spacesBetween, squaresOf } from "./square.ts";
import type { Terrain } from "./terrain.ts";

/**
 * What a look clears of fog. Rock is never among it, since a secret door would then show as a gap in the rock: it is known
 * by its face alone. A door that fills a square is seen with the floor before it, however sharp the angle.
 */
export function squaresShown(terrain: Terrain, footprint: Footprint, range: number, isOpen: IsOpen): Square[] {
  const { floor } = terrain;
  const inSight = squaresInSight(terrain, footprint, range, isOpen);
  if (!floor.hasSolids) return inSight;
  const shown = inSight.filter((square) => !terrain.isRock(square));
  for (const square of floor.hasDoors ? inSight : []) {
    if (floor.isSolid(square[0], square[1], isOpen)) continue;
    for (const side of SIDES) {
      const next: Square = [square[0] + side[0], square[1] + side[1]];
      const door = floor.doorAt(next[0], next[1]);
      if (door && spacesBetween(footprint, next) <= range && terrain.clearLine(square, next, isOpen)) shown.push(next);
    }
  }
  return shown;
}

/**
 * The squares within `range` steps that have a clear line from some square of the footprint, row by row. The rock or
 * door that ends a line is among them. The cost depends on what is in range, and not on the rest of the map.
 */
export function squaresInSight(terrain: Terrain, footprint: Footprint, range: number, isOpen: IsOpen): Square[] {
  const radius = Math.min(Math.floor(range), Math.max(terrain.width, terrain.height));
  const view = sharedBounds(widen(boundsOf(footprint), radius), terrain.floor.bounds);
  const { around, passages } = terrain.surroundings(view, isOpen, stopsLines);
  const awkward = awkwardSquares(around, passages);
  const seen = new Marks(view);
  for (const eye of squaresOf(footprint).filter((square) => terrain.contains(square))) {
    const reach = sharedBounds(widen(boundsBetween(eye, eye), radius), view);
    const eyeIsAwkward = awkward.some((square) => sameSquare(square, eye));
    const asked = eyeIsAwkward
      ? [...squaresIn(reach)]
      : awkward.filter((square) => boundsMeet(boundsBetween(square, square), reach));
    const answers = asked.map((square) => seen.has(square) || terrain.clearLine(eye, square, isOpen));
    seen.set(eye[0], eye[1], true);
    if (!eyeIsAwkward) sweep(terrain.floor, around.solid, fanOf(radius), eye, reach, isOpen, seen);
    for (const [index, [x, y]] of asked.entries()) seen.set(x, y, answers[index] === true);
  }
  return seen.squares();
}

/** Shows each wall only the rays that face it, and then marks what each ray reaches. */
function sweep(
  floor: Floor,
  walls: readonly Segment[],
  fan: Fan,
  eye: Square,
  reach: Bounds,
  isOpen: IsOpen,
  seen: Marks,
): void {
  const centre = centreOf(eye);
  const rays = castRays(fan, eye, reach);
  for (const wall of walls) {
    const { first, count } = fan.facing(wall, centre);
    const past = first + count;
    for (let index = first; index < past; index++)
      rays[index < rays.length ? index : index - rays.length]?.meetSegment(wall);
  }
  const isSolid = (x: number, y: number): boolean => floor.isSolid(x, y, isOpen);
  for (const ray of rays) {
    if (floor.hasSolids) ray.meetSquares(isSolid);
    for (let stride = 1; stride <= ray.reach; stride++)
      seen.set(eye[0] + stride * ray.dx, eye[1] + stride * ray.dy, true);
  }
}

/** One ray for each direction of the fan, reaching as far as the box allows. */
function castRays({ directions }: Fan, eye: Square, { left, top, right, bottom }: Bounds): Ray[] {
  const [x, y] = eye;
  return directions.map((direction) => {
    const dx = direction[0];
    const dy = direction[1];
    const across = dx === 0 ? Infinity : ((dx > 0 ? right : left) - x) / dx;
    const down = dy === 0 ? Infinity : ((dy > 0 ? bottom : top) - y) / dy;
    return new Ray(eye, dx, dy, Math.min(across, down));
  });
}

/** The few squares in doorways that rays between centres would get wrong, and that are asked about one by one. */
function awkwardSquares({ doorways }: Surroundings, passages: readonly Passage[]): Square[] {
  const jambs: Point[] = [];
  for (const { from, to } of doorways) {
    for (const end of [from, to]) if (sameSquare(centreOf(squareAt(end)), end)) jambs.push(end);
  }
  return [...jambs.map(squareAt), ...passages.flatMap(({ links }) => links.flat())];
}
