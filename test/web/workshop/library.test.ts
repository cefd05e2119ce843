import { expect, test } from "vitest";
import { parse } from "yaml";
import { trapwright } from "../../support/command-line.ts";
import { button, region, shows } from "../../support/screens.ts";
import { corridor, vault } from "../scenes.ts";
import { countInputs, currentOdds, field, unfold, withWorkshop } from "./workshop.ts";

const openWorkshop = withWorkshop();

const squeezed = (text: string) => text.replace(/\s+/g, "");

const entries = (page) => region(page, "Library").getByRole("listitem");

/** A row that is scrolled out of sight has its text, but is not laid out. */
const rowSays = (row, text: string | RegExp) => expect.poll(() => row.textContent(), { timeout: 30_000 }).toMatch(text);

const entry = (page, title: string) =>
  entries(page).locator("button[aria-current]", { has: page.getByText(title, { exact: true }) });

test.each([corridor, vault])(
  "every $ruleset library trap has the card and odds of the command line",
  { timeout: 300_000 },
  async (scene) => {
    const { page, server } = await openWorkshop(scene);
    const library = (await server.gm.call("GET /api/library")).filter(({ ruleset }) => ruleset === scene.ruleset);
    expect(library).toHaveLength(30);
    for (const { title, text } of library) {
      const file = { ...parse(text), characters: scene.characters };
      const [cards, odds] = [
        await trapwright(["card", "-"], { stdin: file }),
        await trapwright(["odds", "-"], { stdin: file }),
      ];
      const printed = {
        cards: cards.stdout.split(/━+/).filter((each) => each.trim()),
        odds: odds.stdout.split(/^.*\n─+$/m).slice(1),
      };
      await entry(page, title).click();
      for (const [at, { name }] of file.traps.entries()) {
        if (at > 0) await page.getByRole("radio", { name, exact: true }).check();
        await region(page, name).waitFor();
        await currentOdds(page);
        const texts = (selector: string) => page.locator(selector).allTextContents();
        const card = await texts(".workshop-card :is(.ui-panel-titles, .ui-stat, dl > div)");
        const [verdict, threat, ...remarks] = await texts(".workshop-verdict, .workshop-verdict ~ p");
        const tables = await texts(".workshop-figures");
        expect(squeezed(card.join("")).length, name).toBe(squeezed(printed.cards[at].replace(/─/g, "")).length);
        for (const each of card) expect(squeezed(printed.cards[at]), name).toContain(squeezed(each));
        expect(squeezed([verdict, threat, ...tables, ...remarks].join("")), name).toBe(
          squeezed(printed.odds[at].replace(/^! /gm, "")),
        );
      }
    }
  },
);

test("a library chain takes one input, and gets free names with links that follow them", async () => {
  const { page, stored } = await openWorkshop({ ...corridor, traps: [] });
  const inputs = await countInputs(page);
  await button(page, "Add The oil and the ember").click();
  await page.getByRole("link", { name: "Brass dragon" }).waitFor();
  expect(await inputs()).toBe(1);
  await button(page, "Add The oil and the ember").click();
  await page.getByRole("link", { name: "Brass dragon 2" }).waitFor();
  // The second message takes the place of the first.
  await shows(region(page, "Notifications"), "Added Oil sluice 2");
  expect(await page.locator(".ui-toast").count()).toBe(1);
  expect((await stored()).map((trap) => [trap.name, trap.then[0]?.trap])).toEqual([
    ["Oil sluice", "Brass dragon"],
    ["Brass dragon", undefined],
    ["Oil sluice 2", "Brass dragon 2"],
    ["Brass dragon 2", undefined],
  ]);
});

test("the library is searched, and filtered by threat as the command line filters it", async () => {
  const { page } = await openWorkshop(corridor);
  await rowSays(entries(page).last(), "beyond deadly");
  await rowSays(entries(page).first(), /nuisance|serious|(?<!beyond )deadly/);
  await field(page, "Search the library").fill("airl");
  await shows(entries(page), /^The airlock that lies/);
  expect(await entries(page).count()).toBe(1);
  await field(page, "Search the library").fill("");
  await unfold(page, "Filters");
  await field(page, "Threat to this party").selectOption("Deadly");
  const { stdout } = await trapwright(["library", "--against", "-", "--threat", "deadly"], {
    stdin: { trapwright: 1, ...corridor },
  });
  const titles = await entries(page).locator("button[aria-current] > span").allTextContents();
  expect(titles.length).toBeGreaterThan(0);
  expect(titles).toHaveLength(stdout.match(/\bdeadly\b/g)?.length ?? 0);
  for (const title of titles) expect(stdout).toContain(title);
});

test("a GM's own chain is saved under new names, exported, deleted and imported", async () => {
  const { page, stored } = await openWorkshop({ ...corridor, traps: [] });
  await entry(page, "The oil and the ember").click();
  await field(page, "Name").fill("<b>Tar</b>");
  await page.getByRole("radio", { name: "Brass dragon" }).check();
  await field(page, "Name").fill("");
  await field(page, "Name").pressSequentially("Torch");
  await button(page, "Save to library").click();
  await rowSays(entry(page, "<b>Tar</b>"), "yours · chain of 2");

  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export your traps").click()]);
  for (const title of ["<b>Tar</b>", "Torch"]) {
    await button(page, `Delete ${title}`).click();
    await entry(page, title).waitFor({ state: "detached" });
  }
  await page.locator("input[type=file]").setInputFiles(await file.path());
  await entry(page, "Torch").waitFor();
  await button(page, "Add <b>Tar</b> to the scene").click();
  await page.getByRole("link", { name: "Torch" }).waitFor();
  expect((await stored())[0].then).toEqual([{ trap: "Torch", after: 2 }]);
});

test("a draft that a library trap replaces can be had back", async () => {
  const { page } = await openWorkshop(corridor);
  await field(page, "Name").fill("My own idea");
  await entry(page, "The live puddle").click();
  await region(page, "The live puddle").waitFor();
  await button(page, "Undo").click();
  await region(page, "My own idea").waitFor();
});
