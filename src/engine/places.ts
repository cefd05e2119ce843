import { byPlace, lengthBetween, type Point, pointAlong } from "../grid/geometry.ts";
import { MAX_MAP_SIDE } from "../grid/plan.ts";
import { type Footprint, SIDES, type Square, squaresOf } from "../grid/square.ts";
import type { Door, IsOpen, Terrain } from "../grid/terrain.ts";
import { startsAt } from "./checking/sheet-faults.ts";

const WAYS = SIDES.toSorted(byPlace);

/** The floor that can be walked to from a square, the nearest first, so that nobody is put behind a wall. */
export function* floorAround(terrain: Terrain, start: Square, isOpen: IsOpen): Generator<Square> {
  const reached = new Map([[String(start), start]]);
  for (const at of reached.values()) {
    yield at;
    for (const [x, y] of WAYS) {
      const next: Square = [at[0] + x, at[1] + y];
      if (reached.has(String(next)) || !terrain.canStep({ at, size: 1 }, next, isOpen)) continue;
      reached.set(String(next), next);
    }
  }
}

export const middleOfMap = ({ width, height }: Terrain): Square => [Math.floor(width / 2), Math.floor(height / 2)];

/** The squares on either side of a door. */
export function squaresBeside(terrain: Terrain, { segment, squares: [own = [0, 0]] }: Door): [Square, Square] {
  let [x, y]: Point = [own[0] + 0.5, own[1] + 0.5];
  const isInRow = terrain.isRock([own[0] - 1, own[1]]) || terrain.isRock([own[0] + 1, own[1]]);
  let [dx, dy] = isInRow ? [0, 1] : [1, 0];
  if (segment) {
    const { from, to } = segment;
    const twice = 2 * lengthBetween(from, to);
    [x, y] = pointAlong(segment, 0.5);
    [dx, dy] = [(from[1] - to[1]) / twice, (to[0] - from[0]) / twice];
  }
  const side = (sign: number): Square => [Math.floor(x + sign * dx), Math.floor(y + sign * dy)];
  return [side(1), side(-1)];
}

/**
 * Where a party that has no place starts: just inside the door that is nearest to the map's edge, or else in the middle.
 * A picture's corner is seldom floor, and a door always has some. One that stands open may be a window.
 */
export function entranceOf(terrain: Terrain): Square {
  const depth = ([x, y]: Square): number => Math.min(x, y, terrain.width - 1 - x, terrain.height - 1 - y);
  let best = { at: middleOfMap(terrain), rank: Infinity };
  for (const door of terrain.doors) {
    const [one, other] = squaresBeside(terrain, door);
    const at = depth(one) > depth(other) ? one : other;
    const rank = depth(at) + (door.startsOpen ? MAX_MAP_SIDE : 0);
    if (rank < best.rank && !door.secret && startsAt(terrain, at, 1)) best = { at, rank };
  }
  return best.at;
}

function* candidates(terrain: Terrain, near: Square): Generator<Square> {
  yield* floorAround(terrain, near, (door) => door.startsOpen);
  for (let y = 0; y < terrain.height; y++) for (let x = 0; x < terrain.width; x++) yield [x, y];
}

/** Free floor for a newcomer, as near to a square as can be. On a full map they share someone's. */
export function freePlace(
  terrain: Terrain,
  size: number,
  others: readonly Footprint[],
  near: Square = entranceOf(terrain),
): Square | undefined {
  const taken = new Set(others.flatMap(squaresOf).map(String));
  let shared: Square | undefined;
  for (const at of candidates(terrain, near)) {
    if (!startsAt(terrain, at, size)) continue;
    if (!squaresOf({ at, size }).some((square) => taken.has(String(square)))) return at;
    shared ??= at;
  }
  return shared;
}
