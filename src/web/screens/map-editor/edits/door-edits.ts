import { terrainFor } from "../../../../engine/lookup.ts";
import { squaresBeside } from "../../../../engine/places.ts";
import { partyOf, type Situation } from "../../../../engine/table.ts";
import { segmentDoor, squareDoor } from "../../../../grid/door.ts";
import { boxAround, lengthBetween, type Segment, toTicks } from "../../../../grid/geometry.ts";
import type { Square } from "../../../../grid/square.ts";
import type { Door } from "../../../../grid/terrain.ts";
import { formatWalls, type Wall } from "../../../../grid/walls.ts";
import type { DrawnDoor } from "../../../board/drawing.ts";
import type { Edit } from "./edit.ts";
import { drawWalls, edgeNear } from "./wall-edits.ts";

export type DoorFlags = Pick<Wall, "open" | "locked" | "secret">;

/** The squares on either side of a door, the one nearer to the party first. */
export function sidesOf(situation: Situation, door: Door): [Square, Square] {
  const [one, other] = squaresBeside(terrainFor(situation), door);
  const party = partyOf(situation)[0]?.at ?? [0, 0];
  return lengthBetween(one, party) <= lengthBetween(other, party) ? [one, other] : [other, one];
}

/** Only a door in a wall can be locked or secret, so one that fills its square moves to the side that the party sees. */
export function lineOf(situation: Situation, door: Door): Segment {
  const [own = [0, 0]] = door.squares;
  const [near] = sidesOf(situation, door);
  const [from, to] = edgeNear([(own[0] + near[0] + 1) / 2, (own[1] + near[1] + 1) / 2]);
  return door.segment ?? { from, to };
}

export function changeDoor(situation: Situation, door: Door, flags: DoorFlags): Edit {
  const { from, to } = lineOf(situation, door);
  const { startsOpen: open, locked, secret } = door;
  const addWalls = formatWalls([{ kind: "door", points: [from, to], open, locked, secret, ...flags }]);
  return { label: "change a door", step: { do: "edit", addWalls, floor: door.segment ? [] : door.squares } };
}

export function removeDoor({ segment, squares }: Door, leaving: "wall" | "gap"): Edit {
  const line = segment && formatWalls([{ kind: "wall", points: [segment.from, segment.to] }]);
  const changes = line
    ? { [leaving === "wall" ? "addWalls" : "removeWalls"]: line }
    : { [leaving === "wall" ? "rock" : "floor"]: squares };
  return { label: "remove a door", step: { do: "edit", ...changes } };
}

/** Puts a window in the place of each door that lies in a wall. */
export const glaze = (doors: readonly Door[]): Edit =>
  drawWalls(
    doors.length === 1 ? "turn a door into a window" : "turn doors into windows",
    doors.flatMap(({ segment }) => (segment ? { kind: "window", points: [segment.from, segment.to] } : [])),
  );

/** The key that a door drawn here has. */
export function doorKey({ segment, squares: [own = [0, 0]] }: Pick<DrawnDoor, "squares" | "segment">): string {
  if (!segment) return squareDoor(own).key;
  const span = { from: toTicks(segment.from), to: toTicks(segment.to) };
  return segmentDoor(span, { kind: "door", points: [] }, boxAround(span)).key;
}
