import { expect, test } from "vitest";
import { openTable } from "./gm.ts";
import { vault } from "./scenes.ts";

test("the Table leads a GM alone from detection to deactivation", async () => {
  const { page, button, logged, next, expectAccessible } = await openTable(vault);
  await expectAccessible();
  await next("Walk on");
  await logged("Ila and Bram move from 1000 ft to 100 ft");
  await next("Tell the party");

  // She disarms it, walks to the box, and deactivates it.
  for (const result of ["paused for 4 rounds", "Ila moves from 100 ft to 5 ft", "deactivated for good"]) {
    await next("Declare for all");
    await next("Play the round");
    await page.getByText(result).first().waitFor();
  }
  await button("End the scene").waitFor();
});

test("a round of an active trap is declared in a table and played with real dice", async () => {
  const { page, button, card, logged, next, pick, roll, turnOn, expectAccessible } = await openTable(vault);
  await pick("Spring it", "On Ila and Bram");
  await page.getByText("0 of 2 declared · 10 rounds left").waitFor();
  expect(await page.getByLabel("Bram's action").innerText()).toContain("Bram does not have Detect Traps");
  await page.getByRole("switch", { name: "Place" }).check();
  await button("Place to: Box").click();
  await button("Bram: 5").waitFor();

  await page.getByLabel("Bram's action").selectOption("Strike the box");
  await page.getByText("1 of 2 declared").waitFor();
  await expectAccessible();
  await turnOn("I roll real dice");
  await button("Play the round").click();
  await roll("Ila: Look for the box", 50);
  await roll("Bram: Look for the box", 1);
  await roll("Ila: Initiative", 3);
  await roll("Bram: Initiative", 4);
  await roll("Ila: Resist", 100);
  await roll("Bram: Resist", 1);
  await roll("Bram: The trap's attack", 35);
  await roll("Bram: Strike the box", 1);
  await card("Bram").getByText("370 / 400").waitFor();
  await page.getByText("Box, found 500 / 600").waitFor();
  await page.getByText("Last round's order: Orb 22, Bram 4, Ila 3").waitFor();

  await page.getByLabel("One counter for everyone").selectOption("Duck");
  await logged("Bram will counter with duck");
  await page.getByLabel("Ila's action").selectOption("Deactivate, 100%");
  await logged("Ila will counter with duck, and deactivate Orb");
  await next("Play the round");
  await button("Undo: the step that waits for dice").click();
  await page.getByText("2 of 2 declared · 9 rounds left").waitFor();
});

test("a hint raises the chance of the secret roll", async () => {
  const characters = [{ name: "Ila", sp: 400, armor: 50, detectTraps: 10 }];
  const { page, button } = await openTable({ ...vault, characters });
  const row = page.getByRole("row", { name: /^Ila/ });
  await row.getByText("25%").waitFor();
  await button("Hint to Ila where the box is").click();
  await row.getByText("50%").waitFor();
});
