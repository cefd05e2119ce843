import { describe, expect, test } from "vitest";
import { checkScene } from "../../src/engine/checking/check-scene.ts";
import { gmReport, runScript } from "../../src/engine/script.ts";
import { atomic } from "../../src/rulesets/atomic/ruleset.ts";
import { eternus } from "../../src/rulesets/eternus/ruleset.ts";
import {
  adept,
  adjust,
  atomicGame,
  checkedScene,
  eternusGame,
  hero,
  linkedTo,
  ON_MAP,
  orb,
  plate,
  round,
  spring,
  walk,
} from "../support/games.ts";

function faults(scene, ruleset = atomic) {
  const reading = checkScene(ruleset, { trapwright: 1, ruleset: ruleset.id, ...scene });
  return reading.ok ? [] : reading.faults.map(({ path, message }) => `${path.join(".")}: ${message}`);
}

const many = (count, make) => Array.from({ length: count }, (_, at) => make(`N${at}`));

describe("what people type", () => {
  test("names and fixed words match in any case, and numbers may be text", () => {
    const trap = plate({ power: { cost: "+232", discipline: "MYSTIC" }, trigger: { type: "Pressure Plate" } });
    const game = atomicGame([hero("Ann")], [trap], { rules: { gmDifficulty: "plus_ten" } });
    game.do({ do: "Move", who: "ANN", path: [["5", "0"]], rolls: { attack: "2" } }, { do: "reveal", trap: "darts" });
    expect(game.who().hp).toBe(100 - (1 + 38));
  });

  test("a percent may have its sign", () => {
    expect(eternusGame([], [orb({ percent: "45%", trigger: "Air_Displacement" })]).card().tier).toBe(3);
  });

  test("characters and traps may be empty or absent", () => {
    expect([faults({}), faults({ characters: null, traps: [] }, eternus)]).toEqual([[], []]);
  });
});

