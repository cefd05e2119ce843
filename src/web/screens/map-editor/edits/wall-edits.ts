import type { MapSheet } from "../../../../engine/schema/sheets.ts";
import { type Bounds, boundsMeet } from "../../../../grid/bounds.ts";
import { widen } from "../../../../grid/box-index.ts";
import {
  boxAround,
  distanceFrom,
  lengthBetween,
  type Point,
  pointAlong,
  type Segment,
  toSquares,
} from "../../../../grid/geometry.ts";
import { type Cells, Region } from "../../../../grid/region.ts";
import { type Square, sameSquare } from "../../../../grid/square.ts";
import type { Terrain } from "../../../../grid/terrain.ts";
import { parseWalls } from "../../../../grid/wall-text.ts";
import { boxOfWall, formatWalls, segmentsOf, type Wall } from "../../../../grid/walls.ts";
import type { Edit } from "./edit.ts";

/** In squares. Less than a half, so that rubbing along a wall spares those that meet it. */
const RUBBER = 0.35;

const wallsOf = (map: MapSheet): readonly Wall[] => parseWalls(map.walls ?? "");

const spansOf = (wall: Wall): Segment[] =>
  segmentsOf(wall).map(({ from, to }) => ({ from: toSquares(from), to: toSquares(to) }));

export const drawWalls = (label: string, walls: readonly Wall[]): Edit => ({
  label,
  step: { do: "edit", addWalls: formatWalls(walls) },
});

/** The side of a square that is nearest to a point. */
export function edgeNear([x, y]: Point): [Point, Point] {
  const [column, row] = [Math.round(x), Math.round(y)];
  const [left, top] = [Math.floor(x), Math.floor(y)];
  // biome-ignore format: two points to a line
  return Math.abs(x - column) < Math.abs(y - row) ? [[column, top], [column, top + 1]] : [[left, row], [left + 1, row]];
}

/** A wall is rubbed out a square's length at a time, and a door whole. */
function piecesOf(wall: Wall): Segment[] {
  return spansOf(wall).flatMap((span) => {
    const count = wall.kind === "door" ? 1 : Math.ceil(lengthBetween(span.from, span.to));
    const point = (piece: number): Point => pointAlong(span, piece / count);
    return Array.from({ length: count }, (_, piece) => ({ from: point(piece), to: point(piece + 1) }));
  });
}

function erase(
  map: MapSheet,
  terrain: Terrain,
  area: Bounds,
  isHit: (piece: Segment) => boolean,
  covers: (square: Square) => boolean,
): Edit {
  const pieces = wallsOf(map)
    .filter((wall) => boundsMeet(boxOfWall(wall), widen(area, 1)))
    .flatMap(piecesOf)
    .filter(isHit);
  const floor = terrain.doors.flatMap(({ segment, squares }) => (segment ? [] : squares.filter(covers)));
  const removeWalls = formatWalls(pieces.map(({ from, to }) => ({ kind: "wall", points: [from, to] })));
  return { label: "erase walls", step: { do: "edit", removeWalls, floor } };
}

export function eraseAlong(map: MapSheet, terrain: Terrain, stroke: Segment): Edit {
  const isTap = sameSquare(stroke.from, stroke.to);
  const gap = (point: Point): number => (isTap ? lengthBetween(stroke.from, point) : distanceFrom(stroke, point));
  const isHit = (piece: Segment): boolean =>
    (isTap ? distanceFrom(piece, stroke.from) : gap(pointAlong(piece, 0.5))) < RUBBER;
  return erase(map, terrain, boxAround(stroke), isHit, ([x, y]) => gap([x + 0.5, y + 0.5]) < 0.5);
}

/** Those on the squares' edges go too. */
export function eraseWithin(map: MapSheet, terrain: Terrain, cells: Cells): Edit {
  const region = new Region(cells);
  const isHit = (piece: Segment): boolean => {
    const [x, y] = pointAlong(piece, 0.5);
    return region.boxes.some(
      ({ left, top, right, bottom }) => x >= left && x <= right + 1 && y >= top && y <= bottom + 1,
    );
  };
  return erase(map, terrain, region.bounds ?? terrain.floor.bounds, isHit, (square) => region.has(square));
}

export const outlinesOf = (map: MapSheet): Wall[] => wallsOf(map).filter(({ kind }) => kind === "object");

export const outlinesNear = (map: MapSheet, point: Point): Wall[] =>
  outlinesOf(map).filter((outline) => spansOf(outline).some((span) => distanceFrom(span, point) < RUBBER));

export const solidify = (outlines: readonly Wall[]): Edit =>
  drawWalls(
    "turn outlines into walls",
    outlines.map(({ points }) => ({ kind: "wall", points })),
  );
