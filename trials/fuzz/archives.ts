import { deepStrictEqual, ok } from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { MapFileError } from "../../src/formats/universal-vtt.ts";
import { pack, unpack } from "../../src/pictures/archive.ts";
import { assertSound, type Target } from "./target.ts";

const LIMITS = { importBytes: 1 << 16, archiveBytes: 1 << 20 };
const TEXT = "trapwright: 1\nruleset: atomic\nmap: { width: 2, height: 2, picture: { file: a.png } }\n# b.jpg\n";
const PICTURE = Buffer.from("The pictures target tries what is inside a picture.");

/** An archive may be refused, but what it gives must be what was packed. */
export async function archives(): Promise<Target<Buffer>> {
  const good = await Promise.all(
    [[], ["a.png"], ["a.png", "b.jpg", "__MACOSX/._a.png", "other/a.png"]].map((names) => {
      const pictures = names.map((name) => ({ name, open: () => Readable.from([PICTURE]) }));
      return buffer(pack("scene.yaml", TEXT, pictures));
    }),
  );
  return {
    make(luck) {
      const bytes = Buffer.from(luck.pick(good));
      luck.some(4, () => bytes.writeUInt8(luck.pick([0, 1, 8, 255, luck.below(256)]), luck.below(bytes.length)));
      return luck.oneIn(8) ? bytes.subarray(0, luck.below(bytes.length)) : bytes;
    },
    async take(bytes) {
      const folder = mkdtempSync(join(tmpdir(), "trapwright-fuzz-"));
      const file = join(folder, "archive");
      writeFileSync(file, bytes);
      try {
        const text = await unpack(file, LIMITS, async (_, picture) => deepStrictEqual(picture, PICTURE));
        ok(text === TEXT, "the text is not what was packed");
        return 1;
      } catch (error) {
        if (!(error instanceof MapFileError)) throw error;
        assertSound(error.message, "message");
        return 0;
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}
