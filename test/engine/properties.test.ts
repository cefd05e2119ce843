import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/dice/seeded.ts";
import { checkScene } from "../../src/engine/checking/check-scene.ts";
import { Game } from "../../src/engine/game.ts";
import { linesOf, MemoryJournal } from "../../src/engine/journal.ts";
import { linesFor } from "../../src/engine/narration.ts";
import { sceneOf } from "../../src/engine/state.ts";
import { stepRulesOf } from "../../src/engine/steps/index.ts";
import { partyOf } from "../../src/engine/table.ts";
import { displayView, gmView, playerView } from "../../src/engine/views.ts";
import { atomic } from "../../src/rulesets/atomic/ruleset.ts";
import { eternus } from "../../src/rulesets/eternus/ruleset.ts";
import { checkedScene } from "../support/games.ts";
import { SECRETS, sampleScenes, twinOf } from "../support/random-games.ts";

const GAMES = 40;
const STATUSES = {
  atomic: ["planned", "armed", "resetting", "spent", "disabled", "ruined"],
  eternus: ["planned", "armed", "paused", "active", "resting", "spent", "deactivated", "destroyed"],
};

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** All that each player and the Display get from one outcome. */
function told(game, outcome) {
  const lines = (reader) => (outcome.record ? linesOf(outcome.record, reader) : linesFor(reader, outcome.lines ?? []));
  const players = partyOf(game).map((who) => [playerView(game, who), lines(who.id)]);
  return [...players, [displayView(game), lines("display")]];
}

describe.each([
  { ruleset: atomic, mapped: true },
  { ruleset: atomic, mapped: false },
  { ruleset: eternus, mapped: true },
  { ruleset: eternus, mapped: false },
])("random $ruleset.id games, mapped: $mapped", ({ ruleset, mapped }) => {
  const scenes = sampleScenes(ruleset.id, mapped, GAMES);
  const diceFor = (number) => seededDice(`game ${number}`);
  const start = (scene, number) =>
    Game.start(ruleset, checkedScene(ruleset, { ...scene, script: [] }), { dice: diceFor(number) });

  /** Plays every game, and stops after each step. Anything thrown fails the test. */
  function* everyStep() {
    for (const [number, scene] of scenes.entries()) {
      const game = start(scene, number);
      for (const step of scene.script) {
        const [before, last] = [game.state, game.journal.last()];
        yield { game, step, before, last, outcome: game.play(step) };
      }
    }
  }

  test("they play every step and reach every status, each in several games", () => {
    const games = new Map();
    const reached = (game, what) => games.set(what, (games.get(what) ?? new Set()).add(game));
    for (const { game, step, outcome } of everyStep()) {
      expect(outcome.reason).not.toBe("bad-step");
      reached(game, outcome.status === "played" ? step.do : "refused");
      for (const { status } of game.state.traps) reached(game, status);
      if (game.state.characters.some(ruleset.isDown)) reached(game, "down");
      if (game.state.links.length > 0) reached(game, "link");
    }
    const verbs = stepRulesOf(ruleset).flatMap(({ verb }) =>
      ["door", "fog", "lay"].includes(verb) && !mapped ? [] : verb,
    );
    const wanted = [...verbs, ...STATUSES[ruleset.id], "refused", "down", "link"];
    expect(wanted.filter((what) => (games.get(what)?.size ?? 0) < 2)).toEqual([]);
  });

  test("T18: a refused step changes nothing, and undo and redo restore the state exactly", () => {
    for (const { game, step, before, last, outcome } of everyStep()) {
      if (outcome.status === "refused") {
        expect(game.state).toBe(before);
        expect(game.journal.last()).toBe(last);
      } else if (step.do !== "undo") {
        const after = game.state;
        game.play({ do: "undo" });
        expect(game.state).toEqual(before);
        game.play({ do: "redo" });
        expect(game.state).toEqual(after);
      }
    }
  });

  test("a game restored at every step from its state and last few records plays the same", () => {
    for (const [number, scene] of scenes.entries()) {
      const game = start(scene, number);
      let saved = JSON.stringify([game.state, []]);
      for (const step of scene.script) {
        const [state, records] = JSON.parse(saved);
        const restored = new Game(ruleset, state, { dice: diceFor(number), journal: new MemoryJournal(records) });
        expect(throughJson(restored.play(step))).toEqual(throughJson(game.play(step)));
        saved = JSON.stringify([restored.state, restored.journal.records.slice(-12)]);
      }
      expect(JSON.parse(saved)[0]).toEqual(game.state);
    }
  });

  test("T16: twin games give each player the same views, lines, refusals and waits", () => {
    let [compared, waits] = [0, 0];
    for (const [number, scene] of scenes.entries()) {
      const twins = [start(scene, number), start(twinOf(scene), number)];
      for (const [index, step] of scene.script.entries()) {
        const [one, other] = twins.map((game) => {
          const bytes = [];
          let outcome = game.play(step, { byHand: number % 2 === 0 });
          for (; outcome.status === "waiting"; waits++) {
            bytes.push(told(game, outcome), outcome.needs);
            outcome = game.answer(
              outcome.pending,
              outcome.needs.map(({ name }) => (/damage|healing/.test(name) ? 3 : 1 + (index % 20))),
            );
          }
          return JSON.stringify([bytes, told(game, outcome), outcome.reason, outcome.message]);
        });
        const hidden = gmView(twins[1]).traps[0];
        if (hidden.fired > 0 || hidden.knownTo.length > 0) break;
        expect(other).toBe(one);
        compared++;
      }
    }
    expect(Math.min(compared, 5 * waits)).toBeGreaterThan(20 * GAMES);
  });

  test("T15: no secret reaches a player", () => {
    for (const { game, outcome } of everyStep()) {
      for (const [view, lines] of told(game, outcome)) {
        const isSetter = game.state.traps.some(
          (trap) =>
            trap.setter !== null &&
            trap.setter === game.state.characters.find((who) => who.sheet.name === view.self?.name)?.id,
        );
        const bytes = JSON.stringify([view, lines]);
        expect(isSetter ? bytes.replace(/Viper|Adder|Cobra/g, "") : bytes).not.toMatch(SECRETS);
        if (!view.traps.some((trap) => trap.studied))
          expect(bytes).not.toMatch(/against|difficulty \d|Attack|modifier \+/);
      }
    }
  });

  test("the scene of any state passes the check of a file", () => {
    for (const { game, before } of everyStep()) {
      if (game.state.edition !== before.edition)
        expect(checkScene(ruleset, throughJson(sceneOf(game.state))).faults).toBeUndefined();
    }
  });
});
