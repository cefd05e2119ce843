import { lengthBetween, type Point, pointAlong } from "../../../grid/geometry.ts";
import type { Overlay } from "../drawing.ts";
import { middleOf } from "./pen.ts";

export const LABEL_SIZE = 12;
const LONGEST_LABEL = 28;
/** Any higher, and it would no longer be clear what it names. */
const LIFTS = [0, 1, 2];

interface Plate {
  overlay: Overlay;
  text: string;
  foot: Point;
  width: number;
}

/** Where along a link its words may go, the best first. */
const SHARES = [0.5, 0.35, 0.65, 0.25, 0.75];

/** Where an overlay's words may stand, the best first. */
function feetFor(overlay: Overlay, width: number, height: number): Point[] {
  const lifted = ([x, y]: Point, by: number): Point => [x, y - by * height];
  if (overlay.shape === "label") return LIFTS.map((by) => lifted([overlay.at[0] + 0.5, overlay.at[1]], by));
  if (overlay.shape !== "link") return [];
  const line = { from: middleOf(overlay.from), to: middleOf(overlay.to) };
  const along = SHARES.map((share) => pointAlong(line, share));
  // They would cover the whole of a short arrow, and so go below it.
  const rows = lengthBetween(line.from, line.to) > width + 2 ? [0, -1.2, -2.2] : [-1.5, -2.5];
  return rows.flatMap((by) => along.map((point) => lifted(point, by)));
}

/** Places the names, and then the words of links, each where it hides no other. `unit` is the squares to a pixel. */
export function spreadLabels(overlays: readonly Overlay[], unit: number): Plate[] {
  const height = 1.6 * LABEL_SIZE * unit;
  const plates: Plate[] = [];
  for (const shape of ["label", "link"] as const) {
    for (const overlay of overlays) {
      if (overlay.shape !== shape || !overlay.text) continue;
      const letters = [...overlay.text];
      const text = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : overlay.text;
      const width = (0.5 * Math.min(letters.length, LONGEST_LABEL) + 1) * LABEL_SIZE * unit;
      const isClear = ([x, y]: Point): boolean =>
        plates.every(
          (other) =>
            Math.abs(other.foot[0] - x) >= (other.width + width) / 2 || Math.abs(other.foot[1] - y) > 0.95 * height,
        );
      const feet = feetFor(overlay, width, height);
      const foot = feet.find(isClear) ?? feet[0];
      if (foot) plates.push({ overlay, text, width, foot });
    }
  }
  return plates;
}
