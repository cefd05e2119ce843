// These try what `npm run build` left in dist/, as a user of the package meets it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { build } from "vite";
import { describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { scratchFolder } from "../support/command-line.ts";
import { hall, orb } from "../support/hall.ts";

const CLI = resolve("dist/cli.js");
const node = (args, options = {}) =>
  spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1 << 26, ...options });

/** Somebody else's project, which depends on this one. */
function projectWith(name, source) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/trapwright"), "junction");
  writeFileSync(join(folder, name), source);
  return folder;
}

describe("the command", () => {
  test("plays a scene from standard input", () => {
    const { status, stdout, stderr } = node([CLI, "run", "-", "--json"], { input: JSON.stringify(hall) });
    expect([status, stderr, JSON.parse(stdout).characters.Mara.hp]).toEqual([0, "", 138]);
  });

  test("sends a large result through a pipe, whole", () => {
    const { chances } = JSON.parse(node([CLI, "roll", "100d1000", "--odds", "--json"]).stdout);
    expect(Object.keys(chances)).toHaveLength(99_901);
  });

  test("stops quietly when its reader does", async () => {
    const child = spawn(process.execPath, [CLI, "roll", "100d1000", "--odds", "--json"]);
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
    expect([status, stderr.join("")]).toEqual([0, ""]);
  });

  test("reads 2 MB of the densest YAML within a 512 MB heap", () => {
    const input = `x: [${"[[[[1]]]],".repeat(199_000)}]`;
    const { status, stderr } = node(["--max-old-space-size=512", CLI, "run", "-"], { input });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^standard input:1:1: trapwright is missing/)]);
  });
});

describe("the library", () => {
  const IMPORTS = `
    import { gmView, loadScene, runScene, startGame, trapCards } from "trapwright";
    import { atomic } from "trapwright/atomic";
    import { roll } from "trapwright/dice";
    import { eternus } from "trapwright/eternus";`;

  test("runs in a browser", async () => {
    const root = projectWith(
      "page.js",
      `${IMPORTS}
      document.title = [
        runScene(loadScene(${JSON.stringify(hall)}, atomic)).characters.Mara.hp,
        trapCards(loadScene(${JSON.stringify(orb)}, eternus))[0].numbers.damage,
        roll("3d1+4").total,
      ].join();`,
    );
    const lib = { entry: "page.js", formats: ["iife"], name: "page" };
    const define = { "process.env.NODE_ENV": '"production"' };
    const [{ output }] = await build({
      root,
      configFile: false,
      logLevel: "error",
      define,
      build: { lib, write: false },
    });
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    expect(await page.title()).toBe("138,180,7");
  });

  test("has each game's own types", () => {
    const cwd = projectWith(
      "use.mts",
      `${IMPORTS}
      const game = startGame(loadScene("", atomic));
      game.play({ do: "search", who: "Mara" });
      const hp: number | undefined = gmView(game).characters[0]?.hp;
      const sp: number | undefined = runScene(loadScene("", eternus)).characters.Mara?.sp;
      const total: number = roll("d6").total;
      // @ts-expect-error: Atomic has no strike points
      gmView(game).characters[0]?.sp;`,
    );
    const tsc = createRequire(import.meta.url).resolve("typescript/lib/tsc.js");
    const { status, stdout } = node([tsc, "--strict", "--noEmit", "--module", "nodenext", "use.mts"], { cwd });
    expect([stdout, status]).toEqual(["", 0]);
  });

  test("ships the JSON Schema", () => {
    const file = createRequire(import.meta.url).resolve("trapwright/scene.schema.json");
    expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({ title: "Trapwright scene" });
  });
});
