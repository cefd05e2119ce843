import { spawnSync } from "node:child_process";
import { loadScene, runScene } from "../../src/index.ts";
import { duration } from "../harness.ts";
import { GAMES, type GameName, type Plan, pacing, sceneOf, times, trapSheet } from "../scenes.ts";

const FULL = { characters: 200, traps: 2000 };
const everyone = times(FULL.characters, (index) => `C${index}`);
const approach = (game: GameName, who: string | string[]): object =>
  game === "atomic" ? { do: "move", who, trap: "T0", zone: "trigger" } : { do: "move", who, distance: 5 };
const full = (script: object[]): Plan => ({ ...FULL, side: 500, script });

function wallAt(index: number): string {
  const [x, y] = [(index % 250) * 2, 100 + Math.floor(index / 250)];
  return `wall ${x},${y} ${x + 1},${y}\n`;
}

const EXTREMES: Record<string, (game: GameName) => Plan> = {
  "full map: all 200 walk into the traps, then a round": () =>
    full([{ do: "move", who: everyone, by: [0, 300] }, { do: "round" }]),
  "full, no map: one walks in, then a round": (game) => ({ ...FULL, script: [approach(game, "C0"), { do: "round" }] }),
  "full, no map: all 200 walk in, then a round": (game) => ({
    ...FULL,
    script: [approach(game, everyone), { do: "round" }],
  }),
  "6 characters, no map: a chain of 2,000 traps, then 10 rounds": () => ({
    characters: 6,
    traps: 2000,
    script: [{ do: "spring", trap: "T0" }, ...times(10, () => ({ do: "round" }))],
    chained: true,
  }),
  "full map: a 2,000-square move": () =>
    full([{ do: "move", who: "C0", path: times(5, (index) => [index % 2 ? 0 : 400, 0]) }]),
  "full map: 1,000 short moves": () => full(pacing(1000, 1)),
  "full map: 1,000 rounds": () => full(times(1000, () => ({ do: "round" }))),
  "full map: 1,000 adjusts of a status": () =>
    full(times(1000, (index) => ({ do: "adjust", trap: `T${index}`, set: { status: "spent" } }))),
  "full map: 200 adjusts of a sheet": () =>
    full(times(200, (index) => ({ do: "adjust", trap: `T${index}`, set: { notes: "Changed." } }))),
  "full map: 200 edits that remove or add a trap": (game) =>
    full(
      times(100, (index) => [
        { do: "edit", trap: `T${index}`, remove: true },
        { do: "edit", addTrap: trapSheet(game, `New ${index}`, [index, 450]) },
      ]).flat(),
    ),
  "full map: 2,000 edits that paint a square": () =>
    full(times(2000, (index) => ({ do: "edit", rock: [[index % 500, 250 + Math.floor(index / 500)]] }))),
  "full map: 50,000 wall segments, and 200 edits that draw a wall": () =>
    full([
      { do: "edit", addWalls: times(49_800, (index) => wallAt(index)).join("") },
      ...times(200, (index) => ({ do: "edit", addWalls: wallAt(49_800 + index) })),
    ]),
  "a 2 MB script of 55,000 moves": () => ({ side: 500, characters: 6, traps: 5, script: pacing(55_000, 6) }),
};

function runOne(game: GameName, plan: Plan): void {
  const text = JSON.stringify(sceneOf(game, plan));
  const start = performance.now();
  const told = runScene(loadScene(text), { seed: "bench" });
  const time = duration(performance.now() - start);
  const memory = `${Math.round(process.resourceUsage().maxRSS / 1024)} MB of process`;
  const refusals = told.refused.map(({ step, reason }) => `step ${step} refused as ${reason}`);
  console.log([time, memory, `${told.log.length} lines`, ...refusals].join(", "));
}

// Each extreme is run once, from text to report, in a process of its own with a 512 MB heap.
const [script = "", chosenGame, chosenWork] = process.argv.slice(1);
for (const [work, planFor] of Object.entries(EXTREMES)) {
  for (const game of GAMES) {
    if (game === chosenGame && work === chosenWork) runOne(game, planFor(game));
    if (chosenGame !== undefined) continue;
    const args = ["--max-old-space-size=512", script, game, work];
    const { stdout, status } = spawnSync(process.execPath, args, { encoding: "utf8", timeout: 30_000 });
    console.log(`  ${game}, ${work}: ${status === 0 ? stdout.trim() : "FAILED, or took over 30 s"}`);
    if (status !== 0) process.exitCode = 1;
  }
}
