import { describe, expect, test } from "vitest";
import { secureDice } from "../../src/dice/secure.ts";
import { gmReport, runScript } from "../../src/engine/script.ts";
import { atomic } from "../../src/rulesets/atomic/ruleset.ts";
import { eternus } from "../../src/rulesets/eternus/ruleset.ts";
import {
  adept,
  atomicGame,
  checkedScene,
  eternusGame,
  hero,
  orb,
  plate,
  play,
  round,
  spring,
  walk,
} from "../support/games.ts";

const byHand = { byHand: true };
const asked = ({ needs }) => needs.map(({ name, owner }) => `${name}/${owner}`);
const darts = () => atomicGame([hero("Ann")], [plate({ power: { damage: "2d6+3" } })]);
const crew = () =>
  atomicGame(
    ["Ann", "Bo", "Cy"].map((name) => hero(name, { at: [4, 0] })),
    [plate({ knownTo: ["Ann"] })],
  );
const disable = { do: "disable", who: "Ann", trap: "Darts", helpers: ["Cy", "Bo"] };
const valuesRolled = ({ game }) => game.journal.last().rolls.map(({ value }) => value);

describe("given rolls", () => {
  test("a roll is what the dice showed, before any bonus", () => {
    expect(
      darts()
        .do(walk("Ann", [5, 0], { attack: 2, damage: 12 }))
        .who().hp,
    ).toBe(100 - (12 + 3 + 15));
  });

  test("a name covers every such roll, and name/Owner wins over it in any letter case", () => {
    expect(valuesRolled(crew().do({ ...disable, rolls: { check: 16, "Check/BO": 3 } }))).toEqual([16, 3, 16]);
  });

  test("a list gives them in the order asked", () => {
    expect(valuesRolled(crew().do({ ...disable, rolls: [4, 5, 19] }))).toEqual([4, 5, 19]);
  });

  test.each([{ attack: 0 }, { attack: 21 }, { attack: 2.5 }, { attack: 2, damage: 1 }, { attack: 2, damage: 13 }])(
    "T18: %j cannot be shown by the dice, and refuses the step whole",
    (rolls) => {
      const game = darts();
      expect(game.refusal(walk("Ann", [5, 0], rolls))).toBe("bad-roll");
      expect([game.who().at, game.log()]).toEqual([[0, 0], ""]);
    },
  );

  test("a roll that is not needed is ignored, whatever its value", () => {
    expect(
      darts()
        .do(walk("Ann", [5, 0], { attack: 20, damage: 99, check: -4 }))
        .who().hp,
    ).toBe(70);
  });
});

describe("the GM's bonuses", () => {
  test("T17, T19: a named bonus counts in its owner's roll, and is in the log", () => {
    const bonuses = [{ name: "fine tools", value: 4, roll: "check/Ann" }];
    const game = crew().do({ ...disable, helpers: ["Bo"], rolls: { check: 12 }, bonuses });
    expect(game.trap().status).toBe("disabled");
    expect(game.lines().flatMap((line) => line.detail ?? [])).toEqual([
      "1d20 showed 12, Subterfuge +0",
      "1d20 showed 12, Subterfuge +0, fine tools +4",
    ]);
    expect(game.log()).toContain("12 + 4 = 16 against 15 + 1 = 16: a success");
  });

  test("T20: damage is never below 0", () => {
    const bonuses = [{ name: "shield", value: -99, roll: "damage" }];
    const game = atomicGame([hero("Ann", { hp: 50, maxHp: 100 })], [plate()]);
    expect(game.do({ ...walk("Ann", [5, 0]), bonuses }).who().hp).toBe(50);
  });

  test("T20: healing is never below 0", () => {
    const trap = plate({ power: { aggression: "defensive", damage: undefined, healing: "1d4-9" } });
    expect(
      atomicGame([hero("Ann", { hp: 50, maxHp: 100 })], [trap])
        .do(walk("Ann", [5, 0]))
        .who().hp,
    ).toBe(50);
  });

  test("T17: a bonus to a roll-under adds to the chance", () => {
    const game = eternusGame([adept("Ann")], [orb()]);
    game.do({
      do: "move",
      who: "Ann",
      distance: 70,
      rolls: { detect: 30 },
      bonuses: [{ name: "omen", value: 5, roll: "detect" }],
    });
    expect(game.trap().knownTo).toEqual(["Ann"]);
  });
});

