import { startsAt } from "../../engine/checking/sheet-faults.ts";
import { type Footprint, type Square, squaresOf } from "../../grid/square.ts";
import type { IsOpen, Terrain } from "../../grid/terrain.ts";

const SIDES: readonly Square[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

/** The floor that can be walked to from a square, the nearest first, so that nobody is put behind a wall. */
export function* floorAround(terrain: Terrain, start: Square, isOpen: IsOpen): Generator<Square> {
  const reached = new Map([[String(start), start]]);
  for (const at of reached.values()) {
    yield at;
    for (const [x, y] of SIDES) {
      const next: Square = [at[0] + x, at[1] + y];
      if (reached.has(String(next)) || !terrain.canStep({ at, size: 1 }, next, isOpen)) continue;
      reached.set(String(next), next);
    }
  }
}

function* candidates(terrain: Terrain, near: Square | undefined): Generator<Square> {
  if (near) yield* floorAround(terrain, near, (door) => door.startsOpen);
  for (let y = 0; y < terrain.height; y++) for (let x = 0; x < terrain.width; x++) yield [x, y];
}

/** Free floor for a newcomer, as near to a square as can be. On a full map they share someone's. */
export function freePlace(
  terrain: Terrain,
  size: number,
  others: readonly Footprint[],
  near: Square | undefined,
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
