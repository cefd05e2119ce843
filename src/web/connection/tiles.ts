import { type Guest, seenTilePath, wholeTilePath } from "../../api/maps.ts";
import type { PictureSheet } from "../../engine/schema/sheets.ts";
import type { TileUrl } from "../board/drawing.ts";

export const gmTiles =
  (picture: PictureSheet): TileUrl =>
  (chunk, _seen, pixels) =>
    `${wholeTilePath(picture, chunk)}?pixels=${pixels}`;

/** A phone fetches a tile again whenever its player sees more of it, and the next size has three times the bytes. */
const MOST_PIXELS_FOR_A_SEAT = 1024;

let editions = 0;

/**
 * Call it again after a `fresh` frame or a board's `newPicture`. The server goes by what the reader has seen: `seen`
 * and the edition are in the address only because a page never fetches the same one twice.
 */
export function seenTiles(reader: Guest): TileUrl {
  const edition = ++editions;
  const most = reader.member === undefined ? Number.POSITIVE_INFINITY : MOST_PIXELS_FOR_A_SEAT;
  return (chunk, seen, pixels) =>
    `${seenTilePath(reader, chunk)}?pixels=${Math.min(pixels, most)}&seen=${seen}&edition=${edition}`;
}
