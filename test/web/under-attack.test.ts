import { expect, test } from "vitest";
import { button, dock, expectAtHand, region, review, shows, withScreens } from "../support/screens.ts";
import { ember, vault } from "./scenes.ts";

const openTable = withScreens();

const crypt = {
  ...vault,
  map: { width: 40, height: 10 },
  characters: vault.characters.map((sheet, row) => ({ ...sheet, at: [39 * row, 0] })),
  traps: [
    { ...ember, at: [8, 0], triggerRange: 5, damageRange: 100 },
    { ...ember, name: "The far lamp", seen: "A lamp sways.", at: [12, 8], triggerRange: 5 },
  ],
};

test("a trap that attacks stays foremost on every screen when another is found", { timeout: 180_000 }, async () => {
  const table = await openTable(crypt);
  await table.start();
  const gm = await table.gmScreen();
  const phone = await table.phone("Ysolde");
  const socket = await table.gmSocket();
  await socket.play({ do: "spring", trap: ember.name });

  // Corvin is out of its range, so he is given no search for the box.
  const tracker = gm.locator(".eternus-round");
  await shows(tracker.getByRole("row", { name: /^Ysolde/ }), "72%");
  await shows(tracker.getByRole("row", { name: /^Corvin/ }), "not now");
  expect(await tracker.locator("table").evaluate((all) => all.scrollWidth - all.parentElement.clientWidth)).toBe(0);

  const duck = button(region(phone, "Counters"), "Duck");
  await expectAtHand(duck);
  await review(phone, "seat-under-attack");
  await duck.click();
  await shows(region(phone, "Your character"), "Counter: Duck");

  await socket.play({ do: "declare", who: "Ysolde", counter: "duck", path: [[6, 4]] });
  await button(gm, "Play the round").click();
  await shows(gm.getByRole("log"), "Ysolde detects The far lamp");
  await shows(phone.locator("main"), /Trap 1\s+Active[\s\S]*Trap 2\s+Armed/);
  await shows(dock(phone), "Trap 1");

  for (const _visit of ["as it was", "after a reload"]) {
    await shows(tracker, /9 rounds left[\s\S]*Last round's order: The last ember 25, Ysolde 1/);
    await gm.reload();
  }
});
