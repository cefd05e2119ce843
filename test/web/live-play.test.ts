import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, dock, PLAIN_HOST, region, review, roll, shows, takeUpDice, withScreens } from "../support/screens.ts";
import { blades, corridor, ember, vault } from "./scenes.ts";

const openTable = withScreens();
const LONG_STORY = { timeout: 240_000 };

const everything = (page: Page) => page.locator("body").textContent();

test("an Atomic trap, from noticing to a failed disabling and its undo, on plain HTTP", LONG_STORY, async () => {
  const table = await openTable(corridor, { publicHost: PLAIN_HOST });
  await table.start();
  const gm = await table.gmScreen();
  const [mara, odo] = [await table.phone("Mara"), await table.phone("Odo")];
  expect(await mara.evaluate(() => isSecureContext)).toBe(false);
  await takeUpDice(mara);
  await takeUpDice(odo);

  await button(mara, "Go on").click();
  await button(odo, "Go on").click();
  await shows(region(gm, "The players ask"), "Mara and Odo ask to go on");
  await button(gm, "On through").click();
  await shows(region(mara, "Trap 1"), blades.seen);
  await region(odo, "Your requests").waitFor({ state: "detached" });
  expect(await everything(odo)).not.toMatch(/flagstone|Trap 1/);

  await button(mara, "Warn the party").click();
  await shows(region(odo, "Trap 1"), "Near it: Mara and Odo");
  await button(mara, "Warn the party").waitFor({ state: "detached" });
  await button(mara, "Disable").click();
  await mara.getByRole("dialog").getByLabel("Odo").check();
  await button(mara.getByRole("dialog"), "Disable").click();
  await shows(region(mara, "Your requests"), "Waiting for Odo");
  await review(odo, "seat-asked-to-help");
  await button(odo, "I will help").click();

  // Odo's 5 + 3 fails, which adds his Tier of 2 to the difficulty.
  await roll(odo, "Odo: Skill check", 5);
  await region(mara, "Roll the dice").waitFor();
  await table.server.stop();
  await shows(mara.locator("main"), "Reconnecting");
  await table.server.restart();
  await mara.reload();
  await region(mara, "Roll the dice").waitFor();
  await review(mara, "seat-dice");
  // Mara's 13 + 8 would have done it alone.
  await roll(mara, "Mara: Skill check", 13);
  for (const phone of [mara, odo]) {
    await shows(region(phone, "Trap 1"), "Cannot try again: Mara and Odo");
    await shows(button(phone, "Disable"), "You have failed at this trap");
  }
  await shows(gm.getByRole("log"), "21 against 20 + 2 = 22: a failure");
  await review(mara, "seat-barred");

  await button(gm, /^Undo: .*Mara/).click();
  for (const phone of [mara, odo]) {
    await shows(button(phone, "Disable"), "Subterfuge +");
    expect(await everything(phone)).not.toMatch(/Cannot try again|Scything|axle|abbot/);
    await shows(region(phone, "Trap 1"), "Armed");
  }
});

test("an Eternus trap, from detection to deactivation", LONG_STORY, async () => {
  const table = await openTable(vault);
  await table.start();
  const gm = await table.gmScreen();
  const [ysolde, corvin] = [await table.phone("Ysolde"), await table.phone("Corvin")];
  await takeUpDice(ysolde);
  await takeUpDice(corvin);
  const trap = region(ysolde, "Trap 1");
  async function playRound(action: string, declared: string) {
    await button(dock(ysolde), new RegExp(`^${action}`)).click();
    await shows(dock(ysolde), `you will ${declared}`);
    await button(gm, "Play the round").click();
  }

  await button(ysolde, "Go on").click();
  await button(corvin, "Go on").click();
  await shows(region(gm, "The players ask"), "Ysolde and Corvin ask to go on");
  await button(gm, "Move them toward the box").click();
  await shows(trap, ember.seen);
  await shows(region(ysolde, "Your character"), "At 60 ft");
  await shows(corvin.getByRole("status"), "goes on");
  expect(await everything(corvin)).not.toMatch(/coal|\d\d ft ·|At \d+ ft|Trap 1/);
  await review(ysolde, "seat-detected");

  await button(ysolde, "Warn the party").click();
  await shows(button(corvin, /^Disarm/), "You do not have Detect Traps");
  await playRound("Disarm", "disarm Trap 1");
  // The box takes 84: Ysolde's 10 + 30 + 25 misses it, and Corvin's 44 + 40 finds it.
  await roll(ysolde, "Look for the box", 10);
  await roll(corvin, "Look for the box", 44);
  await roll(ysolde, "Disarm", 50);
  await shows(trap, /Paused[\s\S]*Box found/);

  await playRound("Close in", "move toward");
  await shows(button(ysolde, "Close in"), "You are at the box");
  await playRound("Deactivate", "deactivate Trap 1");
  await roll(ysolde, "Deactivate", 75);
  await region(corvin, "Trap 1").getByRole("img", { name: "Successes: 1", exact: true }).waitFor();
  await playRound("Deactivate", "deactivate Trap 1");
  await region(ysolde, "Roll the dice").waitFor();

  await table.server.stop();
  await shows(ysolde.locator("main"), "Reconnecting");
  await table.server.restart();
  await ysolde.getByText("Reconnecting").waitFor({ state: "detached" });
  await roll(ysolde, "Deactivate", 76);
  await trap.getByRole("img", { name: "Failures: 1", exact: true }).waitFor();
  await review(ysolde, "seat-tallies");
  await shows(gm.getByRole("log"), "76 against a chance of 75");
  await playRound("Deactivate", "deactivate Trap 1");
  await roll(ysolde, "Deactivate", 12);

  for (const phone of [ysolde, corvin]) {
    await shows(region(phone, "Trap 1"), "Deactivated");
    expect(await everything(phone)).not.toMatch(/last ember|ember vault|chance of/);
  }
  await shows(gm.getByRole("log"), "2 of 2 successes and 1 of 2 failures, and is deactivated for good");
});
