import { stringify } from "yaml";
import { type Plan, pacing, sceneOf, times } from "../../bench/scenes.ts";
import { DiceError, parseDice } from "../../src/dice/index.ts";
import { readCampaign } from "../../src/formats/campaign.ts";
import { readParty } from "../../src/formats/party/read.ts";
import { MapFileError, readUniversalVtt } from "../../src/formats/universal-vtt.ts";
import {
  loadScene,
  OddsLimitError,
  printScene,
  rulesets,
  runScene,
  SceneError,
  trapOdds,
  writeScene,
} from "../../src/index.ts";
import { diceDistribution } from "../../src/odds/dice-distribution.ts";

/** Gives the reason for refusing a text, or nothing. */
type Reader = (text: string) => string;

const reader =
  (read: (text: string) => unknown): Reader =>
  (text) => {
    try {
      const said = read(text);
      return typeof said === "string" ? said : "";
    } catch (error) {
      if ([SceneError, DiceError, MapFileError, OddsLimitError].some((kind) => error instanceof kind))
        return error.message;
      throw error;
    }
  };

const scene = reader((text) => runScene(loadScene(text), { seed: "limits" }).refused[0]?.message);
const odds = reader((text) => trapOdds(loadScene(text)));
const written = reader((text) => void writeScene(loadScene(text)));
const printed = reader((text) => void printScene(loadScene(text)));
const dice = reader((text) => diceDistribution(parseDice(text)));
const map = reader(readUniversalVtt);
const party = reader((text) => {
  const reading = readParty(text, rulesets[0]);
  return reading.ok || reading.faults[0]?.message;
});
const campaign = reader((text) => {
  const reading = readCampaign(text, rulesets, 500);
  return reading.ok || reading.faults[0]?.message;
});

const MB = 1024 * 1024;
const HEAD = "trapwright: 1\nruleset: atomic\n";
const SMALL = { characters: 1, traps: 1, side: 500 };
const atomic = (plan: Partial<Plan>, more = {}): string =>
  JSON.stringify({ ...sceneOf("atomic", { ...SMALL, ...plan }), ...more });
const filled = (piece: string, bytes = 2 * MB - 100): string => piece.repeat(Math.floor(bytes / piece.length));
const walls = (count: number): string =>
  times(count, (i) => `wall ${i % 400},${9 + (i >> 9)} ${(i % 400) + 1},${9 + (i >> 9)}`).join("\n");
const vtt = (lines: string): string => `{"resolution":{"map_size":{"x":500,"y":500}},"line_of_sight":[${lines}[]]}`;
const vttWalls = (count: number): string =>
  vtt(times(count, (i) => `[{"x":${i % 400},"y":${i >> 9}},{"x":${(i % 400) + 1},"y":${i >> 9}}],`).join(""));
const campaignOf = (scenes: string): string =>
  `{"trapwrightCampaign":1,"ruleset":"atomic","name":"A","party":[],"scenes":[${scenes}]}`;
