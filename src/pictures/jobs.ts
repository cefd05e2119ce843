import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { HeldPicture, UploadedMap } from "../api/maps.ts";
import { unpack } from "./archive.ts";
import { cutTiles } from "./cut.ts";
import { inspectPicture, type Picture } from "./inspect.ts";
import { readMapFile } from "./map-file.ts";
import type { Alignment } from "./tile.ts";

const names = new WeakMap<Picture, string>();

/** Named for its bytes, so that a picture is held once however often it is brought in. */
function nameFor(picture: Picture): string {
  const name =
    names.get(picture) ?? `${createHash("sha256").update(picture.bytes).digest("hex").slice(0, 32)}.${picture.ending}`;
  names.set(picture, name);
  return name;
}

async function leaveIn(folder: string, picture: Picture): Promise<HeldPicture> {
  const file = nameFor(picture);
  await writeFile(join(folder, file), picture.bytes);
  return { file, width: picture.width, height: picture.height };
}

interface Paths {
  source: string;
  /** Where the job leaves the files that it makes. */
  folder: string;
}

/** The work that is too slow or too large for the server's own process. */
export const JOBS = {
  async map({ source, folder }: Paths): Promise<UploadedMap> {
    const { picture, ...report } = await readMapFile(await readFile(source), nameFor);
    return { ...report, ...(picture && { picture: await leaveIn(folder, picture) }) };
  },
  async archive({
    source,
    folder,
    limits,
  }: Paths & { limits: Parameters<typeof unpack>[1] }): Promise<{ text: string; pictures: [string, HeldPicture][] }> {
    const pictures: [string, HeldPicture][] = [];
    const text = await unpack(source, limits, async (name, bytes) => {
      pictures.push([name, await leaveIn(folder, await inspectPicture(bytes))]);
    });
    return { text, pictures };
  },
  tiles: ({ source, folder, alignment }: Paths & { alignment: Alignment }): Promise<void> =>
    cutTiles(source, alignment, folder),
};

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type Order<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type Result<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;
export type Outcome<Name extends JobName> =
  { value: Result<Name> } | { cause: string } | { error: string; code: unknown };
