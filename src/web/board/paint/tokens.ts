import type { Point } from "../../../grid/geometry.ts";
import { MONSTER_COLOR, nameInitial, partyColors } from "../../ui/name-color.ts";
import type { Token } from "../drawing.ts";
import { around, FONT, fill, middleOf, type Pen, stroke, traceCircle, traceLine } from "./pen.ts";

const INK = "#1f1404";
const FALLEN = "#9a9289";
const LEAST_PIXELS = 7;

/** Monsters have corners, so that colour is not all that tells them apart. */
function traceBody(pen: Pen, { monster }: Token, [x, y]: Point, radius: number): void {
  if (!monster) {
    traceCircle(pen, [x, y], radius);
    return;
  }
  const corners = Array.from({ length: 6 }, (_, corner) => (corner * Math.PI) / 3);
  traceLine(
    pen,
    corners.map((angle) => [x + Math.sin(angle) * radius * 1.1, y + Math.cos(angle) * radius * 1.1]),
  );
  pen.context.closePath();
}

function paintToken(pen: Pen, token: Token, color: string, [x, ground]: Point, radius: number): void {
  const { context, palette, pixel } = pen;
  const centre: Point = [x, token.flying ? ground - radius * 0.35 : ground];
  context.beginPath();
  if (token.flying) context.ellipse(x, ground + radius * 0.9, radius * 0.8, radius * 0.25, 0, 0, 2 * Math.PI);
  else context.arc(x + radius * 0.06, ground + radius * 0.14, radius * 1.04, 0, 2 * Math.PI);
  fill(pen, "#00000059");
  if (token.selected) {
    traceBody(pen, token, centre, radius + Math.max(0.08, 3 * pixel));
    stroke(pen, palette.halo, 0.11, 4);
    stroke(pen, palette.tones.accent, 0.06, 2);
  }
  for (const side of token.flying ? [-1, 1] : []) {
    const wing = (out: number, up: number): Point => [x + side * radius * out, centre[1] - radius * up];
    traceLine(pen, [wing(0.6, 0.5), wing(1.9, 0.9), wing(1.55, 0), wing(0.7, -0.45)]);
    fill(pen, "#fff");
    stroke(pen, INK, 0.02);
  }
  traceBody(pen, token, centre, radius);
  fill(pen, token.down ? FALLEN : color);
  const ink = token.monster && !token.down ? "#fff" : INK;
  stroke(pen, ink, 0.035);
  if (radius > 6 * pixel) {
    around(pen, centre, radius / 20, () => {
      const initial = nameInitial(token.name);
      context.font = `700 ${initial.length > 1 ? 19 : 25}px ${FONT}`;
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.fillStyle = ink;
      context.fillText(initial, 0, 1.5);
    });
  }
  for (const side of token.down ? [-1, 1] : []) {
    const reach = radius * 0.68;
    traceLine(pen, [
      [x - reach, centre[1] - side * reach],
      [x + reach, centre[1] + side * reach],
    ]);
    stroke(pen, "#a8281fcc", radius / 6);
  }
}

/** Tokens that share a square are spread round it, so that none is hidden. `at` may lie between squares. */
export function tokenPlaces(tokens: readonly Token[]): { token: Token; centre: Point; radius: number }[] {
  const crowds = new Map<string, Token[]>();
  for (const token of tokens) {
    const key = `${token.at} ${token.size}`;
    crowds.set(key, [...(crowds.get(key) ?? []), token]);
  }
  const places = [...crowds.values()].flatMap((crowd) =>
    crowd.map((token, index) => {
      const [x, y] = middleOf(token.at, token.size);
      const angle = (2 * Math.PI * index) / crowd.length - (3 * Math.PI) / 4;
      const spread = crowd.length > 1 ? token.size * 0.25 : 0;
      const centre: Point = [x + Math.cos(angle) * spread, y + Math.sin(angle) * spread];
      return { token, centre, radius: token.size * (crowd.length > 1 ? 0.27 : 0.4) };
    }),
  );
  return places.sort((a, b) => b.token.size - a.token.size);
}

export function paintTokens(pen: Pen, tokens: readonly Token[], everyone = tokens): void {
  const colors = partyColors(everyone.flatMap(({ name, monster }) => (monster ? [] : name)));
  for (const { token, centre, radius } of tokenPlaces(tokens)) {
    paintToken(pen, token, colors.get(token.name) ?? MONSTER_COLOR, centre, Math.max(radius, LEAST_PIXELS * pen.pixel));
  }
}
