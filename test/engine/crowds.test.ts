import { expect, test } from "vitest";
import { loadScene, logOf, startGame } from "../../src/index.ts";

/** Everyone walks up to all the traps at once, with no map. */
function crowd(characters, traps, sheet) {
  const who = Array.from({ length: characters }, (_, i) => `C${i}`);
  const scene = {
    trapwright: 1,
    ruleset: "eternus",
    characters: who.map((name) => ({ name, sp: 100, armor: 50, npc: true, ...sheet })),
    traps: Array.from({ length: traps }, (_, i) => ({
      name: `T${i}`,
      percent: 99,
      pl: 1,
      type: "air",
      trigger: "heat",
    })),
  };
  const game = startGame(loadScene(scene), { seed: "crowd" });
  const before = game.state;
  return { game, before, outcome: game.play({ do: "move", who, distance: 100 }) };
}

test("past 5,000 notes on why nothing happened, the GM is told that there are more", () => {
  const notes = logOf([crowd(60, 100, {}).outcome.record], "gm").filter((line) => line.tone === "aside");
  expect(notes).toHaveLength(5001);
  expect(notes.at(-1).text).toMatch(/too many more/);
});

test("a step of 160,000 rolls is refused, and changes nothing", { timeout: 60_000 }, () => {
  const { game, before, outcome } = crowd(200, 800, { detectTraps: 1 });
  expect(outcome).toMatchObject({ status: "refused", reason: "too-much" });
  expect(game.state).toBe(before);
});

test("a step that rolls nothing, but tests a million times, is refused", { timeout: 60_000 }, () => {
  const { game, before, outcome } = crowd(200, 2000, {});
  expect(outcome).toMatchObject({ status: "refused", reason: "too-much" });
  expect(game.state).toBe(before);
});

test("after a change to the map, the stage and the state share one map, so one terrain is built", () => {
  const game = startGame(loadScene({ trapwright: 1, ruleset: "atomic", map: { width: 4, height: 4 } }));
  game.play({ do: "edit", rock: [[1, 1]] });
  expect(game.state.setting.map.grid).toContain("#");
  expect(game.stage.setting.map).toBe(game.state.setting.map);
});
