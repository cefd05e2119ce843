import { describe, expect, test } from "vitest";
import { playerReport, runScript } from "../../src/engine/script.ts";
import { atomic } from "../../src/rulesets/atomic/ruleset.ts";
import {
  adept,
  adjust,
  atomicGame,
  checkedScene,
  eternusGame,
  hero,
  orb,
  plate,
  round,
  spring,
  walk,
} from "../support/games.ts";
import { hall } from "../support/hall.ts";

const reveal = (trap, who = undefined) => ({ do: "reveal", trap, who });
const everythingTold = (game, reader) => JSON.stringify([game.view(reader), game.lines(reader)]);

describe("knowing a trap", () => {
  const cast = [hero("Ann"), hero("Bo", { hp: 0 }), hero("Rat", { npc: true })];

  test("T16: one who knows a trap cannot tell that the others have come to know it, until it is shared", () => {
    const game = atomicGame([hero("Ann"), hero("Bo")], [plate({ knownTo: ["Ann"] })]);
    const before = everythingTold(game, "Ann");
    expect(everythingTold(game.do(reveal("Darts", ["Bo"])), "Ann")).toBe(before);
    expect(game.do({ do: "share", who: "Bo", trap: "Darts" }).view("Ann").traps[0].shared).toBe(true);
    expect(game.do({ do: "edit", addCharacter: hero("Cy") }).view("Ann").traps[0].shared).toBeUndefined();
  });

  test("T16: an edit to the notes of a shared trap tells a player nothing", () => {
    const game = atomicGame(cast, [plate()]).do(reveal("Darts", "Ann"), { do: "share", who: "Ann", trap: "Darts" });
    const before = everythingTold(game, "Ann");
    game.do({ do: "edit", trap: "Darts", replace: plate({ notes: "The key is under it." }) });
    expect(everythingTold(game, "Ann")).toBe(before);
  });

  test.each([
    ["a monster joins the party", adjust("Rat", { npc: false })],
    ["one of the party forgets it", { do: "adjust", trap: "Darts", set: { knownTo: ["Ann"] } }],
  ])("a trap can be shared again once %s", (_, step) => {
    const game = atomicGame(cast, [plate({ knownTo: ["Ann"] })]).do({ do: "share", who: "Ann", trap: "Darts" });
    expect(game.do(step).view("Ann").traps[0].shared).toBeUndefined();
  });

  test("T14: share reaches the whole party, down or not, and no npc", () => {
    const game = atomicGame(cast, [plate({ knownTo: ["Ann"] })]).do({ do: "share", who: "Ann", trap: "Darts" });
    expect(game.trap().knownTo).toEqual(["Ann", "Bo"]);
  });

  test("T17: reveal reaches those named, or everyone with each npc", () => {
    const game = atomicGame(cast, [plate()]);
    expect(game.do(reveal("Darts", "Bo")).trap().knownTo).toEqual(["Bo"]);
    expect(game.do(reveal("Darts")).trap().knownTo).toEqual(["Ann", "Bo", "Rat"]);
  });

  test.each([{ do: "share" }, { do: "study" }, { do: "repair" }, { do: "disable" }, { do: "jump", path: [[99, 0]] }])(
    "T14: $do gives one refusal for a trap that is unknown or not there, before any other",
    (step) => {
      const { game } = atomicGame([hero("Ann")], [plate()], { time: "battle" });
      const unknown = game.play({ ...step, who: "Ann", trap: "Darts" });
      expect(unknown.reason).toBe("unknown-trap");
      expect(game.play({ ...step, who: "Ann", trap: "Dart" })).toEqual(unknown);
    },
  );

  test("a step that names someone who is not there is refused first of all", () => {
    const game = atomicGame([hero("Ann", { hp: 0 })]);
    expect(game.refusal({ do: "disable", who: "Ann", trap: "X", helpers: ["Zed"] })).toBe("unknown-character");
  });
});

