import type { PictureSheet } from "../engine/schema/sheets.ts";
import type { PictureSize, SizedMap } from "../formats/line-up.ts";

/** A picture that the server holds. Its `file` goes into a map's `picture`. */
export interface HeldPicture extends PictureSize {
  file: string;
}

export interface UploadedMap {
  /** From a Universal VTT file, ready to lay. A plain picture has none until its grid is lined up. */
  map?: SizedMap;
  picture?: HeldPicture;
  /** The doors and windows on the map, and how many of them stand open. */
  doors: number;
  openDoors: number;
}

/** The scene or campaign in an archive, to be sent on to its `import` route as it is. */
export interface UploadedArchive {
  text: string;
  /** By the name that the text gives a picture: the `file` that the server holds it as. */
  pictures: Record<string, string>;
}

/** The GM's routes whose body is a file's own bytes, as `application/octet-stream`, each with its reply. */
export interface Uploads {
  "/api/uploads/map": UploadedMap;
  "/api/uploads/archive": UploadedArchive;
}

/** The sides that a tile can be asked for in, as `?pixels=`. It is never made larger than the picture warrants. */
export const TILE_SIDES = [128, 256, 512, 1024, 2048] as const;

/** For the GM: the whole of one chunk, such as "2,0", of a picture. */
export function wholeTilePath({ file, pixelsPerSquare, offset = [0, 0] }: PictureSheet, chunk: string): string {
  return `/api/pictures/${encodeURIComponent(file)}/${[pixelsPerSquare, ...offset].join(",")}/${chunk}`;
}

/** A seat, or with no `member` the Display. */
export interface Guest {
  campaign: string;
  member?: string | undefined;
}

/** For a guest: one chunk of the live scene's picture, blank where they have not seen. */
export function seenTilePath({ campaign, member }: Guest, chunk: string): string {
  return member === undefined
    ? `/api/display/${campaign}/tiles/${chunk}`
    : `/api/seat/${campaign}/tiles/${member}/${chunk}`;
}
