import * as z from "zod";
import { findCharacter } from "../../../engine/lookup.ts";
import { square } from "../../../engine/schema/fields.ts";
import { footprintOf, type Situation } from "../../../engine/table.ts";
import type { RequestView } from "../../../host/protocol.ts";
import type { Overlay } from "../../board/drawing.ts";
import { routeOverlay } from "./routes.ts";

const askedPlaces = z.object({ path: z.array(square).optional(), at: square.optional() });

/** The route or the square that a player's request names. */
export function askedFor(situation: Situation, { from, verb, step }: RequestView): Overlay[] {
  const who = findCharacter(situation, from);
  const { path, at } = askedPlaces.safeParse(step).data ?? {};
  const text = `${from} asks to ${verb}`;
  if (who && path) return [routeOverlay(footprintOf(who), path, { tone: "warning" })];
  if (!at) return [];
  return [
    { shape: "marker", at, glyph: "target", tone: "warning", name: text },
    { shape: "label", at, text, tone: "warning", vital: true },
  ];
}