describe("what a player is told", () => {
  test("T15: a player gets seen once they know a trap, description when it goes off, and never names or notes", () => {
    const trap = plate({ seen: "A loose tile.", description: "Darts hiss out.", notes: "Poisoned.", name: "Viper" });
    const game = atomicGame([hero("Ann")], [trap], { name: "The vault" });
    expect(everythingTold(game, "Ann")).not.toContain("tile");
    expect(everythingTold(game.do(reveal("Viper")), "Ann")).toContain("A loose tile.");
    expect(everythingTold(game, "Ann")).not.toContain("hiss");
    expect(game.do(walk("Ann", [5, 0])).log("Ann")).toContain("Darts hiss out.");
    expect(everythingTold(game, "Ann")).not.toMatch(/Viper|Poisoned|vault/);
  });

  test("T15: traps are labelled for each player in the order in which that player learned of them", () => {
    const game = atomicGame(
      [hero("Ann"), hero("Bo")],
      ["a", "b", "c"].map((name) => plate({ name, seen: name })),
    );
    game.do(reveal("c", "Ann"), reveal("b"), reveal("c", "Bo"));
    const labels = (who) => game.view(who).traps.map(({ label, seen }) => `${label} ${seen}`);
    expect(labels("Ann")).toEqual(["Trap 1 c", "Trap 2 b"]);
    expect(labels("Bo")).toEqual(["Trap 1 b", "Trap 2 c"]);
  });

  test("T15: a designer knows their trap by name", () => {
    const game = atomicGame([hero("Ann"), hero("Bo")], [plate({ planned: true, designer: "Ann", knownTo: ["Bo"] })]);
    expect([game.view("Ann").traps[0].label, game.view("Bo").traps[0].label]).toEqual(["Darts", "Trap 1"]);
  });

  test("the Display shows only traps that every player's character knows", () => {
    const game = atomicGame([hero("Ann"), hero("Bo"), hero("Rat", { npc: true })], [plate({ knownTo: ["Ann"] })]);
    expect(game.view("display").traps).toEqual([]);
    expect(game.do(reveal("Darts", "Bo")).view("display").traps).toHaveLength(1);
  });

  test("T16: when someone else finds a trap, a player sees only what they visibly do", () => {
    const party = [hero("Ann", { skills: { perception: 5 } }), hero("Bo")];
    const search = { do: "search", who: "Ann", rolls: { check: 20 } };
    const found = atomicGame(party, [plate(), plate({ name: "Far", trigger: { cells: [[9, 0]] } })]);
    found.do(walk("Ann", [9, 0]), search);
    expect(found.view("Ann").traps).toHaveLength(2);
    expect(everythingTold(found, "Bo")).toBe(everythingTold(atomicGame(party).do(walk("Ann", [3, 0]), search), "Bo"));
  });

  test("T16: a step that told a player nothing sends nothing, and nor does its undo", () => {
    const game = eternusGame([adept("Ann", { distance: 90 })], [orb()]);
    const before = everythingTold(game, "Ann");
    game.do({ do: "hint", who: "Ann", trap: "Orb", knows: "box", rolls: { detect: 100 } });
    expect(everythingTold(game, "Ann")).toBe(before);
    expect(everythingTold(game.do({ do: "undo" }), "Ann")).toBe(before);
  });

  test("T16: failed rolls against a hidden trap do not shift the secret choices of a known one", () => {
    const told = (...hidden) => {
      const game = eternusGame([adept("Ann", { distance: 110 })], [...hidden, orb({ percent: 100, knownTo: ["Ann"] })]);
      game.do({ do: "move", who: "Ann", distance: 70, rolls: { detect: 100 } }, spring("Orb"));
      return everythingTold(game.do(round(), round(), round(), round()), "Ann");
    };
    expect(told(orb({ name: "Hidden" }))).toBe(told());
  });

  test("T19: the GM gets every sum, and a player who has not studied the trap only the outcome", () => {
    const game = atomicGame(hall.characters, hall.traps, { map: hall.map }).do(...hall.script);
    expect(game.log()).toContain("Attack 9 + 28 = 37 against Mara's Mind 21: a hit. Damage 54 + 28 = 82.");
    expect(game.log("Mara")).toContain("It hits Mara for 82.");
    expect(everythingTold(game, "Mara")).not.toMatch(/\b(28|37|54)\b/);
  });

  test("a player's report holds only refusals of steps that name them, with no step numbers", () => {
    const script = [
      spring("Nothing"),
      walk("Bo", [-1, 0]),
      { do: "study", who: "Ann", trap: "Darts" },
      adjust("Ann", { hp: 101 }),
    ];
    const scene = checkedScene(atomic, {
      map: { width: 9, height: 1 },
      characters: [hero("Ann"), hero("Bo")],
      traps: [plate()],
      script,
    });
    expect(playerReport(runScript(atomic, scene).value, "ann").value.refused).toEqual([
      { do: "study", reason: "unknown-trap", message: "Ann knows of no such trap." },
      { do: "adjust", reason: "bad-change", message: "The GM's step was refused." },
    ]);
  });
});

describe("the GM's why-not lines", () => {
  const asides = (game) => game.lines().flatMap((line) => (line.tone === "aside" ? [line.text] : []));

  test("each reason is told once a step, and to the GM alone", () => {
    const game = atomicGame(
      [hero("Ann", { flying: true })],
      [
        plate({
          trigger: {
            cells: [
              [5, 0],
              [6, 0],
            ],
          },
        }),
      ],
    );
    const reasons = [
      "Ann does not notice Darts: Passive Perception 10 is short of 15.",
      "Ann does not set off Darts: they are flying.",
    ];
    expect(asides(game.do(walk("Ann", [12, 0])))).toEqual(reasons);
    expect(asides(game.do(walk("Ann", [0, 0])))).toEqual([...reasons, ...reasons]);
    expect(game.log("Ann")).toBe("Ann moves to [12, 0].\nAnn moves to [0, 0].");
  });

  test("a trap out of range is not mentioned", () => {
    expect(asides(atomicGame([hero("Ann")], [plate()]).do(walk("Ann", [2, 0])))).toEqual([]);
  });

  test("Eternus gives its own reasons", () => {
    const game = eternusGame([adept("Ann", { detectTraps: 0, tags: ["ghost"] })], [orb({ ignores: ["ghost"] })]);
    expect(asides(game.do({ do: "move", who: "Ann", distance: 0 }))).toEqual([
      "Ann does not notice Orb: they do not have Detect Traps.",
      "Ann does not set off Orb: it ignores them.",
    ]);
  });
});
