import { type Bounds, boundsBetween, sharedBounds, squaresIn } from "../../../grid/bounds.ts";
import { distanceFrom, edgeOf, type Point, type Segment } from "../../../grid/geometry.ts";
import { SIDES, squaresOf } from "../../../grid/square.ts";
import { FLOOR, FOG, ROCK, type Survey } from "../survey.ts";
import { fill, type Pen, stroke } from "./pen.ts";

const PATCHES = 3;

function traceSegments({ context }: Pen, segments: readonly Segment[]): void {
  context.beginPath();
  for (const { from, to } of segments) {
    context.moveTo(from[0], from[1]);
    context.lineTo(to[0], to[1]);
  }
}

/** Where floor meets rock. */
function rockFaces(survey: Survey, box: Bounds): Segment[] {
  const faces: Segment[] = [];
  for (const { left, right, top: y } of survey.runsOf(ROCK, box)) {
    for (let x = left; x <= right; x++) {
      for (const side of SIDES) if (survey.at(x + side[0], y + side[1]) === FLOOR) faces.push(edgeOf([x, y], side));
    }
  }
  return faces;
}

/** From 0 to 1, and always the same for a place, so that tiles join up. */
function noise(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1), 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 0) / 2 ** 32;
}

function isBehindWall(survey: Survey, x: number, y: number): boolean {
  return SIDES.some(([dx, dy]) => {
    if (survey.at(x + dx, y + dy) !== FLOOR) return false;
    const side: Point = [x + 0.5 + dx / 2, y + 0.5 + dy / 2];
    return survey.lines.walls.within(boundsBetween(side, side)).some((wall) => distanceFrom(wall, side) < 0.01);
  });
}

/** A seat is sent the face of rock as wall, so the fog behind a wall, and round the corner of two, passes for rock. */
function looksSolid(survey: Survey, x: number, y: number): boolean {
  const kind = survey.at(x, y);
  if (kind !== FOG) return kind === ROCK;
  const isCorner = (dx: number, dy: number): boolean =>
    survey.at(x + dx, y + dy) === FLOOR && isBehindWall(survey, x + dx, y) && isBehindWall(survey, x, y + dy);
  return isBehindWall(survey, x, y) || [-1, 1].some((dx) => isCorner(dx, -1) || isCorner(dx, 1));
}

/** Small patches of three strokes, each at its own angle, in the rock that borders the floor. */
function paintHatching(pen: Pen, survey: Survey, box: Bounds): void {
  const { context, palette } = pen;
  const isFloor = (x: number, y: number): boolean => survey.at(Math.floor(x), Math.floor(y)) === FLOOR;
  context.beginPath();
  for (const square of squaresIn(box)) {
    if (!looksSolid(survey, ...square)) continue;
    const [left, top] = [square[0] * PATCHES, square[1] * PATCHES];
    for (const [column, row] of squaresOf({ at: [left, top], size: PATCHES })) {
      const [x, y] = [(column + 0.5) / PATCHES, (row + 0.5) / PATCHES];
      const depth = 0.25 + noise(row, column) * 0.55;
      const borders = [-depth, 0, depth].some((dx) => [-depth, 0, depth].some((dy) => isFloor(x + dx, y + dy)));
      if (!borders) continue;
      const angle = ((column + row) % 2) * (Math.PI / 2) + noise(column, row) * 1.2;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      for (const offset of [-0.1, 0, 0.1]) {
        context.moveTo(x - cos * 0.15 - sin * offset, y - sin * 0.15 + cos * offset);
        context.lineTo(x + cos * 0.15 - sin * offset, y + sin * 0.15 + cos * offset);
      }
    }
  }
  stroke(pen, palette.hatch, 0.022, 0.7);
}

function paintGrid(pen: Pen, { left, top, right, bottom }: Bounds): void {
  if (pen.pixel > 1 / 7) return;
  pen.context.fillStyle = pen.palette.grid;
  for (let x = left; x <= right + 1; x++) pen.context.fillRect(x, top, pen.pixel, bottom - top + 1);
  for (let y = top; y <= bottom + 1; y++) pen.context.fillRect(left, y, right - left + 1, pen.pixel);
}

/** Paints a box of squares as an inked map, or round `paintPicture` as light guides over it. */
export function paintGround(pen: Pen, survey: Survey, wanted: Bounds, paintPicture?: () => void): void {
  const { context, palette } = pen;
  const box = sharedBounds(wanted, survey.bounds);
  if (box.left > box.right || box.top > box.bottom) return;
  const cover = (kind: number, color: string): void => {
    context.beginPath();
    for (const { left, top, right } of survey.runsOf(kind, box)) context.rect(left, top, right - left + 1, 1);
    fill(pen, color);
  };
  const walls = [...rockFaces(survey, box), ...survey.lines.walls.within(wanted)];
  const isClose = pen.pixel < 1 / 12;
  context.save();
  context.beginPath();
  context.rect(box.left, box.top, box.right - box.left + 1, box.bottom - box.top + 1);
  fill(pen, palette.floor);
  context.clip();
  paintPicture?.();
  if (paintPicture && palette.wash) cover(FLOOR, palette.wash);
  paintGrid(pen, box);
  if (!paintPicture && isClose) {
    traceSegments(pen, walls);
    stroke(pen, palette.shade, 0.42);
  }
  context.restore();

  // Beside fog, rock is told by its hatching alone, which then fades into the unknown.
  const rock = survey.hasFog ? palette.fog : palette.rock;
  cover(ROCK, paintPicture ? `${rock}80` : rock);
  if (survey.inked && !paintPicture) {
    // Whoever digs must be able to count squares in the rock.
    context.save();
    context.clip();
    paintGrid(pen, box);
    context.restore();
  }
  cover(FOG, palette.fog);
  if (!paintPicture && isClose) paintHatching(pen, survey, box);

  context.save();
  // Round ends cost several times as much, and cannot be seen from afar.
  if (!isClose) context.lineCap = "square";
  const isFaint = paintPicture !== undefined && !survey.inked && !palette.wash;
  if (isFaint) context.globalAlpha = 0.6;
  traceSegments(pen, survey.lines.objects.within(wanted));
  if (paintPicture && !isFaint) stroke(pen, palette.halo, 0.08, 2.5);
  stroke(pen, palette.hatch, 0.035);
  traceSegments(pen, walls);
  if (paintPicture) stroke(pen, palette.halo, isFaint ? 0.1 : 0.22, isFaint ? 3 : 4.5);
  stroke(pen, palette.ink, isFaint ? 0.05 : 0.11, isClose ? 1.5 : 1);
  traceSegments(pen, survey.lines.windows.within(wanted));
  stroke(pen, palette.ink, 0.14, 3);
  stroke(pen, palette.glass, 0.08, 2);
  context.restore();
}
