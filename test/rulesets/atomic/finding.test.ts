import { describe, expect, test } from "vitest";
import { adjustTrap, atomicGame, hero, plate, spring, walk } from "../../support/games.ts";

const search = (check) => ({ do: "search", who: "Ann", rolls: { check } });
const study = (check, skill = undefined) => ({ do: "study", who: "Ann", trap: "Darts", skill, rolls: { check } });
const at = (name, square, fields = {}) => plate({ name, trigger: { cells: [square] }, ...fields });

describe("noticing and searching", () => {
  test.each([
    [5, {}, [3, 2]],
    [4, {}, [9, 2]],
    [5, { noticeRange: 4 }, [1, 2]],
    [5, { noticeRange: 1 }, [9, 2]],
  ])("A14: Perception %i + 10 against 15, with the rules %j, halts at %j", (perception, rules, end) => {
    const game = atomicGame([hero("Ann", { at: [0, 2], skills: { perception } })], [plate()], { rules });
    expect(game.do(walk("Ann", [9, 2])).who().at).toEqual(end);
  });

  test("A14: range runs from any square that a large character covers, to the trigger and not the area", () => {
    const game = atomicGame(
      [hero("Ann", { size: 3, skills: { perception: 5 } })],
      [at("Darts", [9, 4], { area: [[3, 0]] })],
    );
    expect(game.do(walk("Ann", [20, 0])).who().at).toEqual([5, 0]);
  });

  test.each([
    ["armed", true],
    ["resetting", true],
    ["planned", false],
    ["spent", false],
    ["disabled", false],
    ["ruined", false],
  ])("A14, A15: a trap that is %s can be found: %s", (status, found) => {
    for (const step of [walk("Ann", [4, 0]), search(20)]) {
      const game = atomicGame([hero("Ann", { skills: { perception: 5 } })], [plate()]);
      expect(game.do(adjustTrap("Darts", { status }), step).trap().knownTo).toEqual(found ? ["Ann"] : []);
    }
  });

  test("A15: one roll is compared with every trap within six Spaces", () => {
    const traps = [at("Corner", [6, 6]), at("Far", [7, 0]), at("Hard", [1, 0], { difficulty: 16 }), at("Near", [2, 0])];
    const game = atomicGame([hero("Ann", { skills: { perception: 2 } })], traps).do(search(13));
    expect(traps.map(({ name }) => game.trap(name).knownTo.length)).toEqual([1, 0, 0, 1]);
    expect(game.rolled()).toEqual(["check/Ann"]);
  });

  test("A15: a search is rolled with no trap there, and searchRange sets its reach", () => {
    expect(
      atomicGame([hero("Ann")])
        .do(search(3))
        .rolled(),
    ).toEqual(["check/Ann"]);
    expect(
      atomicGame([hero("Ann")], [plate()], { rules: { searchRange: 4 } })
        .do(search(20))
        .trap().knownTo,
    ).toEqual([]);
  });

  test("A15: a later search cannot find a trap that they failed to find, until the GM allows it", () => {
    const game = atomicGame([hero("Ann")], [plate(), at("Far", [8, 0])]).do(search(2), walk("Ann", [2, 0]), search(20));
    expect([game.trap("Darts").knownTo, game.trap("Far").knownTo]).toEqual([[], ["Ann"]]);
    expect(game.do(adjustTrap("Darts", { triedSearch: [] }), search(20)).trap().knownTo).toEqual(["Ann"]);
  });

  test("A1: a natural 20 does not turn a failed check into a success", () => {
    expect(
      atomicGame([hero("Ann")], [plate({ difficulty: 21 })])
        .do(search(20))
        .trap().knownTo,
    ).toEqual([]);
  });
});

describe("studying", () => {
  const known = (fields = {}) =>
    atomicGame(
      [hero("Ann", { skills: { scholar: 2, nature: 9 } }), hero("Bo")],
      [plate({ difficulty: 17, knownTo: ["Ann", "Bo"], ...fields })],
    );

  test("A16: success tells that character alone the difficulty, and then every sum", () => {
    const game = known().do(study(15), walk("Ann", [5, 0], { attack: 2 }));
    expect(game.trap().studiedBy).toEqual(["Ann"]);
    expect(game.log("Ann")).toContain("Trap 1 has difficulty 17. It attacks Body, and deals 1d1+17 damage.");
    expect(game.log("Ann")).toContain("Attack 2 + 17 = 19");
    expect(game.log("Bo")).not.toMatch(/difficulty|against|Attack/);
    expect(game.view("Bo").traps[0].studied).toBeUndefined();
  });

  test("A16: there is one try, in which a player sees only their own total", () => {
    const game = known().do(study(14));
    expect(game.log("Ann")).toBe("Ann's Scholar check to study Trap 1: 14 + 2 = 16: a failure.");
    expect(game.refusal(study(20))).toBe("already-tried");
    expect(game.refusal(study(20, "nature"))).toBe("skill-not-allowed");
    expect(game.do(adjustTrap("Darts", { triedStudy: [] }), study(20)).trap().studiedBy).toEqual(["Ann"]);
  });

  test("A16: the GM can allow another skill", () => {
    expect(
      known({ skills: ["nature"] })
        .do(study(8, "nature"))
        .trap().studiedBy,
    ).toEqual(["Ann"]);
  });

  test("a called check takes any skill, only reports its result, and is secret until the trap is known", () => {
    const game = atomicGame([hero("Ann", { skills: { religion: 5 } })], [plate()]);
    const before = game.trap();
    game.do({ do: "check", who: "Ann", trap: "Darts", skill: "religion", rolls: { check: 10 } });
    expect(game.log()).toContain("10 + 5 = 15 against 15: a success");
    expect(game.log("Ann")).toBe("");
    expect(game.trap()).toEqual(before);
    game.do({ do: "reveal", trap: "Darts" });
    game.do({ do: "check", who: "Ann", trap: "Darts", skill: "religion", rolls: { check: 10 } });
    expect(game.log("Ann")).toContain("Ann's Religion check on Trap 1: 10 + 5 = 15: a success.");
  });
});

test("A29: a trap that goes off becomes known to its targets, and to those within six Spaces with a clear line", () => {
  const party = [
    hero("Target", { at: [25, 0] }),
    hero("Down", { at: [11, 6], hp: 0 }),
    hero("Far", { at: [12, 0] }),
    hero("Walled", { at: [1, 0] }),
  ];
  const game = atomicGame(party, [plate({ area: [[25, 0]] })], {
    map: { width: 30, height: 9, walls: "wall 3,0 3,9" },
  });
  expect(game.do(spring("Darts")).trap().knownTo).toEqual(["Target", "Down"]);
  expect([game.view("Down").traps[0].cells, game.view("Far").traps]).toEqual([[[5, 0]], []]);
});

test("A29: it becomes known to whoever set it off from afar", () => {
  const game = atomicGame([hero("Ann", { at: [20, 0] })], [plate()]);
  expect(game.do({ do: "probe", who: "Ann", at: [5, 0], rolls: { check: 20 } }).trap().knownTo).toEqual(["Ann"]);
});
