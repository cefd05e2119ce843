import type { Bounds } from "./bounds.ts";
import { widen } from "./box-index.ts";
import { lineChanges } from "./line-changes.ts";
import { MARKS } from "./plan.ts";
import type { Terrain } from "./terrain.ts";
import { readWalls } from "./wall-text.ts";
import { boxOfWall, readWall, type Wall } from "./walls.ts";

/** The walls on the lines that only one of two texts has. */
export function wallsChanged(old = "", now = ""): { removed: Wall[]; added: Wall[] } {
  const changes = old === now ? [] : lineChanges(readWalls(old).lines, readWalls(now).lines);
  const wallsOn = (lines: readonly string[]): Wall[] => lines.map(readWall).filter((wall) => typeof wall === "object");
  return {
    removed: changes.flatMap(({ removed }) => wallsOn(removed)),
    added: changes.flatMap(({ added }) => wallsOn(added)),
  };
}

/** For each row that differs between two maps of one size, the stretch from its first difference to its last. */
export function rowsChanged(old: Terrain, now: Terrain): Bounds[] {
  const bare = MARKS.floor.repeat(now.width);
  const stretches: Bounds[] = [];
  for (let y = 0; y < now.height; y++) {
    const [was = bare, is = bare] = [old.floor.rows[y], now.floor.rows[y]];
    if (was === is) continue;
    const stretch = { left: 0, top: y, right: now.width - 1, bottom: y };
    while (was[stretch.left] === is[stretch.left]) stretch.left++;
    while (was[stretch.right] === is[stretch.right]) stretch.right--;
    stretches.push(stretch);
  }
  return stretches;
}

/** Boxes round all that differs between two maps of one size, with the squares that border it. */
export function placesChanged(old: Terrain, now: Terrain): Bounds[] {
  const { removed, added } = wallsChanged(old.plan.walls, now.plan.walls);
  return [...rowsChanged(old, now), ...[...removed, ...added].map(boxOfWall)].map((box) => widen(box, 1));
}