describe("faults", () => {
  test("every fault is reported, each at its place and with the nearest word", () => {
    const found = faults({
      ...ON_MAP,
      rulez: {},
      characters: [hero("Ann", { skills: { percepton: 1 } }), hero("ann"), hero("Bo", { at: [30, 0] })],
      traps: [
        plate({ trigger: { type: "presure-plate" } }),
        plate({ name: "B", knownTo: ["Anne"], ...linkedTo("Dart") }),
      ],
      script: [{ do: "serch", who: "Ann" }, { do: "search" }, { do: "search", who: "Ann", rolls: { chek: 3 } }],
    });
    const expected = [
      /^rulez: .*Did you mean "rules"/,
      /^characters.0.skills.percepton: .*Did you mean "perception"/,
      /^characters.1.name: .*another character has this name/,
      /^characters.2.at: .*off the map/,
      /^traps.0.trigger.type: .*Did you mean "pressure-plate"/,
      /^traps.1.knownTo.0: .*Did you mean "ann"/i,
      /^traps.1.then.0: .*Did you mean "Darts"/,
      /^script.0.do: .*Did you mean "search"/,
      /^script.1.who: .*who is missing/,
      /^script.2.rolls.chek: .*Did you mean "check"/,
    ];
    expect(found).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test.each([
    ["a later format", { trapwright: 2, novelty: 1 }, /format 2/],
    ["no square on a map", { ...ON_MAP, characters: [hero("Ann", { at: undefined })] }, /at is missing/],
    ["a start in rock", { map: { grid: "#." }, characters: [hero("Ann")] }, /do not fit/],
    ["a trigger with no squares", { ...ON_MAP, traps: [plate({ trigger: { cells: undefined } })] }, /cells is missing/],
    [
      "an area above the Power's spaces",
      { ...ON_MAP, traps: [plate({ power: { spaces: 3 }, area: [{ from: [0, 0], to: [1, 1] }] })] },
      /4 Spaces/,
    ],
    ["a teleport off the map", { ...ON_MAP, traps: [plate({ power: { teleport: [30, 0] } })] }, /off the map/],
    ["more Hit Points than the maximum", { characters: [hero("Ann", { maxHp: 99 })] }, /at most maxHp/],
    ["a die with no sides", { traps: [plate({ power: { damage: "2d0" } })] }, /no sides/],
    ["another game's step", { script: [{ do: "hint" }] }, /has no step "hint"/],
    ["a map's step with no map", { script: [walk("Ann", [1, 1])] }, /needs a map/],
    ["someone named twice", { script: [{ do: "disable", who: "Ann", trap: "T", helpers: ["ann"] }] }, /named twice/],
  ])("%s is one fault", (_what, scene, pattern) => {
    expect(faults(scene)).toEqual([expect.stringMatching(pattern)]);
  });

  test.each([
    [{ percent: 0 }, /percent must be at least 1/],
    [{ percent: 101 }, /percent must be at most 100/],
    [{ pl: 0 }, /pl must be at least 1/],
    [{ pl: 26 }, /pl must be at most 25/],
    [{ actions: [{ name: "slash", counter: "duck" }] }, /has 4 actions/],
    [{ at: undefined }, /at is missing/],
    [{ box: [0, 9] }, /off the map/],
  ])("E1, E5, E11: a trap with %j is one fault", (fields, pattern) => {
    expect(faults({ ...ON_MAP, traps: [orb(fields)] }, eternus)).toEqual([expect.stringMatching(pattern)]);
  });
});

describe("limits", () => {
  const shuttle = (squares) => Array.from({ length: squares }, (_, at) => [(at + 1) % 2, 0]);

  test.each([
    ["characters", 200, (count) => ({ characters: many(count, hero) }), /at most 200 characters/],
    ["traps", 2000, (count) => ({ traps: many(count, (name) => plate({ name })) }), /at most 2,000 traps/],
    ["squares a side", 500, (width) => ({ map: { width, height: 500 } }), /more than 500 squares a side/],
    ["dice", 1000, (count) => ({ traps: [plate({ power: { damage: `${count}d6` } })] }), /1,000 dice/],
    ["sides", 1000, (sides) => ({ traps: [plate({ power: { damage: `d${sides}` } })] }), /1,000 sides/],
  ])("the limit on %s is %i", (_what, most, sceneWith, pattern) => {
    expect(faults(sceneWith(most))).toEqual([]);
    expect(faults(sceneWith(most + 1))).toEqual([expect.stringMatching(pattern)]);
  });

  test("a move can be 2,000 squares long, and no longer", () => {
    const game = atomicGame([hero("Ann")]).do({ do: "move", who: "Ann", path: shuttle(2000) });
    expect(game.game.play({ do: "move", who: "Ann", path: shuttle(2001) }).message).toMatch(/at most 2,000 squares/);
    expect(faults({ ...ON_MAP, script: [{ do: "move", who: "Ann", by: [1e9, 0] }] })).toHaveLength(1);
  });

  test("an edit cannot pass a limit", () => {
    expect(atomicGame(many(200, hero)).refusal({ do: "edit", addCharacter: hero("Ann") })).toBe("bad-change");
  });
});

describe.each(["__proto__", "constructor", "toString"])("%s is only a word", (word) => {
  test("as the name of a character and of a trap, and as a tag", () => {
    const script = [
      { do: "move", who: "Rat", trap: word, zone: "trigger" },
      { do: "move", who: word, trap: word, zone: "trigger", rolls: { [`damage/${word}`]: 4, attack: 2 } },
    ];
    const characters = [hero(word), hero("Rat", { tags: [word] })];
    const traps = [plate({ name: word, ignores: [word], power: { damage: "1d100" } })];
    const report = gmReport(runScript(atomic, checkedScene(atomic, { characters, traps, script })).value);
    const [[name, character]] = Object.entries(JSON.parse(JSON.stringify(report)).characters);
    expect([name, character.hp, Object.entries(character.zones)]).toEqual([word, 81, [[word, "trigger"]]]);
    expect(Object.keys(report.traps)).toEqual([word]);
  });

  test("as a name that nobody has, a field or a step", () => {
    const game = atomicGame([hero("Ann")]);
    const steps = [{ do: "search", who: word }, spring(word), { do: word }, adjust("Ann", { [word]: 1 })];
    expect(steps.map((step) => game.refusal(step))).toEqual([
      "unknown-character",
      "unknown-trap",
      "bad-step",
      "bad-step",
    ]);
  });

  test("as a type and an ability", () => {
    const party = [adept("Ann", { abilities: { [word]: 69 } }), adept("Bo"), adept("Cy")].map((each) => ({
      ...each,
      distance: 9,
    }));
    const game = eternusGame(party, [orb({ type: word })]).do(
      spring("Orb"),
      adjust("Cy", { abilities: { [word]: 69 } }),
    );
    game.do(round({ initiative: 1, resist: 1, attack: 100 }));
    expect(["Ann", "Bo", "Cy"].map((name) => game.who(name).sp)).toEqual([1000, 940, 1000]);
  });
});
