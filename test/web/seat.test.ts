import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Screen } from "../support/client.ts";
import {
  button,
  dock,
  expectAtHand,
  LAPTOP,
  region,
  review,
  roll,
  shows,
  takeUpDice,
  withScreens,
} from "../support/screens.ts";
import { pips, warren } from "../support/third-ruleset.ts";
import { blades, corridor, ember, mara, odo, vault } from "./scenes.ts";

const openTable = withScreens();

async function seated<Scene extends Parameters<typeof openTable>[0]>(scene: Scene, name: string) {
  const table = await openTable(scene);
  await table.start();
  return { table, gm: await table.gmSocket(), phone: await table.phone(name) };
}

/** Accepts the one request that waits, and gives it back. */
async function approve(gm: Screen) {
  const request = await gm.until(() => gm.shown.requests[0]);
  expect(await gm.send({ type: "decide", requests: [request.key], accepts: true })).toMatchObject({ ok: true });
  return request;
}

const submit = (phone: Page, name: string) => button(phone.getByRole("dialog"), name).last().click();

test.each([
  ["Atomic", corridor, "Mara"],
  ["Eternus", vault, "Ysolde"],
])("an %s Seat is the same page with a hidden trap as with none", async (_game, scene, name) => {
  const pages = [];
  for (const traps of [scene.traps, []]) {
    const { phone } = await seated({ ...scene, traps }, name);
    await button(phone, "Go back").click();
    await shows(region(phone, "Your requests"), "Waiting for the GM");
    // React numbers its ids in the order of rendering.
    pages.push((await phone.locator("main").innerHTML()).replace(/_r_\w+_/g, ""));
  }
  expect(pages[0]).toBe(pages[1]);
});

test("by keyboard alone, a player searches, tells the GM something and takes it back", async () => {
  const { gm, phone } = await seated(corridor, "Mara");
  async function tabTo(name: string) {
    const target = button(phone, name);
    for (let presses = 0; presses < 30; presses++) {
      await phone.keyboard.press("Tab");
      if (await target.evaluate((element) => element === document.activeElement)) return phone.keyboard.press("Enter");
    }
    throw new Error(`Tab does not reach ${name}.`);
  }
  await tabTo("Search");
  await shows(region(phone, "Just now"), /Mara searches.*11/);
  await tabTo("Tell the GM");
  await phone.keyboard.type("I lift the <b>lid</b>\n");
  await shows(region(phone, "Your requests"), "I lift the <b>lid</b>");
  expect(await gm.until(() => gm.shown.requests[0])).toMatchObject({ kind: "other", note: "I lift the <b>lid</b>" });
  await review(phone, "seat-waiting");
  await tabTo("Take back");
  await gm.until(() => gm.shown.requests.length === 0);
});

test("paused, down and disconnected each say so, and stop the buttons", async () => {
  const { table, gm, phone } = await seated(corridor, "Mara");
  const search = button(phone, "Search");
  await gm.send({ type: "control", paused: true });
  await shows(phone.locator("main"), "The GM has paused the table");
  expect(await search.isDisabled()).toBe(true);
  await gm.send({ type: "control", paused: false });
  await gm.play({ do: "adjust", who: "Mara", set: { hp: -4 } });
  await shows(phone.locator("main"), /Mara is down[\s\S]*−4/);
  expect([await search.isDisabled(), await button(phone, "Tell the GM").isDisabled()]).toEqual([true, false]);
  await review(phone, "seat-down");
  await gm.play({ do: "undo" });
  await shows(region(phone, "Your character"), "60 / 60");
  await table.server.stop();
  await shows(phone.locator("main"), "Reconnecting");
  expect(await search.isDisabled()).toBe(true);
  await review(phone, "seat-offline");
  await table.server.restart();
  await table.server.gm.call("POST /api/campaigns/:campaign/live/end", { campaign: table.campaign });
  await shows(phone.locator("main"), "The scene has ended");
  await review(phone, "seat-ended");
});

test("an Atomic player studies with another skill, moves up, jumps, throws, uses, acts and restocks", async () => {
  const known = { ...blades, skills: ["crafting"], knownTo: ["Mara"] };
  const { gm, phone } = await seated({ ...corridor, traps: [known] }, "Mara");
  const trap = region(phone, "Trap 1");
  await shows(button(dock(phone), "Disable"), "not within reach");
  await takeUpDice(phone);

  await button(dock(phone), "Study").click();
  await phone.getByRole("dialog").getByLabel("Crafting").check();
  await review(phone, "seat-dialog");
  await submit(phone, "Study");
  await region(phone, "Roll the dice").waitFor();
  await phone.keyboard.type("15\n");
  await shows(trap, /Difficulty\s+20[\s\S]*2d6\+20/i);
  await button(dock(phone), "Move up to it").click();
  await approve(gm);
  await button(dock(phone), "Jump").click();
  await submit(phone, "Jump");
  await roll(phone, "Skill check", 15);
  await shows(region(phone, "Just now"), "Mara is past Trap 1");

  await trap.getByText("More").click();
  await button(trap, "Use it").click();
  await submit(phone, "Use it");
  await shows(region(phone, "Just now"), "Mara works Trap 1");
  await button(phone, /^Act/).click();
  await phone.getByRole("dialog").getByRole("textbox").fill("hum a tune");
  await submit(phone, "Act");
  expect((await approve(gm)).step).toMatchObject({ do: "act", what: "hum a tune" });
  await button(phone, "Restock").click();
  await phone.getByLabel("Cash to spend").fill("30");
  await submit(phone, "Restock");
  await approve(gm);
  await phone.getByText("Your sheet").click();
  await shows(phone.locator("main"), /Cash\s+170\s+Toolbox\s+30/);
  await review(phone, "seat-full");

  await button(trap, "Throw at it").click();
  await submit(phone, "Throw at it");
  await approve(gm);
  await roll(phone, "Skill check", 16);
  await shows(region(phone, "Just now"), blades.description);
  await shows(trap, "Spent");
  await review(phone, "seat-sprung");
});

