import { expect, test } from "vitest";
import { expectAtHand, LAPTOP, PHONE, region, review, shows, withScreens } from "../support/screens.ts";
import { blades, corridor, ember, mara, odo, vault } from "./scenes.ts";

const openTable = withScreens();

test("the Display shows a trap only once the whole party knows it, and no monster's numbers", async () => {
  const ghoul = { ...odo, name: "Ghoul", npc: true, hp: 987 };
  const table = await openTable({ ...corridor, characters: [mara, odo, ghoul] });
  const tv = await table.display();
  await shows(tv.locator("main"), "when the GM starts a scene");
  await review(tv, "display-idle");
  await table.start();
  const gm = await table.gmSocket();
  await gm.play({ do: "move", who: "Mara", trap: blades.name, zone: "near" });
  await gm.play({ do: "time", mode: "battle" });
  await shows(tv.locator("main"), "Battle Time");
  await shows(region(tv, "Known traps"), "All seems quiet");
  await review(tv, "display-quiet");

  await gm.play({ do: "share", who: "Mara", trap: blades.name });
  await shows(region(tv, "Known traps"), blades.seen);
  await gm.play({ do: "move", who: "Odo", trap: blades.name, zone: "trigger", rolls: { attack: 9, damage: 7 } });
  await shows(region(tv, "Party"), /Odo[\s\S]*43 \/ 70[\s\S]*Ghoul/);
  await shows(region(tv, "Latest"), blades.description);
  expect(await tv.locator("body").textContent()).not.toMatch(/987|Scything|axle|abbot/);
  await review(tv, "display-sprung");

  await tv.reload();
  await shows(region(tv, "Known traps"), "Spent");
  await table.server.gm.call("POST /api/campaigns/:campaign/display/revoke", { campaign: table.campaign });
  await shows(tv.locator("main"), "The GM has closed this Display");
});

test("a party of six in an active Eternus trap fits the screen, and stays there when the server is gone", async () => {
  const others = ["Nim", "Tamsin", "Old Barrow", "Lio"].map((name) => ({ name, sp: 500, armor: 30 }));
  const table = await openTable({ ...vault, characters: [...vault.characters, ...others] });
  await table.start();
  const tv = await table.display(LAPTOP);
  const gm = await table.gmSocket();
  await gm.play({ do: "move", who: ["Corvin", ...others.map(({ name }) => name)], distance: 5 });
  await gm.play({ do: "reveal", trap: ember.name });
  await gm.play({ do: "round" });
  await gm.play({ do: "declare", who: "Corvin", counter: "duck", action: "strike", trap: ember.name });
  await gm.play({ do: "round", rolls: { "resist/Nim": 90 } });
  await shows(region(tv, "Known traps"), /Active[\s\S]*Counters: Jump · Duck/);
  await tv.getByRole("img", { name: "Rounds of attack left: 8" }).waitFor();
  await review(tv, "display-active");
  expect(await region(tv, "Party").evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);

  await table.server.stop();
  await shows(tv.locator("main"), /Reconnecting[\s\S]*Old Barrow/);
  await review(tv, "display-offline");
  await tv.setViewportSize(PHONE);
  await review(tv, "display-phone");
});

test("beside a map there is room for three traps, a party and the latest result", async () => {
  const characters = [mara, odo].map((sheet, row) => ({ ...sheet, at: [0, row] }));
  const traps = [2, 4, 6].map((x) => ({
    ...blades,
    name: `Blades ${x}`,
    knownTo: ["Mara", "Odo"],
    trigger: { type: "pressure-plate", cells: [[x, 0]] },
  }));
  const table = await openTable({ ...corridor, map: { width: 9, height: 4 }, characters, traps });
  await table.start();
  const tv = await table.display();
  await (await table.gmSocket()).play({ do: "move", who: "Odo", path: [[3, 1]] });
  await expectAtHand(region(tv, "Latest").getByText("Odo moves 3 squares."));
  await expectAtHand(region(tv, "Known traps").getByRole("article").nth(2));
  await expectAtHand(region(tv, "Party"));
  await review(tv, "display-mapped");
});
