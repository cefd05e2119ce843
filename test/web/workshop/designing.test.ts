import { expect, test } from "vitest";
import { button, region, review, roll, shows, takeUpDice, withScreens } from "../../support/screens.ts";
import { corridor, vault } from "../scenes.ts";
import { field, pick } from "./workshop.ts";

const openTable = withScreens();
const LONG = { timeout: 180_000 };

const goblin = { name: "Goblin", npc: true, level: 1, hp: 12, defenses: { body: 10, mind: 10, spirit: 10 } };

test("a player's Atomic trap goes from design to going off, unseen by the other player", LONG, async () => {
  const table = await openTable({ ...corridor, characters: [...corridor.characters, goblin], traps: [] });
  await table.start();
  const gm = await table.gmScreen();
  const [mara, odo] = [await table.phone("Mara"), await table.phone("Odo")];
  await takeUpDice(mara);

  await button(mara, "Design a trap").click();
  const designer = mara.getByRole("dialog");
  await field(mara, "Name").fill("Nail board");
  await field(mara, "Damage dice").fill("5d6");
  await shows(designer, "The Power needs level 5, and Mara is level 4.");
  await field(mara, "Damage dice").fill("4d6");
  await field(mara, "Power's cost").fill("210");
  await shows(designer, "The materials cost 210, and Mara has 200.");
  // Subterfuge 8 reaches 15 on a 7.
  await field(mara, "Power's cost").fill("150");
  await shows(designer, /Materials cost 150\..*You set it\s+70%.*goes off on you\s+5%/s);
  expect(await designer.textContent()).not.toMatch(/Notes|Chain|by hand|Who knows|Other skills/);
  await review(mara, "designer");
  await button(mara, "Show the GM").click();

  await shows(region(gm, "The players ask"), /4d6\+15.*Goblin goes down every time/s);
  await review(gm, "design-approval");
  await button(gm, "Approve").click();
  await region(mara, "Mara's Nail board").waitFor();
  await button(gm, "Come near").click();
  await button(mara, "Set it").click();
  await button(mara.getByRole("dialog"), "Set it").click();
  await roll(mara, "Mara: Skill check", 12);
  await shows(region(mara, "Mara's Nail board"), "Armed");
  expect(await odo.locator("body").textContent()).not.toMatch(/Nail|4d6/);

  // The Workshop knows the total that it was set with, and what she has left.
  await pick(gm, "More for Mara's Nail board", "Edit in the Workshop");
  await button(gm, "Change Damage, now 4d6+20").waitFor();
  await button(gm, "To the Table").click();
  await button(mara, "Design a trap").click();
  await shows(designer, "The materials cost 150, and Mara has 50.");
  await button(designer, "Close").click();

  await gm.locator('[title^="Goblin acts alone"]').click();
  await button(gm, "Move to: Trigger").click();
  await shows(gm.getByRole("log"), /Damage 4 \+ 20 = 24.*Goblin is down/s);
  await shows(gm.locator(".table-trap"), "Spent");
});

test("an Eternus designer is held to their training and type, and sets the trap with no roll", LONG, async () => {
  const [ysolde, corvin] = vault.characters;
  const table = await openTable({
    ...vault,
    characters: [{ ...ysolde, training: { pl: 4, percent: 35 } }, corvin],
    traps: [],
  });
  await table.start();
  const gm = await table.gmScreen();
  const phone = await table.phone("Ysolde");
  await button(phone, "Design a trap").click();
  const designer = phone.getByRole("dialog");
  await shows(designer, "You may set it");
  await field(phone, "Percent").fill("36");
  await shows(designer, "needs training of PL 4 and 36%");
  await field(phone, "Percent").fill("20");
  await field(phone, "Type").fill("water");
  await shows(designer, "only traps of their own type");
  await field(phone, "Type").fill("fire");
  await button(phone, "Show the GM").click();
  await button(gm, "Approve").click();
  await button(phone, "Set it").click();
  await shows(region(phone, "Ysolde's Fire trap"), "Armed");
});
