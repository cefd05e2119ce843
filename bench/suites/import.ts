import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomFillSync } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import sharp from "sharp";
import { wholeTilePath } from "../../src/api/maps.ts";
import { polyline, universalVtt } from "../../test/support/maps.ts";
import { startTestServer } from "../../test/support/server.ts";
import { duration, measure, report } from "../harness.ts";
import { npm } from "../project.ts";
import { times } from "../scenes.ts";

const [WIDTH, HEIGHT, PIXELS] = [50, 40, 140];
const MOST_MEGABYTES = 500;

/** Faint noise makes a PNG about as hard to pack as painted ground does. */
async function exportOf60Megabytes(): Promise<Buffer> {
  const raw = { width: WIDTH * PIXELS, height: HEIGHT * PIXELS, channels: 3 } as const;
  const pixels = randomFillSync(Buffer.alloc(raw.width * raw.height * 3)).map((value) => 100 + (value % 6));
  const image = (await sharp(pixels, { raw }).png().toBuffer()).toString("base64");
  const walls = times(WIDTH * HEIGHT, (at) => {
    const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
    return polyline(`${x},${y} ${x + 0.3},${y + 0.1}`);
  });
  return universalVtt(WIDTH, HEIGHT, { line_of_sight: walls, image }, PIXELS);
}

const TELL_PEAK = "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";

/** Returns the process's peak memory, in megabytes. */
const node = (...args: string[]): number =>
  Number(
    String(execFileSync(process.execPath, ["--import", TELL_PEAK, ...args]))
      .trim()
      .split("\n")
      .at(-1),
  ) / 1024;

npm(["run", "build"]);
const folder = mkdtempSync(join(tmpdir(), "trapwright-"));
const server = await startTestServer({ pictureWorker: ["dist/picture-worker.js"] });
try {
  const bytes = await exportOf60Megabytes();
  const file = join(folder, "large.dd2vtt");
  writeFileSync(file, bytes);
  const command = (): number =>
    node("dist/cli.js", "import", file, "--ruleset", "atomic", "--out", join(folder, "large.yaml"), "--force");
  async function upload(): Promise<void> {
    // Or it would be found there, and not be stored again.
    server.running.store.database.exec("DELETE FROM pictures");
    await server.gm.upload("map", bytes);
  }
  const sides = { command, upload, bare: () => node("bench/only-decodes.js", file) };
  const took = await measure(sides, { millisecondsPerRound: 0, callsPerRound: 1 });
  const work = `a ${(bytes.length / 1e6).toFixed(0)} MB export`;
  for (const [side, name] of [
    ["command", "trapwright import of"],
    ["upload", "Uploading and storing"],
  ] as const) {
    const figures = `${duration(took[side])} against ${duration(took.bare)}`;
    report(`${name} ${work}, against only parsing and decoding it`, took[side] / took.bare, { atMost: 2 }, figures);
  }
  const peak = command();
  report(
    `The command's peak memory, against ${MOST_MEGABYTES} MB`,
    peak / MOST_MEGABYTES,
    { atMost: 1 },
    `${peak.toFixed(0)} MB`,
  );

  server.running.store.database.exec("DELETE FROM pictures");
  const pauses = monitorEventLoopDelay({ resolution: 1 });
  pauses.enable();
  const { map } = await server.gm.upload("map", bytes);
  const uploaded = performance.now();
  assert.equal((await server.gm.request(`GET ${wholeTilePath(map.picture, "0,0")}`)).status, 200);
  pauses.disable();
  console.log(`          Its first tile came ${duration(performance.now() - uploaded)} later.`);
  console.log(`          The server's longest pause in all that was ${duration(pauses.max / 1e6)}.`);
} finally {
  await server.close();
  rmSync(folder, { recursive: true });
}
