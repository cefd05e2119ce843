import { MAX_SEGMENTS } from "../grid/walls.ts";
import { type Position, type Reading, SceneError } from "./fault.ts";
import { MAX_BYTES_WITH_WALLS, MAX_FILE_BYTES, TOO_LARGE } from "./limits.ts";
import { plainJson } from "./plain-json.ts";
import { parse } from "./yaml/events.ts";
import { offsetFinder } from "./yaml/places.ts";
import { positionsIn, stop } from "./yaml/position.ts";
import { readValue } from "./yaml/values.ts";

export const NOT_TEXT = "The file is binary, or text in another encoding. Save it as UTF-8.";

/** Where a path into a document's value was written, or else the nearest thing above it that was. */
type Locate = (path: readonly PropertyKey[]) => Position;

export interface SourceDocument {
  readonly value: unknown;
  readonly locate: Locate;
}

const WALL_POINT = /(?: {0,8}(?:wall|door|window|object))? -?[\d.]{1,8},-?[\d.]{1,8}(?: open| locked| secret){0,3}/g;

/** A map's walls do not count, so that any map leaves a scene as much room for its traps. */
function isTooLarge(source: string): boolean {
  if (source.length > MAX_BYTES_WITH_WALLS) return true;
  let excess = new TextEncoder().encode(source).length - MAX_FILE_BYTES;
  const points = source.matchAll(WALL_POINT);
  for (let left = 2 * MAX_SEGMENTS; left > 0 && excess > 0; left--) excess -= points.next().value?.[0].length ?? 0;
  return excess > 0;
}

/** Only a file with faults needs places, so its events are not kept, but made again. */
function locatorFor(text: string): Locate {
  const parsed = parse(text);
  const [offsetOf, positionOf] = [offsetFinder(parsed), positionsIn(parsed.text)];
  return (path) => positionOf(offsetOf(path));
}

/** Reads YAML or JSON into plain values. */
export function readDocument(source: string): Reading<SourceDocument> {
  if (isTooLarge(source)) return { ok: false, faults: [{ line: 1, column: 1, message: TOO_LARGE }] };
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  try {
    if (text.includes("\0")) stop(text, 0, NOT_TEXT);
    let locator: Locate | undefined;
    const locate: Locate = (path) => {
      locator ??= locatorFor(text);
      return locator(path);
    };
    return { ok: true, value: plainJson(text) ?? readValue(parse(text)), locate };
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    return { ok: false, faults: error.faults };
  }
}
