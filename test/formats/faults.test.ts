import { expect, test } from "vitest";
import { readCampaign } from "../../src/formats/campaign.ts";
import { readScene } from "../../src/formats/scene.ts";
import { loadScene, runScene } from "../../src/index.ts";
import { rulesets } from "../../src/rulesets/index.ts";
import { hall, oil } from "../support/hall.ts";

const read = (changes) => readScene(JSON.stringify({ ...hall, ...changes }), rulesets);
const many = (item) => Array(5000).fill(item);
const fields = Object.fromEntries(many().map((_, index) => [`field${index}`, 1]));

test.each([
  ["steps", { script: many({ do: "dance" }) }],
  ["squares", { script: [{ do: "edit", rock: many(1) }] }],
  ["fields", fields],
  ["fields of a map", { map: fields }],
])("of 5,000 bad %s, about the first thousand are reported", (_, changes) => {
  expect(read(changes).faults.length).toBeGreaterThanOrEqual(1000);
  expect(read(changes).faults.length).toBeLessThan(1010);
});

test("a long list is kept whole, and a fault at its end is found", () => {
  expect(read({ script: [{ do: "edit", rock: many([1, 1]) }] }).scene.script[0].rock).toHaveLength(5000);
  expect(read({ script: [{ do: "edit", rock: [...many([1, 1]), 7] }] }).faults).toHaveLength(1);
});

test.each([{ toString: 1 }, [2], "Infinity", true])("the format %j is named as the fault", (trapwright) => {
  expect(read({ trapwright }).faults.map(({ message }) => message)).toEqual([expect.stringContaining("must be 1")]);
});

test.each([
  ["campaign", { trapwrightCampaign: 1, ruleset: "atomic", scenes: [] }],
  ["saved traps", { trapwrightTraps: 1, traps: [] }],
  ["map", { resolution: {}, line_of_sight: [] }],
])("a file of another kind is called a %s", (kind, value) => {
  expect(readScene(JSON.stringify(value), rulesets).faults).toMatchObject([{ message: expect.stringContaining(kind) }]);
});

test("a name matches with either kind of apostrophe", () => {
  const script = [{ do: "reveal", trap: "Ogre's oil" }];
  expect(runScene(loadScene({ ...hall, traps: [{ ...oil, name: "Ogre’s oil" }], script })).refused).toEqual([]);
});

test("minus zero is zero, and a number too large to hold is called so", () => {
  const withCash = (cash) => read({ characters: [{ ...hall.characters[0], cash }] });
  expect(withCash("-0").scene.characters[0].cash).toBe(0);
  expect(withCash("9".repeat(400)).faults[0].message).toContain("must be a number, not one of that size");
});

test("a campaign of too many values is refused unread, and commas in its text are not values", () => {
  const file = (scenes) => `{"trapwrightCampaign":1,"ruleset":"atomic","name":"A","party":[],"scenes":${scenes}}`;
  expect(readCampaign(file(`[${"{},".repeat(1e6)}`), rulesets, 9).faults[0].message).toContain("2,000,000 values");
  expect(readCampaign(file(`["\\"${",".repeat(3e6)}"]`), rulesets, 9).faults[0].message).toContain("not a scene");
});