const laughs = times(30, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`).join("\n");
const crowd = { characters: 200, traps: 2000, script: [{ do: "move", who: times(200, (i) => `C${i}`), distance: 5 }] };
/** With no map a move is judged at each trap's range, and against every trap there. */
const overRanges = {
  ...sceneOf("eternus", { characters: 0, traps: 0, script: [{ do: "move", who: "Bat", distance: 0 }] }),
  characters: [{ name: "Bat", sp: 1, armor: 1, flying: true }],
  traps: times(2000, (i) => ({
    name: `T${i}`,
    percent: 1,
    pl: 1,
    type: "air",
    trigger: "pressure",
    triggerRange: i / 4,
  })),
};

export const PAST_LIMITS: Record<string, [make: () => string, read: Reader, refusal: RegExp]> = {
  "dice: too many": [() => "999999999d6", dice, /at most|limit|more than/],
  "dice: 10 MB of terms": [() => `${filled("1d6+", 10 * MB)}1`, dice, /at most|limit|more than|longer/],
  "dice: odds too costly": [() => "1000d1000kh500", dice, /too/],
  "file: 100 MB": [() => filled("# note\n", 100 * MB), scene, /2 MB/],
  "file: nested brackets": [() => filled("["), scene, /nesting/],
  "file: nested JSON": [() => filled("[", MB - 9) + filled("]", MB - 9), scene, /nesting/],
  "file: nested dashes": [() => filled("- "), scene, /nesting/],
  "file: a long list in brackets": [() => `x: [${filled("1,")}]`, scene, /1,000,000/],
  "file: a long list in JSON": [() => `[${filled("1,")}1]`, scene, /1,000,000/],
  "file: a long list of dashes": [() => filled("- 1\n"), scene, /not a scene/],
  "file: many fields": [() => filled("a: 1\n"), scene, /twice/],
  "file: many lists": [() => `x: [${filled("[[[[1]]]],")}]`, scene, /1,000,000/],
  "file: many lists of dashes": [() => filled("- - - - 1\n"), scene, /not a scene/],
  "file: empty fields": [() => `[${filled(":,")}]`, scene, /1,000,000/],
  "file: a slip at every word": [() => `[${filled('"a" ')}`, scene, /comma/],
  "file: aliases of aliases": [() => `a0: &a0 [1]\n${laughs}`, scene, /1,000,000/],
  "file: aliases of a long text": [() => `a: &a ${filled("x", MB)}\nb: [${"*a ,".repeat(99)}]`, scene, /16 MB/],
  "file: a slip on every line": [() => filled("- a: b: c\n"), scene, /cannot start here/],
  "scene: 201 characters": [() => atomic({ characters: 201 }), scene, /at most 200/],
  "scene: 2,001 traps": [() => atomic({ traps: 2001 }), scene, /at most 2,000/],
  "scene: a map a million wide": [() => atomic({ side: 1e6 }), scene, /500/],
  "scene: 60,000 walls": [
    () => atomic({}, { map: { width: 500, height: 500, walls: walls(60_000) } }),
    scene,
    /50,000/,
  ],
  "scene: a move of a billion squares": [
    () => atomic({ script: [{ do: "move", who: "C0", by: [1e9, 0] }] }),
    scene,
    /2,000|at most/,
  ],
  "scene: a name of 1 MB": [() => atomic({}, { name: filled("x", MB) }), scene, /at most 200/],
  "scene: 150,000 bad steps": [() => atomic({ script: times(150_000, () => ({ do: "mve" })) }), scene, /no step/],
  "scene: 100,000 unknown fields": [
    () => HEAD + times(100_000, (i) => `field${i}: 1`).join("\n"),
    scene,
    /not a known field/,
  ],
  "step: 200 characters detect 2,000 traps": [
    () => JSON.stringify(sceneOf("eternus", crowd)),
    scene,
    /one step can hold/,
  ],
  "step: a flier crosses 2,000 ranges": [() => JSON.stringify(overRanges), scene, /one step can hold/],
  "odds: 200 characters and 2,000 traps": [() => atomic({ characters: 200, traps: 2000 }), odds, /fewer/],
  "map: 201 MB": [() => filled(" ", 201 * MB), map, /200 MB/],
  "map: 60,000 walls": [() => vttWalls(60_000), map, /50,000/],
  "map: 150 MB of points": [() => vtt(filled('[{"x":1,"y":1}],', 150 * MB)), map, /50,000/],
  "map: 150 MB of empty lists": [() => vtt(filled("[],", 150 * MB)), map, /50,000/],
  "map: 400,000 bad points": [() => vtt(`[${"{},".repeat(400_000)}{}],`), map, /damaged/],
  "map: 400 lines of bad points": [() => vtt(`[${"{},".repeat(999)}{}],`.repeat(400)), map, /damaged/],
  "party: 100,000 rows": [() => `Name,Level\n${filled("Ann,1\n")}`, party, /limit/],
  "party: a million columns": [() => `Name,Level${filled(",a")}`, party, /limit/],
  "party: a cell of 2 MB": [() => `Name,Level\n${filled("a")},1`, party, /limit/],
  "party: 2 MB of quotes": [() => `Name,Level\n${filled('"a" ')}`, party, /./],
  "campaign: a million bad squares": [
    () => campaignOf(atomic({ script: [{ do: "edit", rock: times(1e6, () => 1) }] })),
    campaign,
    /must be a square/,
  ],
  "campaign: 60 MB of empty scenes": [() => campaignOf(`${filled("{},", 60 * MB)}{}`), campaign, /at most|more than/],
  "campaign: 60 MB of bad steps": [
    () => campaignOf(atomic({}).replace('"script":[', `$&${filled("1,", 60 * MB)}1`)),
    campaign,
    /./,
  ],
};

export const GROWING: Record<string, [make: (size: number) => string, read: Reader, usualSize: number]> = {
  "ten times the traps, in YAML": [(traps) => stringify(sceneOf("atomic", { ...SMALL, traps })), scene, 50],
  "ten times the steps": [(steps) => atomic({ script: pacing(steps, 1) }), scene, 200],
  "ten times the steps, in YAML": [(steps) => stringify(JSON.parse(atomic({ script: pacing(steps, 1) }))), scene, 2000],
  "ten times the characters": [(characters) => atomic({ characters, script: pacing(100, 1) }), scene, 20],
  "ten times the traps, for odds": [(traps) => atomic({ characters: 6, traps }), odds, 10],
  "ten times the traps, written out": [(traps) => atomic({ traps }), written, 100],
  "ten times the traps, printed": [(traps) => atomic({ characters: 6, traps }), printed, 10],
  "ten times the rows of a party": [
    (rows) => `Name,Level,HP,Body,Mind,Spirit\n${times(rows, (i) => `C${i},12,220,24,21,27\n`).join("")}`,
    party,
    10,
  ],
  "ten times the walls": [
    (count) => atomic({}, { map: { width: 500, height: 500, walls: walls(count) } }),
    scene,
    2000,
  ],
  "ten times the walls, in Universal VTT": [vttWalls, map, 2000],
  "ten times the scenes of a campaign": [
    (count) => campaignOf(times(count, () => atomic({ traps: 10 })).join()),
    campaign,
    20,
  ],
};
