import { describe, expect, test } from "vitest";
import { trapwright } from "../support/command-line.ts";
import { linkedTo, play } from "../support/games.ts";
import { pips, warren } from "../support/third-ruleset.ts";

const command = (args, stdin = warren) => trapwright(args, { stdin, rulesets: [pips] });

describe("a third ruleset", () => {
  test("plays the table's steps and its own through the engine", () => {
    const game = play(pips, warren).do(...warren.script);
    expect(game.who("Pip")).toMatchObject({ grit: 3, at: [3, 0] });
    expect(game.who("Wren")).toMatchObject({ grit: 8, at: [4, 2] });
    expect(game.trap("Twine")).toMatchObject({ status: "cut", knownTo: ["Wren"] });
    expect(game.log("Wren")).toContain("Wren spots Trap 1.");
    expect(game.log("Pip")).not.toMatch(/Wire loop|Twine/);
  });

  test("gets undo, adjust, edit and real dice with no code of its own", () => {
    const game = play(pips, warren).do(warren.script[0], { do: "undo" });
    expect(game.who("Pip")).toMatchObject({ grit: 10, at: [0, 0] });
    game.do({ do: "adjust", trap: "Wire loop", set: { cunning: 1 } }, { do: "edit", trap: "Twine", remove: true });
    const waiting = game.game.play({ do: "move", who: "Pip", path: [[7, 0]] }, { byHand: true });
    expect(waiting.needs).toMatchObject([{ name: "bite", owner: "Wire loop" }]);
    game.game.answer(waiting.pending, [6]);
    expect(game.who("Pip").grit).toBe(3);
  });

  test("gets rounds with delayed links, and changes to a character, by default", () => {
    const [loop, twine] = warren.traps;
    const game = play(pips, { ...warren, traps: [{ ...loop, ...linkedTo({ trap: "Twine", after: 1 }) }, twine] });
    expect(game.do(warren.script[0]).trap("Twine").status).toBe("armed");
    expect(game.do({ do: "round" }).trap("Twine").status).toBe("sprung");
    expect(game.do({ do: "adjust", who: "Pip", set: { grit: 5 } }).who("Pip").grit).toBe(5);
  });

  test("plays through run, for the GM and for a player", async () => {
    const { characters, traps } = (await command(["run", "-", "--json"])).json();
    expect([characters.Pip.grit, traps["Wire loop"].status, traps.Twine.status]).toEqual([3, "sprung", "cut"]);
    expect((await command(["run", "-"])).stdout).toContain("Pip is bitten by Wire loop: 3 + 4 = 7.");
    expect((await command(["run", "-", "--as", "Pip"])).stdout).toContain("Pip is bitten by Trap 1");
  });

  test("has cards", async () => {
    expect((await command(["card", "-", "--json"])).json().traps.Twine).toMatchObject({ cunning: 2, bite: "1d6+2" });
    expect((await command(["card", "-"])).stdout).toContain("Roll 8 with d6 + wits.");
  });

  test("has its scenes checked", async () => {
    expect((await command(["check", "-"])).status).toBe(0);
    const { status, stderr } = await command(["check", "-"], { ...warren, traps: [{ name: "Twine", cuning: 2 }] });
    expect(status).toBe(2);
    expect(stderr).toContain('Did you mean "cunning"?');
  });
});