test("an Atomic player fumbles their own design, repairs the place and sets it", async () => {
  const power = { cost: 60, discipline: "combatant", damage: "1d6" };
  const snare = { name: "Snare", planned: true, designer: "Mara", power, trigger: { type: "trip-wire" } };
  const { gm, phone } = await seated({ ...corridor, traps: [snare] }, "Mara");
  await gm.play({ do: "place", who: "Mara", trap: "Snare", zone: "near" });
  await takeUpDice(phone);
  const trap = region(phone, "Snare");
  await shows(trap, /Price\s+60/i);
  await button(trap, "Set it").click();
  await submit(phone, "Set it");
  await button(phone, "Roll for me").click();
  await shows(trap, "Ruined");
  await button(trap, "Repair").click();
  await roll(phone, "Skill check", 10);
  await button(trap, "Set it").click();
  await submit(phone, "Set it");
  await roll(phone, "Skill check", 10);
  await shows(trap, /Armed[\s\S]*Difficulty\s+18/i);
});

test("an Eternus player's counter and action each survive a change of the other", async () => {
  const { gm, phone } = await seated(vault, "Ysolde");
  await gm.play({ do: "move", who: "Ysolde", distance: 5, rolls: { detect: 99 } });
  const trap = region(phone, "Trap 1");
  const own = region(phone, "Your character");
  await trap.getByText("More").click();
  await shows(button(trap, /^Disarm/), "cannot be disarmed");
  expect(await button(phone, "Go on").count()).toBe(0);
  await button(region(phone, "Counters"), "Duck").click();
  await shows(own, "Counter: Duck");
  await button(dock(phone), "Close in").click();
  await shows(own, "Counter: Duck · Will move");
  await button(region(phone, "Counters"), "Jump").click();
  await shows(own, "Counter: Jump · Will move");
  await review(phone, "seat-active");
  await gm.play({ do: "round" });
  await shows(own, /600 \/ 600[\s\S]*At 0 ft[\s\S]*A right counter/);
  await phone.setViewportSize(LAPTOP);
  await review(phone, "seat-laptop");
});

test("an Eternus player sets a planned trap", async () => {
  const characters = [{ ...vault.characters[0], name: "Ysolde", training: { pl: 5, percent: 40 } }];
  const traps = [{ ...ember, planned: true, designer: "Ysolde" }];
  const { phone } = await seated({ ...vault, characters, traps }, "Ysolde");
  await button(phone, "Set it").click();
  await shows(region(phone, ember.name), /Armed[\s\S]*Box found/);
});

test("a scene with a map can be played from a Seat", async () => {
  const characters = [
    { ...mara, at: [1, 0] },
    { ...odo, at: [0, 0] },
  ];
  const traps = [{ ...blades, knownTo: ["Mara"], trigger: { type: "pressure-plate", cells: [[2, 0]] } }];
  const { gm, phone } = await seated({ ...corridor, map: { width: 6, height: 2 }, characters, traps }, "Mara");
  await gm.play({ do: "place", who: "Mara", at: [1, 0] });
  await button(phone, "Study").click();
  await shows(region(phone, "Just now"), /Mara.*study/);
});

test("with long names and many traps, the main buttons are for the one at hand", async () => {
  const name = "Bartholomew Featherstonehaugh-Cholmondeley III";
  const traps = [1, 2, 3, 4, 5].map((place) => ({ ...blades, name: `Blades ${place}`, knownTo: [name] }));
  const { gm, phone } = await seated({ ...corridor, characters: [{ ...mara, name }, odo], traps }, name);
  await shows(dock(phone), /Trap 5[\s\S]*You are not within reach/);
  await review(phone, "seat-crowded");
  await gm.play({ do: "move", who: name, trap: "Blades 2", zone: "near" });
  await shows(dock(phone), /Trap 2[\s\S]*Subterfuge \+8/);
  await expectAtHand(button(dock(phone), "Disable"));
});

test("a game with no panels of its own still has a Seat and a Display", async () => {
  const table = await openTable({ ...warren, script: [] }, { rulesets: [pips] });
  await table.start();
  const [phone, tv, gm] = [await table.phone("Pip"), await table.display(), await table.gmSocket()];
  await gm.play({ do: "reveal", trap: "Twine", who: "Pip" });
  await button(phone, "Warn the party").click();
  await shows(region(tv, "Known traps"), "Known");
  await shows(region(tv, "Party"), /Pip\s+.*10/);
});
