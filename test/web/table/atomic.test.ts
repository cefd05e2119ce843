import { expect, test } from "vitest";
import { openTable } from "./gm.ts";
import { hall, oil } from "./scenes.ts";

test("the Table leads a GM alone from noticing to a failed disabling with a helper, and undoes it", async () => {
  const { page, button, card, logged, next, roll, turnOn, expectAccessible } = await openTable(hall);
  await turnOn("I roll real dice");
  expect(await button(/^Study|^Disable/).count()).toBe(0);
  await next("Walk on");
  await logged("Mara notices Burning oil");
  await next("Tell the party");

  // Odo needs a 6 alone. Mara helps on an 11, so her help is as likely to hinder.
  await button("Disable it 75% to succeed, 5%").waitFor();
  await page.getByRole("checkbox", { name: /^Mara \d+%/ }).check();
  expect(await button("Best team").innerText()).toMatch(/75%\s+Odo alone/);
  await expectAccessible();
  await next("Disable it");
  await roll("Mara: Skill check", 2);
  await expectAccessible();
  await roll("Odo: Skill check", 1);
  await roll("The trap's attack", 9);
  await roll("Damage", 54);
  await card("Mara").getByText("138 / 220").waitFor();
  expect(await card("Odo").innerText()).toContain("barred");

  await button(/^Undo: Odo/).click();
  await card("Mara").getByText("220 / 220").waitFor();
  await button(/^Redo: Odo/).click();
  await card("Odo").getByText("138 / 220").waitFor();
  await next("End the scene");
  await page.getByRole("dialog").getByRole("button", { name: "End the scene" }).click();
  await page.getByText("No scene is in play").waitFor();
  await expectAccessible();
  await button(hall.name).click();
  await card("Mara").getByText("138 / 220").waitFor();
});

test("the keyboard alone sends one character onto the plate", async () => {
  const { page, heading, logged } = await openTable(hall);
  for (const target of ["Odo acts alone", "Move to: Trigger"]) {
    const reached = page.locator(`:focus:is([title^="${target}"], [aria-label^="${target}"])`);
    for (let tabs = 0; tabs < 40 && (await reached.count()) === 0; tabs++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  await heading("What does Odo do?").waitFor();
  await logged("Odo moves, and is now on the trigger");
  await page.getByText("Spent", { exact: true }).waitFor();
});

test("a trap with nobody in its way is sprung on the party in two taps, and a reset brings the start back", async () => {
  const { page, button, card, pick } = await openTable(hall);
  await pick("Spring it", "On Mara and Odo");
  // Its Attack of 28 cannot miss a Defense of 21.
  for (const name of ["Mara", "Odo"]) await card(name).getByText("220 / 220").waitFor({ state: "detached" });
  await button("Table settings").click();
  await button("Reset the scene").click();
  await page.getByRole("dialog", { name: "Reset the scene?" }).getByRole("button", { name: "Reset" }).click();
  await card("Odo").getByText("220 / 220").waitFor();
  await page.getByText("Nothing has happened yet").waitFor();
});

test("a number shows its sum, can be overridden, and takes a named bonus once", async () => {
  const { page, button, logged, roll, turnOn } = await openTable(hall);
  await page.getByText("23 for the Power + 5 for the plate = 28").waitFor();
  await button("Change Difficulty, now 28").click();
  await page.keyboard.type("31\n");
  await button("Change Damage, now 12d8+31").waitFor();
  await button("Reset Difficulty").click();
  await button("Change Damage, now 12d8+28").waitFor();

  await turnOn("I roll real dice");
  await button("Bonus").click();
  await page.keyboard.type("a lantern\n");
  await button("Move to: Away").click();
  await logged("stays away");
  await page.reload();
  await button("Next roll: a lantern +2").waitFor();
  await button(/^Search/).click();
  await roll("Mara: Skill check", 5);
  await logged("5 + 18 + 2 = 25");
  expect(await button("Next roll").count()).toBe(0);
});

test("the GM's hand changes a trap's state, a character and the house rules, and adds and removes a monster", async () => {
  const { page, button, card, logged, pick, expectAccessible } = await openTable(hall);
  const dialog = page.getByRole("dialog");
  await pick("More for Burning oil", "Change it");
  await dialog.getByRole("group", { name: "Barred" }).getByLabel("Odo").check();
  await dialog.getByLabel("Status").selectOption("Resetting");
  await dialog.getByText("How it is built").click();
  await expectAccessible();
  await button("Save").click();
  await logged(/changes Burning oil: status to resetting, barred to \[Odo\]\.$/);

  await pick("More for Mara", "Change their numbers");
  await page.keyboard.type("999\n");
  await dialog.getByText("cannot have 999 Hit Points").waitFor();
  await dialog.getByLabel("Hit Points", { exact: true }).fill("0");
  await button("Save").click();
  await card("Mara").getByLabel("Down").waitFor();

  await button("Table settings").click();
  await button("House rules").click();
  await page.getByLabel("A GM's trap", { exact: true }).selectOption("Base + 10");
  await button("Save").click();
  await button("Change Difficulty, now 38").waitFor();

  await button("Add a monster").click();
  await dialog.getByLabel("Name").fill("Goblin");
  await page.keyboard.press("Enter");
  await pick("More for Goblin", "Take off");
  await card("Goblin").getByLabel("Flying").waitFor();
  await pick("More for Goblin", "Take out");
  await card("Goblin").waitFor({ state: "detached" });
});

test("the Table clears the way to setting a planned trap, and to repairing a fumble", async () => {
  const scene = { ...hall, time: "battle", traps: [{ ...oil, planned: true }] };
  const { card, logged, next, roll, turnOn, page } = await openTable(scene);
  await turnOn("I roll real dice");
  await next("To Turn Time");
  await next("Come near");
  await next("Set it 50%");
  await roll("Mara: Skill check", 1);
  await roll("Damage", 12);
  await next("Repair");
  await roll("Skill check", 20);
  await logged(/to repair .*20.* against 28/);
  await page.getByText("Ruined", { exact: true }).waitFor();
  await card("Mara").getByText("180 / 220").waitFor();
});

test("an empty scene offers a trap, and a lost server leaves the Table in view", async () => {
  const { page, server, heading, logged, next, expectAccessible } = await openTable({ ...hall, traps: [] });
  await expectAccessible();
  await page.getByRole("link", { name: "Add a trap" }).click();
  await page.getByLabel("Name").fill("Trap 1");
  await next("Add to");
  await next("To the Table");
  await page.getByText("Armed", { exact: true }).waitFor();
  await heading("Trap 1").waitFor();
  await server.stop();
  await page.getByText("Not connected").waitFor();
  await expectAccessible();
  await server.restart();
  await next("Walk on");
  await logged("Mara notices Trap 1");
});
