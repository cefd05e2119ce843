import { type Bounds, squaresIn } from "./bounds.ts";
import type { Door, IsOpen } from "./door.ts";
import { eraserOf } from "./erase.ts";
import type { Floor } from "./floor.ts";
import {
  edgeOf,
  groundOf,
  ordered,
  pointAlong,
  rounded,
  type Segment,
  spanInside,
  toSquares,
  toTicks,
} from "./geometry.ts";
import { merged } from "./merge.ts";
import { type Cells, cellsOf } from "./region.ts";
import { SIDES, type Square, sameSquare } from "./square.ts";
import { boxesInSet, type SquareSet, setHas } from "./square-set.ts";
import type { Terrain } from "./terrain.ts";

export interface SeenDoor {
  /** The seen squares that it touches, any of which names it in a step. */
  squares: Square[];
  /** Absent for a door that fills its square. */
  segment?: Segment;
  open: boolean;
}

/** In squares, and in an order that depends only on what was seen. */
export interface SeenTerrain {
  seen: SquareSet;
  rock: Cells;
  walls: Segment[];
  windows: Segment[];
  objects: Segment[];
  doors: SeenDoor[];
}

/**
 * What lies in the seen squares or on their edges, and nothing else. A disguised door comes out as wall, and so does the
 * face of rock that borders them: neither can be told from the other.
 */
export function seenTerrain(
  terrain: Terrain,
  seen: SquareSet,
  isOpen: IsOpen,
  isDisguised: (door: Door) => boolean,
): SeenTerrain {
  const { floor } = terrain;
  const boxes = boxesInSet(seen);
  const lines: Record<"wall" | "window" | "object", Segment[]> = { wall: [], window: [], object: [] };
  const doors = new Set<Door>();
  const shut: Segment[] = [];
  for (const box of boxes) {
    for (const barrier of terrain.barriersIn(box)) {
      const { kind, door } = barrier;
      if (door && !isDisguised(door)) {
        if (!doors.has(door) && !isOpen(door)) shut.push(barrier);
        doors.add(door);
        continue;
      }
      const part = partWithin(ordered(barrier), box);
      if (part) lines[kind === "door" ? "wall" : kind].push(part);
    }
  }
  const faces: Segment[] = [];
  for (const box of floor.hasSolids ? boxes : []) {
    for (const square of squaresIn(box)) {
      const door = floor.doorAt(square[0], square[1]);
      if (door) doors.add(door);
      addRockFaces(floor, square, door !== undefined && !isOpen(door), faces);
    }
  }
  return {
    seen,
    rock: cellsOf(boxes.flatMap((box) => floor.rockIn(box))),
    walls: drawing(lines.wall.concat(faces.length > 0 ? faces.flatMap(eraserOf(shut)) : [])),
    windows: drawing(lines.window),
    objects: drawing(lines.object),
    doors: mergedDoors(
      [...doors].flatMap((door) => {
        const squares = door.squares.filter((square) => setHas(seen, square));
        return squares.length > 0
          ? { squares, ...(door.segment && { segment: door.segment }), open: isOpen(door) }
          : [];
      }),
    ),
  };
}

/** Each door once, with all the squares from which it was seen, in an order that tells nothing. */
export function mergedDoors(doors: readonly SeenDoor[]): SeenDoor[] {
  const byPlace = new Map<string, SeenDoor>();
  for (const door of doors) {
    const place = String(door.segment ? [door.segment.from, door.segment.to] : door.squares);
    const others = byPlace.get(place)?.squares;
    byPlace.set(place, others ? { ...door, squares: [...others, ...door.squares].sort(byRow) } : door);
  }
  return [...byPlace].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, door]) => door);
}

const byRow = (a: Square, b: Square): number => a[1] - b[1] || a[0] - b[0];

function partWithin(whole: Segment, box: Bounds): Segment | undefined {
  const span = spanInside(whole, groundOf(box));
  const part = span && { from: rounded(pointAlong(whole, span[0])), to: rounded(pointAlong(whole, span[1])) };
  return part && !sameSquare(part.from, part.to) ? part : undefined;
}

/** A closed door shows the rock that it is set in, on both sides of it, but not any that is behind it. */
function addRockFaces(floor: Floor, [x, y]: Square, isShut: boolean, faces: Segment[]): void {
  if (floor.isRock(x, y)) return;
  for (const [dx, dy] of SIDES) {
    if (!floor.isRock(x + dx, y + dy) || (isShut && !floor.isRock(x - dx, y - dy))) continue;
    const { from, to } = edgeOf([x, y], [dx, dy]);
    faces.push({ from: toTicks(from), to: toTicks(to) });
  }
}

function drawing(parts: readonly Segment[]): Segment[] {
  return parts.length > 0 ? merged(parts).map(({ from, to }) => ({ from: toSquares(from), to: toSquares(to) })) : [];
}
