import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { boardOn, placeOf } from "../support/board.ts";
import { button, LAPTOP, region, shows, withScreens } from "../support/screens.ts";
import { blades, ember, mara, odo, vault } from "./scenes.ts";

const openTable = withScreens();

/** It would break out of an attribute or a title, and leave an element that no screen has. */
const marked = (what: string) => `"'></title><ins>${what}</ins>&amp;`;

const hero = marked("hero");
const texts = {
  name: marked("trap"),
  seen: marked("clue"),
  description: marked("passage"),
  notes: marked("notes"),
  ignores: [marked("tag")],
  knownTo: [hero],
};
const actions = [1, 2, 3, 4].map((at) => ({ name: marked(`action ${at}`), counter: marked(`counter ${at}`) }));

const GAMES = [
  {
    ruleset: "atomic",
    sheets: [mara, odo],
    trap: { ...blades, power: { ...blades.power, text: marked("effect") } },
    steps: [{ do: "place", who: hero, trap: texts.name, zone: "trigger" }],
    onTheMap: { trigger: { type: "pressure-plate", cells: [[2, 2]] } },
    onTheCard: ["effect"],
    toTheTarget: ["effect"],
    toAll: [],
  },
  {
    ruleset: "eternus",
    sheets: vault.characters,
    trap: { ...ember, type: marked("type"), damageType: marked("harm"), noise: marked("noise"), actions },
    steps: [{ do: "place", who: hero, distance: 10 }],
    onTheMap: { at: [2, 2], triggerRange: 5 },
    onTheCard: ["type", "harm", "noise", "action 1", "counter 4"],
    toTheTarget: [],
    toAll: ["noise", "counter 4"],
  },
];

/** Each of these texts is on the page letter for letter, and no text has become an element. */
async function expectText(page: Page, ...fields: string[]) {
  for (const what of fields) await page.getByText(marked(what)).first().waitFor({ state: "attached" });
  expect(await page.locator("ins").count(), page.url()).toBe(0);
}

test.for(GAMES)("markup stays text on every screen and printout of $ruleset", { timeout: 240_000 }, async (game) => {
  const [first, second] = game.sheets;
  const table = await openTable({
    ruleset: game.ruleset,
    name: marked("scene"),
    characters: [
      { ...first, name: hero, tags: [marked("own tag")] },
      { ...second, name: marked("monster"), npc: true },
    ],
    traps: [{ ...game.trap, ...texts }],
  });
  const { server, campaign } = table;
  await server.gm.call("PATCH /api/campaigns/:campaign", { campaign }, { name: marked("campaign") });
  const { id: scene } = (await server.gm.call("GET /api/campaigns/:campaign", { campaign })).scenes[0];
  const gm = await table.open(server.gmLink, LAPTOP);
  const visit = (screen: string) => gm.goto(new URL(`/#/${campaign}/${screen}`, server.gmLink).href);
  await expectText(gm, "campaign", "scene", "hero");

  await visit("scenes");
  await button(gm, "New scene").waitFor();
  await expectText(gm, "campaign", "scene");
  await visit("party");
  expect(await gm.getByLabel(`${hero}: Tags`).inputValue()).toBe(marked("own tag"));
  await expectText(gm, "hero");
  await visit(`workshop/${scene}/${encodeURIComponent(texts.name)}`);
  await region(gm, "Odds").getByText(hero).first().waitFor();
  await expectText(gm, "scene", "trap", "tag", ...game.onTheCard);

  await visit(`print/${scene}`);
  for (const [sheet, ...fields] of [
    ["GM's cards", "trap", "clue", "passage", "notes", "tag", "hero", ...game.onTheCard],
    ["Handouts", "clue"],
    ["Scene sheet", "scene", "trap", "hero", "monster"],
  ]) {
    await gm.getByRole("radio", { name: sheet }).check();
    for (const what of fields) await region(gm, "Preview").getByText(marked(what)).first().waitFor();
    await expectText(gm);
  }

  await table.start();
  await visit("table");
  const phone = await table.phone(hero);
  const tv = await table.display();
  const socket = await table.gmSocket();
  for (const step of [...game.steps, { do: "spring", trap: texts.name }]) await socket.play(step);
  await button(phone, "Tell the GM").click();
  await phone.getByRole("dialog").getByRole("textbox").fill(marked("player's note"));
  await button(phone, "Send").click();

  await expectText(gm, "scene", "trap", "hero", "monster", "passage", "notes", "player's note", ...game.onTheCard);
  await expectText(phone, "hero", "clue", "passage", ...game.toTheTarget, ...game.toAll);
  await expectText(tv, "campaign", "hero", "clue", "passage", ...game.toAll);
  await button(gm, "Players").click();
  await gm.getByRole("dialog").getByText(hero).first().waitFor();
  await expectText(gm);
});

/** What a screen reader is told, so many squares to the right of the first token. */
async function readSquare(page: Page, across: number) {
  await placeOf(page, [0, 0]);
  for (let step = 0; step < across; step++) await boardOn(page).press("ArrowRight");
  return page.locator(".board:visible").getByRole("status");
}

test.for(GAMES)("markup stays text on every map of $ruleset, printed or not", { timeout: 240_000 }, async (game) => {
  const [first, second] = game.sheets;
  const table = await openTable({
    ruleset: game.ruleset,
    name: marked("scene"),
    map: { width: 8, height: 4 },
    characters: [
      { ...first, name: hero, at: [0, 2] },
      { ...second, name: marked("monster"), npc: true, at: [5, 2] },
    ],
    traps: [{ ...game.trap, ...texts, ...game.onTheMap }],
  });
  const { server, campaign } = table;
  const { id: scene } = (await server.gm.call("GET /api/campaigns/:campaign", { campaign })).scenes[0];
  const gm = await table.gmScreen();
  const visit = (screen: string) => gm.goto(new URL(`/#/${campaign}/${screen}`, server.gmLink).href);

  await visit(`map/${scene}`);
  for (const [mode, ...fields] of [
    ["Traps", "trap"],
    ["Characters", "hero", "monster"],
    ["Test walk", "hero"],
    ["See as", "hero", "monster", "clue"],
  ]) {
    await gm.getByRole("radio", { name: mode }).check();
    await expectText(gm, ...fields);
  }

  await visit(`print/${scene}/gm-map`);
  await gm.getByRole("img", { name: marked("scene") }).waitFor();
  await expectText(gm, "scene", "trap", "clue", "monster");
  await gm.getByRole("radio", { name: "Players' map" }).check();
  await region(gm, "Preview").getByRole("heading", { name: "Map", exact: true }).waitFor();
  await expectText(gm);

  await table.start();
  await visit("table");
  const [phone, tv] = [await table.phone(hero), await table.display()];
  await shows(await readSquare(gm, 2), marked("trap"));
  await shows(await readSquare(phone, 5), marked("monster"));
  await phone.getByRole("application", { name: hero }).waitFor();
  await gm.getByLabel("See as").selectOption({ label: `See as ${hero}` });
  await expectText(gm, "hero", "trap", "monster");
  await expectText(phone, "hero", "clue", "monster");
  await boardOn(tv).waitFor();
  await expectText(tv, "hero", "clue", "monster");
});
