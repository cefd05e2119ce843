import { type Bounds, boundsMeet, sharedBounds } from "../../grid/bounds.ts";
import { BoxIndex, widen } from "../../grid/box-index.ts";
import type { Point } from "../../grid/geometry.ts";
import { setHas } from "../../grid/square-set.ts";
import type { Drawing } from "./drawing.ts";
import { doorBounds, paintDoor, paintDoorBadges } from "./paint/doors.ts";
import { paintGround } from "./paint/ground.ts";
import { overlayBounds, paintOverlays } from "./paint/overlays.ts";
import { fill, type Pen, traceSquares } from "./paint/pen.ts";
import type { Palette } from "./palette.ts";
import { Picture } from "./picture.ts";
import { surveyOf } from "./survey.ts";

/** In the canvas's own pixels. */
const SHEET_SIDE = 512;
const MOST_SHEETS = 96;
/** How far a label may reach from its square, in the screen's pixels. */
const LABEL_REACH = 200;

const indexes = new WeakMap<object, BoxIndex>();

function within<Item>(items: readonly Item[], boxOf: (item: Item) => Bounds | undefined, box: Bounds): Item[] {
  const index = indexes.get(items) ?? new BoxIndex(items.map(boxOf));
  indexes.set(items, index);
  return index
    .within(box)
    .sort((a, b) => a - b)
    .flatMap((position) => items[position] ?? []);
}

/** How the map lies on a canvas: where its top left corner is, in the canvas's pixels, and how many go to a square. */
export interface Projection {
  origin: Point;
  scale: number;
  /** The canvas's pixels to one of the screen's. */
  density: number;
}

export function penOn(
  context: CanvasRenderingContext2D,
  palette: Palette,
  { origin, scale, density }: Projection,
): Pen {
  context.setTransform(scale, 0, 0, scale, origin[0], origin[1]);
  context.lineCap = "round";
  context.lineJoin = "round";
  return { context, palette, pixel: density / scale };
}

/**
 * All of a drawing but its tokens. It is painted once, on square sheets, as they come into view. A frame only copies
 * sheets, and so costs the same whatever is on the map.
 */
export class Scenery {
  readonly #sheets = new Map<string, { canvas: HTMLCanvasElement; squares: Bounds }>();
  readonly #picture: Picture;
  #paintedFrom: unknown[] = [];

  /** `onChange` is called when more of the picture has come. */
  constructor(onChange: () => void) {
    this.#picture = new Picture((loaded) => {
      for (const [key, { squares }] of this.#sheets)
        if (loaded && boundsMeet(squares, loaded)) this.#sheets.delete(key);
      onChange();
    });
  }

  /** The sheets are painted at `sheetScale` and stretched, so that a zoom need not paint them again at every frame. */
  copyTo(
    context: CanvasRenderingContext2D,
    drawing: Drawing,
    palette: Palette,
    view: Projection,
    sheetScale: number,
  ): void {
    const { ground, doors, overlays, veil, tileUrl } = drawing;
    const sources = [ground, doors, overlays, veil, tileUrl, palette, sheetScale, view.density];
    if (sources.some((source, index) => source !== this.#paintedFrom[index])) this.#sheets.clear();
    this.#paintedFrom = sources;
    const side = (SHEET_SIDE * view.scale) / sheetScale;
    const [left, top] = view.origin;
    context.resetTransform();
    for (let row = Math.floor(-top / side); top + row * side < context.canvas.height; row++) {
      for (let column = Math.floor(-left / side); left + column * side < context.canvas.width; column++) {
        const origin: Point = [-column * SHEET_SIDE, -row * SHEET_SIDE];
        const sheet = this.#sheet(drawing, palette, { origin, scale: sheetScale, density: view.density });
        const [x, y] = [Math.floor(left + column * side), Math.floor(top + row * side)];
        context.drawImage(sheet, x, y, Math.ceil(side), Math.ceil(side));
      }
    }
  }

  get isLoading(): boolean {
    return this.#picture.isLoading;
  }

  close(): void {
    this.#picture.close();
  }

  #sheet(drawing: Drawing, palette: Palette, projection: Projection): HTMLCanvasElement {
    const key = String(projection.origin);
    const sheet = this.#sheets.get(key) ?? this.#painted(drawing, palette, projection);
    // The map's order is that of last use.
    this.#sheets.delete(key);
    this.#sheets.set(key, sheet);
    const [oldest] = this.#sheets.keys();
    if (oldest && this.#sheets.size > MOST_SHEETS) this.#sheets.delete(oldest);
    return sheet.canvas;
  }

  #painted(drawing: Drawing, palette: Palette, projection: Projection): { canvas: HTMLCanvasElement; squares: Bounds } {
    const { origin, scale } = projection;
    const squareAt = (pixel: number, axis: 0 | 1): number => Math.floor((pixel - origin[axis]) / scale);
    const squares = widen(
      { left: squareAt(0, 0), top: squareAt(0, 1), right: squareAt(SHEET_SIDE, 0), bottom: squareAt(SHEET_SIDE, 1) },
      1,
    );
    const canvas = Object.assign(document.createElement("canvas"), { width: SHEET_SIDE, height: SHEET_SIDE });
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) return { canvas, squares };
    context.fillStyle = palette.fog;
    context.fillRect(0, 0, SHEET_SIDE, SHEET_SIDE);
    const pen = penOn(context, palette, projection);
    const { ground, doors, overlays, veil, tileUrl } = drawing;
    const survey = surveyOf(ground);
    paintGround(pen, survey, squares, tileUrl && (() => this.#picture.paint(pen, drawing, squares)));
    const doorsHere = within(doors, doorBounds, squares);
    for (const door of doorsHere) paintDoor(pen, door, survey);
    if (veil) {
      traceSquares(pen, sharedBounds(squares, survey.bounds), (x, y) => !setHas(veil, [x, y]));
      fill(pen, `${palette.fog}7a`);
    }
    paintOverlays(pen, within(overlays, overlayBounds, widen(squares, Math.min(LABEL_REACH * pen.pixel, 10))));
    for (const door of doorsHere) paintDoorBadges(pen, door, survey);
    return { canvas, squares };
  }
}
