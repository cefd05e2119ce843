import type { Segment } from "../../../grid/geometry.ts";
import { repaint } from "../../../grid/repaint.ts";
import { squaresOf } from "../../../grid/square.ts";
import { setHas } from "../../../grid/square-set.ts";
import { Terrain } from "../../../grid/terrain.ts";
import { formatWalls, MAX_SEGMENTS, type Wall, type WallKind } from "../../../grid/walls.ts";
import type { CanStep } from "../../../grid/way.ts";
import type { SeatBoard } from "../../../host/seat-board.ts";

function terrainSeen({ width, height, feetPerSquare, rock, walls, windows, doors }: SeatBoard): Terrain {
  const line = (kind: WallKind, { from, to }: Segment, open = false): Wall => ({ kind, points: [from, to], open });
  const lines = [
    ...doors.flatMap(({ segment, open }) => (segment ? line("door", segment, open) : [])),
    ...walls.map((wall) => line("wall", wall)),
    ...windows.map((window) => line("window", window)),
  ];
  const door = doors.flatMap(({ segment, open, squares }) => (segment || open ? [] : squares));
  // Walls come in pieces as they are seen, and so can outnumber the map's own. The table still judges every move.
  const plan = { width, height, feetPerSquare, walls: formatWalls(lines.slice(-MAX_SEGMENTS)) };
  return new Terrain(repaint(plan, { rock, door }));
}

/** Where a player can step, by what they have been sent and nothing else. It is worked out when first asked. */
export function knownFloor(board: SeatBoard): CanStep {
  let terrain: Terrain | undefined;
  return (from, to) => {
    terrain ??= terrainSeen(board);
    return (
      terrain.canStep(from, to, (door) => door.startsOpen) &&
      squaresOf({ at: to, size: from.size }).every((square) => setHas(board.seen, square))
    );
  };
}
