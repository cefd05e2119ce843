import { imageDimensionsFromData } from "image-dimensions";
import sharp, { type Sharp } from "sharp";
import type { PictureSize } from "../formats/line-up.ts";
import { MapFileError } from "../formats/universal-vtt.ts";

const MAX_PICTURE_SIDE = 16_384;
const PICTURE_TOO_LARGE = "a picture of more than 16,384 pixels a side";
const DAMAGED = "the picture is damaged or cut short: export or download it again";

/** How each kind begins. No other kind ever reaches a decoder. */
const STARTS = { png: /^\x89PNG/, jpg: /^\xff\xd8\xff/, webp: /^RIFF.{4}WEBP/s } as const;

export interface Picture extends PictureSize {
  bytes: Buffer;
  ending: string;
}

export const pictureEnding = (bytes: Buffer): string | undefined =>
  Object.entries(STARTS).find(([, start]) => start.test(bytes.toString("latin1", 0, 12)))?.[0];

/**
 * sharp advises stopping at warnings, but many phones' sound photographs cause one. Decoding has a process of its own,
 * and the GM sees the picture before using it.
 */
export const decoder = (source: Buffer | string): Sharp =>
  sharp(source, { failOn: "error", limitInputPixels: MAX_PICTURE_SIDE ** 2 });

const damaged = (): never => {
  throw new MapFileError(DAMAGED);
};

/** Checks the size in its header, and only then that all of it can be decoded. */
export async function inspectPicture(bytes: Buffer): Promise<Picture> {
  const ending = pictureEnding(bytes) ?? damaged();
  const claimed = imageDimensionsFromData(bytes) ?? damaged();
  if (Math.max(claimed.width, claimed.height) > MAX_PICTURE_SIDE) throw new MapFileError(PICTURE_TOO_LARGE);
  const { width, height } = (await decoder(bytes).metadata().catch(damaged)).autoOrient;
  // Shrinking reads every row, and keeps none.
  await decoder(bytes).resize(64, 64, { fit: "fill" }).raw().toBuffer().catch(damaged);
  return { bytes, ending, width, height };
}
