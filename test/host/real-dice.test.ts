import { expect, test } from "vitest";
import { secureDice } from "../../src/dice/secure.ts";
import { cellar, sitDown } from "./sitting.ts";

const byHand = { type: "prefer", byHand: true };
const showed = (prompt, value) => ({ type: "roll", prompt, value });
const cross = { do: "move", who: "Odo", path: [[8, 0]] };

test("a step waits for real dice with nothing changed, tells the facts so far, and survives a restart", async () => {
  const table = sitDown(cellar());
  await (await table.join("gm")).send(byHand);
  const odo = await table.join("Odo");
  await odo.step(cross);
  expect(odo.view.self.at).toEqual([3, 0]);
  expect(odo.wait).toMatchObject({
    prompts: [],
    lines: [{ text: "Odo moves to [4, 0]." }, { text: "Odo sets off Trap 1!" }],
  });
  table.restart();
  const gm = await table.join("gm");
  expect(gm.wait.prompts).toMatchObject([{ key: "attack/Coal chute", dice: "1d20", roller: null }]);
  await gm.send(showed("attack/Coal chute", 5));
  expect(await gm.send(showed("damage/Coal chute", 13))).toMatchObject({ reason: "bad-roll" });
  await gm.send(showed("damage/Coal chute", 7));
  expect([gm.hpOf("Odo"), gm.wait]).toEqual([100 - 7 - 20, null]);
});

test("a player types their own roll and nobody else's, and the GM can roll for them", async () => {
  const table = sitDown(cellar());
  const [gm, odo, pia] = [await table.join("gm"), await table.join("Odo"), await table.join("Pia")];
  await odo.send(byHand);
  await odo.step({ do: "search", who: "Odo" });
  expect(pia.wait).toBeNull();
  expect(await pia.send(showed("check/Odo", 1))).toMatchObject({ reason: "not-asked" });
  await odo.send(showed("check/Odo", 20));
  expect(odo.view.traps).toHaveLength(1);
  await odo.step({ do: "study", who: "Odo", trap: "Trap 1" });
  await gm.send({ type: "roll-all" });
  expect(odo.text()).toContain("Scholar check to study Trap 1");
});

test("other steps queue behind the dice, unanswered, and undo cancels the wait and nothing else", async () => {
  const table = sitDown(cellar());
  const [gm, pia] = [await table.join("gm"), await table.join("Pia")];
  await gm.step({ do: "round" });
  await gm.send(byHand);
  await gm.step(cross);
  expect(await pia.step({ do: "move", who: "Pia", by: [0, 1] }, "late")).toBeUndefined();
  expect(gm.queued).toBe(1);
  await gm.step({ do: "undo" });
  expect(pia.replies.get("late")).toMatchObject({ ok: true });
  expect(gm).toMatchObject({ queued: 0, wait: null, state: { round: 1, traps: [{ fired: 0 }] } });
});

test("rolls that are due together are asked at once, and a secret roll neither waits nor changes on the way", async () => {
  const runner = { sp: 900, armor: 1, distance: 5 };
  const table = sitDown(
    {
      ruleset: "eternus",
      characters: [
        { ...runner, name: "Odo" },
        { ...runner, name: "Pia" },
      ],
      traps: [{ name: "Bell", percent: 100, pl: 1, type: "spirit", trigger: "sound", boxFound: true }],
    },
    { dice: secureDice() },
  );
  const gm = await table.join("gm");
  await gm.send(byHand);
  await gm.step({ do: "spring", trap: "Bell" });
  await gm.step({ do: "round" });
  const attackLine = (lines) => lines.find((line) => line.text.includes("The counter was"))?.text;
  const told = new Set();
  for (const name of ["initiative", "resist", "attack"]) {
    expect(gm.wait.prompts.map((prompt) => prompt.key)).toEqual([`${name}/Odo`, `${name}/Pia`]);
    if (name !== "initiative") told.add(attackLine(gm.wait.lines));
    await gm.send(showed(`${name}/Pia`, 1));
    await gm.send(showed(`${name}/Odo`, 2));
  }
  expect([...told]).toEqual([attackLine(gm.log)]);
  expect(gm.state.characters.map(({ sp }) => sp)).toEqual([750, 750]);
});

/** Every frame that Odo, who rolls his own dice, and the Display are sent with no map. */
async function framesFor(trap, play) {
  const table = sitDown({ ...cellar(trap), map: undefined });
  const [gm, odo, display] = [await table.join("gm"), await table.join("Odo"), await table.join("display")];
  await odo.send(byHand);
  await play(gm, odo);
  return [odo.frames, display.frames];
}

test("T16: a check that the GM calls on a hidden trap asks for no dice, and sends players nothing", async () => {
  const called = await framesFor({}, async (gm) => {
    await gm.step({ do: "check", who: "Odo", trap: "Coal chute", skill: "nature" });
    expect(gm.text()).toContain("In secret, Odo's Nature check on Coal chute");
    await gm.step({ do: "undo" });
  });
  expect(called).toEqual(await framesFor(null, async () => {}));
});

test("T16: a throw that fails to set off a hidden trap is sent as one onto bare floor is", async () => {
  const landingOn = (trap) => async (gm, odo) => {
    await odo.step({ do: "probe", who: "Odo" }, "throw");
    await gm.send({ type: "decide", requests: ["Odo/throw"], accepts: true, step: { do: "probe", who: "Odo", trap } });
    await odo.send(showed("check/Odo", 19));
    expect(odo.text()).toContain("Odo throws something ahead: 19.");
    await gm.step({ do: "undo" });
  };
  expect(await framesFor({}, landingOn("Coal chute"))).toEqual(await framesFor(null, landingOn(undefined)));
});
