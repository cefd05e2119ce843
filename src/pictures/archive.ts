import { posix } from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import yazl from "yazl";
import { MAX_MAP_FILE_BYTES, MapFileError } from "../formats/universal-vtt.ts";

const MOST_ENTRIES = 5000;
const DAMAGED = "the archive is damaged or cut short: export or download it again";

export interface Packed {
  name: string;
  open(): Readable;
}

/** A zip file with a scene's or a campaign's text, and its pictures beside it. */
export function pack(name: string, text: string, pictures: readonly Packed[]): Readable {
  const zip = new yazl.ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error): unknown => output.destroy(error);
  zip.on("error", fail).addBuffer(Buffer.from(text), name);
  for (const picture of pictures)
    zip.addReadStreamLazy(picture.name, { compress: false }, (give) => give(null, picture.open().on("error", fail)));
  zip.end();
  return output;
}

const damaged = (): never => {
  throw new MapFileError(DAMAGED);
};

async function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  // A Mac adds a hidden twin of every file.
  return entries.filter(({ fileName }) => !posix.basename(fileName).startsWith("."));
}

async function contents(zip: ZipFile, entry: Entry, most: number): Promise<Buffer> {
  // The reader stops at an entry that turns out longer than it says.
  if (entry.uncompressedSize > most) throw new MapFileError(`${entry.fileName} in the archive is too large`);
  const bytes = await zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
  // The reader leaves the checksum to its caller.
  return crc32(bytes) === entry.crc32 ? bytes : damaged();
}

/** Returns an archive's one text, and hands over each picture beside it that it names. No name is used as a path. */
export async function unpack(
  file: string,
  limits: { importBytes: number; archiveBytes: number },
  onPicture: (name: string, bytes: Buffer) => Promise<void>,
): Promise<string> {
  const zip = await yauzl.openPromise(file, { autoClose: false }).catch(damaged);
  try {
    if (zip.entryCount > MOST_ENTRIES) throw new MapFileError("an archive of more than 5,000 files");
    const entries = await entriesOf(zip).catch(damaged);
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > limits.archiveBytes)
      throw new MapFileError("the archive is too large once unpacked");
    const [main, another] = entries.filter(({ fileName }) => /\.(ya?ml|json)$/i.test(fileName));
    if (!main || another) throw new MapFileError("an archive must hold one scene or one campaign, with its pictures");
    const text = (await contents(zip, main, limits.importBytes)).toString();
    for (const entry of entries) {
      const { dir, base } = posix.parse(entry.fileName);
      if (dir === posix.parse(main.fileName).dir && /\.(png|jpe?g|webp)$/i.test(base) && text.includes(base))
        await onPicture(base, await contents(zip, entry, MAX_MAP_FILE_BYTES));
    }
    return text;
  } finally {
    zip.close();
  }
}
