import { expect, test } from "vitest";
import { cellar, sitDown } from "./sitting.ts";

const walk = (who, x, y = 0) => ({ do: "move", who, path: [[x, y]] });

test("nobody is shown a step until it is saved", async () => {
  const table = sitDown(cellar());
  const [gm, odo] = [await table.join("gm"), await table.join("Odo")];
  let finish = () => {};
  table.store.write = () => new Promise((resolve) => (finish = resolve));
  const seen = gm.frames.length + odo.frames.length;
  odo.post({ type: "step", id: "a", step: walk("Odo", 1) });
  await new Promise((resolve) => setImmediate(resolve));
  expect(gm.frames.length + odo.frames.length).toBe(seen);
  finish();
  await table.settled();
  expect(odo.view.self.at).toEqual([1, 0]);
  expect(gm.state.characters[0].at).toEqual([1, 0]);
});

test("a step that cannot be saved has not happened, and play goes on once it can", async () => {
  const table = sitDown(cellar());
  const [gm, odo] = [await table.join("gm"), await table.join("Odo")];
  const seen = gm.frames.length;
  table.store.write = () => Promise.reject(new Error("disk full"));
  expect(await odo.step(walk("Odo", 8), "a")).toMatchObject({ ok: false, reason: "not-saved" });
  expect(gm.frames.length).toBe(seen);
  expect(table.errors).toHaveLength(1);
  table.store.write = async () => {};
  expect(await gm.step({ do: "undo" })).toMatchObject({ reason: "nothing-there" });
  expect(await odo.step(walk("Odo", 8), "a")).toMatchObject({ ok: true });
  expect(gm.state.traps[0].fired).toBe(1);
});

test("a step sent twice is played once, from two tabs and after a restart", async () => {
  const table = sitDown(cellar());
  const by = { do: "move", who: "Odo", by: [-1, 0] };
  await (await table.join("Odo")).step(by, "same");
  expect(await (await table.join("Odo")).step(by, "same")).toEqual({ id: "same", ok: true });
  table.restart();
  const odo = await table.join("Odo");
  await odo.step(by, "same");
  expect(odo.view.self.at).toEqual([2, 0]);
});

test("a restart past several checkpoints brings back the state, each log and undo to the very start", async () => {
  const table = sitDown(cellar());
  const [gm, odo] = [await table.join("gm"), await table.join("Odo")];
  const start = gm.state;
  await gm.step(walk("Odo", 8));
  for (let step = 0; step < 450; step++) await gm.step(walk("Pia", step % 2, 1));
  table.restart();
  const [gmAgain, odoAgain] = [await table.join("gm"), await table.join("Odo")];
  expect(table.store.since).toBe(400);
  expect(gmAgain.state).toEqual(gm.state);
  expect(odoAgain.log.slice(-300)).toEqual(odo.log.slice(-300));
  expect(odoAgain.log.length).toBeLessThan(340);
  for (let step = 0; step < 450; step++) await gmAgain.step({ do: "undo" });
  expect(gmAgain.history.undo).toBe("Odo sets off Coal chute");
  await gmAgain.step({ do: "undo" });
  expect(gmAgain.state).toEqual(start);
  expect(gmAgain.history).toEqual({ undo: null, redo: "Odo sets off Coal chute" });
});

test("undo takes a sprung trap out of a player's view and log, and redo brings it back", async () => {
  const table = sitDown(cellar());
  const [gm, odo] = [await table.join("gm"), await table.join("Odo")];
  await odo.step(walk("Odo", 8));
  const told = odo.text();
  expect(told).toContain("It hits Odo for");
  await gm.step({ do: "undo" });
  expect([odo.text(), odo.view.traps]).toEqual(["", []]);
  await gm.step({ do: "redo" });
  expect(odo.text()).toBe(told);
});

test.each([
  ["another's character", { type: "step", step: walk("Pia", 0) }, "not-allowed"],
  ["given rolls", { type: "step", step: { do: "search", who: "Odo", rolls: { check: 20 } } }, "not-allowed"],
  ["the GM's step", { type: "step", step: { do: "spring", trap: "Coal chute" } }, "not-allowed"],
  ["undo", { type: "step", step: { do: "undo" } }, "not-allowed"],
  ["a hidden trap's name", { type: "step", step: { do: "study", who: "Odo", trap: "Coal chute" } }, "unknown-trap"],
  ["the GM's controls", { type: "control", paused: true }, "not-allowed"],
  ["a step that is none", { type: "step", step: 7 }, "bad-step"],
  ["an unknown message", { type: "dance" }, "bad-message"],
  ["a message for another scene", { type: "step", run: 0, step: walk("Odo", 0) }, "stale"],
])("a seat that sends %s is refused, and nothing changes", async (_what, command, reason) => {
  const table = sitDown(cellar());
  expect(await (await table.join("Odo")).send(command)).toMatchObject({ ok: false, reason });
  expect(table.store.entries).toEqual([]);
});

test("the Display sends nothing, and shows a trap only once every player's character knows it", async () => {
  const table = sitDown(cellar({ knownTo: ["Odo"] }));
  const [odo, display] = [await table.join("Odo"), await table.join("display")];
  expect(await display.step({ do: "round" })).toMatchObject({ reason: "not-allowed" });
  expect(display.view.traps).toEqual([]);
  await odo.step({ do: "share", who: "Odo", trap: "Trap 1" });
  expect(display.view.traps).toMatchObject([{ seen: "A sooty seam" }]);
  expect([...display.frames, ...odo.frames].join()).not.toMatch(/Coal chute|The cellar|7331/);
});

test("T16 twin tables send a player and the Display the same bytes", async () => {
  const framesWith = async (trap) => {
    const table = sitDown(cellar(trap));
    const [gm, pia, display] = [await table.join("gm"), await table.join("Pia"), await table.join("display")];
    await gm.step({ do: "adjust", trap: "Coal chute", set: { difficulty: 90 } });
    await pia.step(walk("Pia", 6, 1));
    await pia.step({ do: "search", who: "Pia" });
    await pia.step({ do: "disable", who: "Pia", trap: "Coal chute" });
    await pia.send({ type: "why", steps: [{ do: "study", who: "Pia", trap: "Trap 1" }, walk("Pia", 4)] });
    if ((await gm.step({ do: "adjust", trap: "Coal chute", set: { status: "spent" } })).ok)
      await gm.step({ do: "undo" });
    await gm.step({ do: "round" });
    table.restart();
    return [pia.frames, display.frames, (await table.join("Pia")).frames];
  };
  expect(await framesWith({})).toEqual(await framesWith(null));
});
