import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { openTable } from "../table/gm.ts";

async function openParty(example: string) {
  const table = await openTable(parse(readFileSync(`examples/${example}.yaml`, "utf8")));
  const campaign = new URL(table.page.url()).hash.split("/")[1];
  await table.page.getByRole("link", { name: "Party" }).click();
  const party = async () => (await table.server.gm.call("GET /api/campaigns/:campaign", { campaign })).party;
  return { ...table, party };
}

test("pasted cells are previewed, change nothing until confirmed, and can be undone", async () => {
  const { page, button, party, expectAccessible } = await openParty("toll-bridge");
  const before = await party();
  await button("Import").click();
  const cells = page.getByLabel("Or paste cells");
  await cells.fill("Name\tLvl\tHP\tBody\tMind\tSpirit\nWren\t4\tlots\t16\t18\t15");
  await page.getByRole("alert").getByText('Row 2, column C ("HP") must be a number').waitFor();
  expect(await button("Bring in").isDisabled()).toBe(true);

  await cells.fill("Name\tLvl\tHP\tBody\tMind\tSpirit\nWren\t4\t42\t16\t18\t15\n<b>Odo</b>\t2\t30\t12\t12\t12");
  await page.getByText("Level 3 → 4").waitFor();
  await page.getByText("<b>Odo</b>", { exact: true }).waitFor();
  await page.getByLabel("Remove those who are not").check();
  await expectAccessible();
  expect(await party()).toEqual(before);

  await button("Add 1, change 1 and remove 3").click();
  await button("Undo").waitFor();
  expect((await party()).map(({ sheet }) => sheet)).toMatchObject([
    { ...before[0].sheet, level: 4 },
    { name: "<b>Odo</b>", hp: 30 },
  ]);
  await button("Undo").click();
  await expect.poll(party, { timeout: 10_000 }).toEqual(before);
});

test("an exported party comes back unchanged, and the template can be brought in", async () => {
  const { page, button, expectAccessible } = await openParty("drowned-bell");
  const downloaded = async (name: string) =>
    (await Promise.all([page.waitForEvent("download"), button(name).click()]))[0].path();
  const exported = await downloaded("Export");
  await expectAccessible();
  await button("Import").click();
  await page.locator("input[type=file]").setInputFiles(exported);
  await button("Nothing to change").waitFor();
  await page.locator("input[type=file]").setInputFiles(await downloaded("Get a template"));
  await button("Add 1").click();
  expect(await page.getByLabel("Example: Fire").inputValue()).toBe("30");
});
