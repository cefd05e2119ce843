import { expect, test } from "vitest";
import { atomicGame, hero, plate, walk } from "../support/games.ts";

const together = (...steps) => ({ do: "together", steps });
const place = (who, at) => ({ do: "place", who, at });
const start = () => atomicGame([hero("Ann"), hero("Bo", { at: [1, 0] })], [plate()]);

test("several steps played together end as they would one by one, with the same dice", () => {
  const steps = [place("Bo", [2, 0]), walk("Ann", [9, 0]), { do: "round" }];
  const [apart, atOnce] = [start().do(...steps), start().do(together(...steps))];
  expect(atOnce.game.state).toEqual(apart.game.state);
  expect([atOnce.log(), atOnce.log("Bo")]).toEqual([apart.log(), apart.log("Bo")]);
});

test("one undo takes them all back, and says how many there were", () => {
  const game = start().do(together(place("Ann", [2, 0]), place("Bo", [3, 0])), { do: "undo" });
  expect(game.game.state).toEqual(start().game.state);
  expect(game.log()).toMatch(/Undo: .*Ann.* \(2 steps\)\./);
});

test("if one is refused, none is played", () => {
  const game = start();
  expect(game.refusal(together(place("Ann", [2, 0]), place("Bo", [99, 0])))).toBe("blocked");
  expect(game.who().at).toEqual([0, 0]);
});

test("they can stop for real dice, and go on", () => {
  const { game } = start();
  const waiting = game.play(together(place("Bo", [2, 0]), walk("Ann", [9, 0])), { byHand: true });
  expect([waiting.needs[0].name, game.state.characters[1].at]).toEqual(["attack", [1, 0]]);
  let outcome = waiting;
  while (outcome.status === "waiting")
    outcome = game.answer(JSON.parse(JSON.stringify(outcome.pending)), [outcome.needs[0].name === "attack" ? 15 : 1]);
  expect([outcome.status, game.state.characters[1].at, game.state.traps[0].fired]).toEqual(["played", [2, 0], 1]);
});

test.each([
  ["no steps", together()],
  ["an unknown step", together({ do: "dance" })],
  ["another such step", together(together({ do: "round" }))],
  ["rolls inside a step", together({ do: "round", rolls: { attack: 3 } })],
  ["a bonus for no roll", { ...together({ do: "round" }), bonuses: [{ name: "Luck", value: 2, roll: "atack" }] }],
])("it is refused with %s", (_, step) => expect(start().refusal(step)).toBe("bad-step"));

test("a seat cannot send it", () => {
  expect(start().game.play(together(walk("Ann", [2, 0])), { seat: "Ann" }).reason).toBe("not-allowed");
});
