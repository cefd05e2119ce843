import { expect, test } from "vitest";
import { atomic } from "../../src/rulesets/atomic/ruleset.ts";
import { eternus } from "../../src/rulesets/eternus/ruleset.ts";
import { worded } from "../../src/web/screens/play/worded.ts";
import { withoutSquares } from "../../src/web/screens/play/wording.ts";
import { play } from "../support/games.ts";
import { blades, corridor, ember, mara, odo, vault } from "./scenes.ts";

const told = (small) => worded(small.lines().filter(({ tone }) => tone !== "aside")).map(({ text }) => text);

const map = { width: 9, height: 3, fog: false, walls: "wall 4,0 4,3\ndoor 4,0 4,1" };
const characters = [
  { ...mara, at: [0, 0] },
  { ...odo, at: [0, 1] },
];

test("a screen's log names no square, and tells a group's move in one line", () => {
  const small = play(atomic, { map, characters }).do(
    { do: "move", who: ["Mara", "Odo"], paths: [[[3, 0]], [[2, 1]]] },
    { do: "door", who: "Mara", at: [3, 0], open: true },
    { do: "move", who: "Odo", path: [[3, 1]] },
    { do: "use", who: "Odo", at: [3, 2] },
    { do: "place", who: "Odo", at: [0, 0] },
  );
  expect(told(small)).toEqual(
    expect.arrayContaining([
      "Mara and Odo move up to 3 squares.",
      "Mara opens the door.",
      "Odo moves 1 square.",
      "Odo tries what is there.",
      "The GM places Odo.",
    ]),
  );
  const why = (step) => withoutSquares(small.game.whyNot({ who: "Odo", ...step }).message);
  expect(why({ do: "move", path: [[8, 2]] })).toBe("Odo's way is blocked.");
  expect(why({ do: "use", at: [8, 2] })).toBe("Odo is not next to that square.");
});

test("with no map, those who come to the same place share a line", () => {
  const near = play(atomic, corridor).do({ do: "move", who: ["Mara", "Odo"], trap: blades.name, zone: "near" });
  expect(told(near)[0]).toBe("Mara and Odo move, and are now near Scything blades.");
  const far = play(eternus, vault).do({ do: "move", who: ["Ysolde", "Corvin"], distance: 500 });
  expect(told(far)[0]).toBe("Ysolde and Corvin move from 1000 ft to 500 ft.");
});

test("a passage to read aloud is left as the GM wrote it", () => {
  const description = "The rune at [3, 4] glows.";
  const small = play(eternus, { ...vault, traps: [{ ...ember, description }] }).do({ do: "spring", trap: ember.name });
  expect(told(small)).toContain(description);
});
