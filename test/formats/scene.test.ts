import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import {
  loadParty,
  loadScene,
  printScene,
  readUniversalVtt,
  replaceParty,
  sceneJsonSchema,
  writeParty,
  writeScene,
} from "../../src/index.ts";
import { hall, mara, oil, orb } from "../support/hall.ts";

const examples = readdirSync("examples")
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => [file, parse(readFileSync(`examples/${file}`, "utf8"), { merge: true })]);
const scenes = [["the hall", hall], ["the orb", orb], ...examples];

test.each(scenes)("%s is written, and read back the same", (_, scene) => {
  const loaded = loadScene(scene);
  expect(loadScene(writeScene(loaded)).scene).toEqual(loaded.scene);
});

test("a written scene has its grid as a block, and no default", () => {
  const text = writeScene(loadScene(hall));
  expect(text).toMatch(/^trapwright: 1\nruleset: atomic\n/);
  expect(text).toContain("grid: |\n    ##########\n");
  expect(text).not.toMatch(/flying|feetPerSquare|noticeRange|tags/);
});

describe("the JSON Schema", () => {
  const validate = new Ajv({ strict: false }).compile(sceneJsonSchema());

  test.each(scenes)("accepts %s", (_, scene) => {
    expect(validate(scene)).toBe(true);
  });

  test.each([
    ["an unknown game", { ...hall, ruleset: "chess" }],
    ["another game's trap", { ...orb, traps: [oil] }],
    ["an unknown field", { ...hall, traps: [{ ...oil, reset: true }] }],
    ["a missing field", { ...hall, characters: [{ ...mara, hp: undefined }] }],
    ["a square of three numbers", { ...hall, characters: [{ ...mara, at: [1, 1, 1] }] }],
    ["a percent above 100", { ...orb, traps: [{ ...orb.traps[0], percent: 101 }] }],
    ["an unknown step", { ...hall, script: [{ do: "dance" }] }],
  ])("rejects %s", (_, scene) => {
    expect(validate(scene)).toBe(false);
  });
});

describe("a program", () => {
  const loaded = loadScene({ ...hall, traps: [oil, { ...oil, name: "Pit" }] });

  test("prints one trap, and a handout with no secret", () => {
    const card = printScene(loaded, { trap: "pit" });
    expect([card.includes("Pit"), card.includes(oil.name), card.startsWith("<!doctype")]).toEqual([true, false, true]);
    expect(printScene(loaded, { sheet: "handout", format: "markdown" })).not.toContain(oil.notes);
    expect(() => printScene(loaded, { trap: "Net" })).toThrow('"Net"');
  });

  test("reads the party that it wrote, and is told the row of a fault", () => {
    const csv = writeParty(loaded.ruleset, [{ ...loaded.scene.characters[0], name: "Idris" }]);
    const { scene } = replaceParty(loaded, loadParty(csv, loaded.ruleset).sheets);
    expect([scene.characters, scene.script]).toMatchObject([[{ name: "Idris", hp: 220, at: mara.at }], []]);
    expect(() => loadParty(csv.replace("220", "lots"), loaded.ruleset)).toThrow(/^Line 2/);
  });

  test("makes a scene of a map file", () => {
    const { plan } = readUniversalVtt('{"resolution":{"map_size":{"x":4,"y":3}},"line_of_sight":[]}');
    expect(loadScene({ trapwright: 1, ruleset: "atomic", map: plan }).scene.map).toMatchObject({ width: 4, height: 3 });
  });
});