describe("real dice", () => {
  test("T19: a step stops with nothing changed, names each roll, and shows the facts so far", () => {
    const small = darts();
    const { game } = small;
    const before = game.state;
    const attack = game.play(walk("Ann", [9, 0]), byHand);
    expect(asked(attack)).toEqual(["attack/Darts"]);
    expect(attack.lines.map((line) => line.text)).toContain("Ann moves to [5, 0].");
    const damage = game.answer(attack.pending, [5]);
    expect(asked(damage)).toEqual(["damage/Darts"]);
    expect(game.answer(damage.pending, [13]).reason).toBe("bad-roll");
    expect(game.state).toBe(before);
    expect(game.journal.last()).toBeUndefined();
    game.answer(JSON.parse(JSON.stringify(damage.pending)), [7]);
    expect(small.who().hp).toBe(75);
  });

  test("T19: helpers are asked as one batch, without those whose roll is given", () => {
    const { game } = crew();
    const helpers = game.play(disable, byHand);
    expect(asked(helpers)).toEqual(["check/Cy", "check/Bo"]);
    expect(asked(game.answer(helpers.pending, [10, 10]))).toEqual(["check/Ann"]);
    expect(asked(game.play({ ...disable, rolls: { "check/Cy": 9 } }, byHand))).toEqual(["check/Bo"]);
  });

  test("A23: a batch that a natural 1 cuts short does not slide onto the attack", () => {
    const { game } = crew();
    expect(asked(game.answer(game.play(disable, byHand).pending, [1, 20]))).toEqual(["attack/Darts"]);
  });

  test("T19: a round asks for each kind of roll as a batch", () => {
    const { game } = eternusGame([adept("Ann", { distance: 9 }), adept("Bo", { distance: 9 })], [orb()]).do(
      spring("Orb"),
    );
    const batches = [];
    for (let outcome = game.play(round(), byHand); outcome.status === "waiting"; ) {
      batches.push(asked(outcome).join(" "));
      outcome = game.answer(outcome.pending, [1, 1]);
    }
    expect(batches).toEqual(["perception", "initiative", "resist", "attack"].map((roll) => `${roll}/Ann ${roll}/Bo`));
  });

  test("T16: nobody is asked for a secret roll", () => {
    const { game } = eternusGame([adept("Ann")], [orb()]);
    expect(game.play({ do: "move", who: "Ann", distance: 70 }, byHand).record.rolls).toMatchObject([{ secret: true }]);
  });

  test("T19: a secret roll from secure dice stays the same while a step waits", () => {
    const scene = { characters: [adept("Ann", { distance: 9 })], traps: [orb({ percent: 100, boxFound: true })] };
    const { game } = play(eternus, scene, secureDice()).do(spring("Orb"));
    const resist = game.answer(game.play(round(), byHand).pending, [1]);
    const action = ({ lines }) => lines.find((line) => line.text.includes("The counter was")).text;
    for (let retry = 0; retry < 10; retry++) expect(action(game.answer(resist.pending, [1]))).toBe(action(resist));
  });

  test("whyNot gives a refusal without playing or rolling", () => {
    const { game } = darts();
    expect(game.whyNot(walk("Ann", [99, 0])).reason).toBe("blocked");
    expect(game.whyNot(walk("Ann", [9, 0]))).toBeUndefined();
    expect(game.journal.last()).toBeUndefined();
  });
});

test("a given roll whose owner is not there is ignored, and the GM is told", () => {
  const rolls = { "check/Anne": 20, "attack/Ann": 3, check: 2 };
  const scene = checkedScene(atomic, {
    characters: [hero("Ann")],
    script: [
      { do: "search", who: "Ann", rolls },
      { do: "search", who: "Anne", rolls },
    ],
  });
  const { log, refused } = gmReport(runScript(atomic, scene).value);
  expect(log.map((line) => line.text)).toEqual([
    "Ann searches: 2.",
    "Ann finds nothing new.",
    'The roll "check/Anne" was not used. It belongs to a character, and none is called "Anne".',
    'The roll "attack/Ann" was not used. It belongs to a trap, and none is called "Ann".',
  ]);
  expect(refused).toMatchObject([{ step: 2, reason: "unknown-character" }]);
});
