import { type Bounds, boundsBetween, enclosing } from "../../../grid/bounds.ts";
import { widen } from "../../../grid/box-index.ts";
import { lengthBetween, type Point, pointAlong } from "../../../grid/geometry.ts";
import { type Cells, Region } from "../../../grid/region.ts";
import type { Overlay } from "../drawing.ts";
import { LABEL_SIZE, spreadLabels } from "./labels.ts";
import {
  around,
  fill,
  middleOf,
  type Pen,
  paintBadge,
  paintPlate,
  plateUnit,
  stroke,
  traceCircle,
  traceLine,
} from "./pen.ts";

type Shaped<Shape> = Extract<Overlay, { shape: Shape }>;

interface Outline {
  bounds: Bounds | undefined;
  inside: Path2D;
  edge: Path2D;
}

const outlines = new WeakMap<Cells, Outline>();

function traceOutline(cells: Cells): Outline {
  const region = new Region(cells);
  const [inside, edge] = [new Path2D(), new Path2D()];
  const side = (beyond: Point, x: number, y: number, across: number): void => {
    if (region.has(beyond)) return;
    edge.moveTo(x, y);
    edge.lineTo(x + across, y + 1 - across);
  };
  for (const { left, top, right, bottom } of region.boxes) {
    inside.rect(left, top, right - left + 1, bottom - top + 1);
    for (let x = left; x <= right; x++) {
      side([x, top - 1], x, top, 1);
      side([x, bottom + 1], x, bottom + 1, 1);
    }
    for (let y = top; y <= bottom; y++) {
      side([left - 1, y], left, y, 0);
      side([right + 1, y], right + 1, y, 0);
    }
  }
  return { bounds: region.bounds, inside, edge };
}

export function outlineOf(cells: Cells): Outline {
  const outline = outlines.get(cells) ?? traceOutline(cells);
  outlines.set(cells, outline);
  return outline;
}

const boundsRound = (points: readonly Point[]): Bounds | undefined =>
  points.length > 0 ? points.map((point) => boundsBetween(point, point)).reduce(enclosing) : undefined;

/** Its words may stick out of it. */
export function overlayBounds(overlay: Overlay): Bounds | undefined {
  if (overlay.shape === "region") return outlineOf(overlay.cells).bounds;
  if (overlay.shape === "link") return boundsBetween(overlay.from, overlay.to);
  if (overlay.shape === "line") return boundsRound(overlay.points);
  if (overlay.shape === "route") return widen(boundsRound(overlay.squares), overlay.size);
  return widen(boundsBetween(overlay.at, overlay.at), overlay.shape === "circle" ? overlay.radius : 0);
}

function paintRegion(pen: Pen, { cells, look }: Shaped<"region">, color: string): void {
  const { context } = pen;
  const { bounds, inside, edge } = outlineOf(cells);
  if (!bounds) return;
  context.fillStyle = color + { solid: "55", hatched: "30", outline: "1c" }[look];
  context.fill(inside);
  if (look === "hatched" && pen.pixel < 1 / 10) {
    const height = bounds.bottom - bounds.top + 1;
    context.save();
    context.clip(inside);
    context.beginPath();
    for (let x = bounds.left - height; x <= bounds.right + 1; x += 0.25) {
      context.moveTo(x, bounds.bottom + 1);
      context.lineTo(x + height, bounds.top);
    }
    stroke(pen, `${color}99`, 0.035);
    context.restore();
  }
  if (look === "outline") context.setLineDash([0.16, 0.34]);
  context.lineDashOffset = -0.17;
  stroke(pen, color, 0.05, 1.5, edge);
}

function paintCircle(pen: Pen, { at, radius, look }: Shaped<"circle">, color: string): void {
  traceCircle(pen, middleOf(at), radius);
  if (look === "solid") fill(pen, `${color}1f`);
  else pen.context.setLineDash([6 * pen.pixel, 7 * pen.pixel]);
  stroke(pen, color, 0, 1.5);
}

function paintLink(pen: Pen, link: Shaped<"link">, color: string): void {
  const line = { from: middleOf(link.from), to: middleOf(link.to) };
  const length = lengthBetween(line.from, line.to);
  if (length === 0) return;
  const tip = pointAlong(line, 1 - 0.4 / length);
  traceLine(pen, [pointAlong(line, 0.4 / length), tip]);
  stroke(pen, color, 0.05, 1.5);
  around(pen, tip, Math.max(0.28, Math.min(7 * pen.pixel, 1)), () => {
    pen.context.rotate(Math.atan2(line.to[1] - line.from[1], line.to[0] - line.from[0]));
    traceLine(pen, [
      [0.2, 0],
      [-1, 0.55],
      [-1, -0.55],
    ]);
    fill(pen, color);
  });
}

function paintRoute(pen: Pen, { squares, stops, size, text }: Shaped<"route">, color: string): void {
  const end = squares.at(-1);
  if (!end) return;
  traceLine(
    pen,
    squares.map((square) => middleOf(square, size)),
  );
  stroke(pen, pen.palette.halo, 0.16, 5);
  stroke(pen, color, 0.09, 3);
  for (const stop of stops) {
    traceCircle(pen, middleOf(stop, size), Math.max(0.13, 4 * pen.pixel));
    fill(pen, color);
  }
  traceCircle(pen, middleOf(end, size), size * 0.42);
  fill(pen, `${color}40`);
  stroke(pen, color, 0.05, 2);
  if (text) paintPlate(pen, text, [end[0] + size / 2, end[1]], color, { size: 14, loud: true });
}

function paintShape(pen: Pen, overlay: Overlay, color: string): void {
  if (overlay.shape === "region") paintRegion(pen, overlay, color);
  else if (overlay.shape === "circle") paintCircle(pen, overlay, color);
  else if (overlay.shape === "link") paintLink(pen, overlay, color);
  else if (overlay.shape === "route") paintRoute(pen, overlay, color);
  else if (overlay.shape === "marker")
    paintBadge(pen, overlay.glyph, middleOf(overlay.at), Math.min(Math.max(0.32, 7 * pen.pixel), 1), color);
  else if (overlay.shape === "line") {
    traceLine(pen, overlay.points);
    stroke(pen, color, 0.11, 3);
  }
}

/** Words go over all the shapes. */
export function paintOverlays(pen: Pen, overlays: readonly Overlay[]): void {
  const worded = overlays.filter((overlay) => pen.pixel < 1 / 13 || (overlay.shape === "label" && overlay.vital));
  const inTone = ({ faint, tone }: Overlay, paint: (color: string) => void): void => {
    pen.context.save();
    if (faint) pen.context.globalAlpha = 0.55;
    paint(pen.palette.tones[tone]);
    pen.context.restore();
  };
  for (const overlay of overlays) inTone(overlay, (color) => paintShape(pen, overlay, color));
  for (const { overlay, text, foot } of spreadLabels(worded, plateUnit(pen)))
    inTone(overlay, (color) => paintPlate(pen, text, foot, color, { size: LABEL_SIZE }));
}
