import { expect, test } from "vitest";
import { button, PHONE, region, review, shows } from "../../support/screens.ts";
import { hall, oil, vault } from "../table/scenes.ts";
import { countInputs, currentOdds, field, pick, unfold, withWorkshop } from "./workshop.ts";

const openWorkshop = withWorkshop();
const LONG = { timeout: 180_000 };

const mapped = {
  ...hall,
  map: { width: 10, height: 4 },
  characters: hall.characters.map((sheet, y) => ({ ...sheet, at: [0, y] })),
  traps: [{ ...oil, trigger: { ...oil.trigger, cells: [[4, 1]] }, area: [{ from: [1, 1], to: [8, 2] }] }],
};

test("Atomic's worked example takes at most ten inputs, and then goes off at the Table", LONG, async () => {
  const { page, stored } = await openWorkshop({ ...hall, traps: [] });
  const inputs = await countInputs(page);
  await field(page, "Name").pressSequentially("Burning oil");
  await field(page, "Damage dice").fill("12d8");
  await field(page, "Area, in Spaces").fill("16");
  await page.getByRole("checkbox", { name: "Mystic" }).check();
  await field(page, "Power's cost").fill("232");
  await shows(region(page, "Build a trap"), "23 for the Power + 5 for the plate = 28");
  await shows(region(page, "Burning oil"), "12d8+28");
  await shows(region(page, "Odds"), "Mara notices it");
  await button(page, "Add to the scene").click();
  await region(page, "Change a trap").waitFor();
  expect(await inputs()).toBe(6);
  expect(await stored()).toMatchObject([{ ...oil, power: { ...oil.power, spaces: 16 } }]);
  await page.locator(".workshop-axis").waitFor();
  await review(page, "workshop-atomic");

  await button(page, "Play the scene").click();
  await pick(page, "Spring it", "On Mara and Odo");
  // Each of the twelve dice shows 1.
  await shows(page.locator("main"), "180 / 220");
});

test(
  "an Eternus trap with its own actions goes into the live scene, and a second is offered a scene",
  LONG,
  async () => {
    const { page, start, stored } = await openWorkshop({ ...vault, traps: [] });
    await start();
    await field(page, "Name").fill("Frost bell");
    await unfold(page, "Actions and counters");
    await page.getByRole("switch", { name: "It has actions of its own" }).check();
    await field(page, "Action 4").fill("hail");
    await field(page, "Percent").fill("4");
    await field(page, "Action 4").waitFor({ state: "detached" });
    await field(page, "Percent").fill("45%");
    await field(page, "Counter 6").fill("");
    await shows(page.getByRole("alert"), "This cannot be empty.");
    await field(page, "Counter 6").fill("hum");
    await page.getByRole("radio", { name: "Power" }).check();
    await shows(region(page, "Build a trap"), "60 for the power style × 3 for the tier = 180");
    await shows(region(page, "One by one"), "How the ten rounds unfold");
    await currentOdds(page);
    // Each of the two characters has bars in both charts.
    expect(await page.locator(".workshop-chart-row:has(path)").count()).toBe(4);
    await review(page, "workshop-eternus");
    await button(page, "Add to the scene").click();
    await region(page, "Change a trap").waitFor();
    const [{ actions }] = await stored();
    expect([actions.length, actions[3].name, actions[5].counter]).toEqual([6, "hail", "hum"]);

    await button(page, "Add The tin goose to the scene").click();
    await shows(page.getByRole("dialog"), "share one spot");
    await button(page, "Put it in a new scene").click();
    await page.getByRole("link", { name: "The tin goose" }).waitFor();
    expect([await stored(0), await stored(1)]).toMatchObject([[{ name: "Frost bell" }], [{ name: "The tin goose" }]]);

    await page.getByRole("link", { name: "Table" }).click();
    await pick(page, "Spring it", "On Ila and Bram");
    await shows(page.locator("main"), "10 rounds left");
    await shows(field(page, "One counter for everyone"), "Hum");
    await pick(page, "More for Frost bell", "Edit in the Workshop");
    expect(await field(page, "Percent").inputValue()).toBe("45");
  },
);

test("a mistake is explained beside its field, holds back the odds, and survives a reload", async () => {
  const { page, stored } = await openWorkshop({ ...hall, traps: [] });
  await currentOdds(page);
  await field(page, "Damage dice").fill("2d0");
  await unfold(page, "Healing, penalties");
  await field(page, "Rounds it lasts").fill("many");
  await page.reload();
  const noteOf = async (label) => page.locator(`[id="${await field(page, label).getAttribute("aria-describedby")}"]`);
  await shows(await noteOf("Damage dice"), "This cannot be rolled");
  await shows(await noteOf("Rounds it lasts"), 'This must be a number, not "many".');
  await shows(region(page, "Odds"), "the form has a mistake");
  await page.locator("[data-stale]:not([inert])").first().waitFor({ state: "detached" });
  await review(page, "workshop-mistake");
  expect(await button(page, "Add to").getAttribute("aria-disabled")).toBe("true");

  // The game's own price for 1d6 on 4 Spaces.
  await field(page, "Rounds it lasts").fill("");
  await field(page, "Damage dice").fill("1d6");
  await field(page, "Area, in Spaces").fill("4");
  await field(page, "Power's cost").and(page.getByPlaceholder("15")).waitFor();
  await field(page, "Power's cost").fill("90");
  await button(page, "Use the estimate, 15").click();
  await button(page, "Change Difficulty, now 6").click();
  await page.keyboard.type("31\n");
  await button(page, "Add to").click();
  await region(page, "Change a trap").waitFor();
  expect(await stored()).toMatchObject([
    { name: "Pressure plate trap", power: { cost: 15 }, overrides: { difficulty: 31 } },
  ]);
});

test("old odds are marked as such in the very frame in which the form changes", async () => {
  const { page } = await openWorkshop(hall);
  await currentOdds(page);
  const seen = await page.evaluateHandle(() => {
    const states: boolean[] = [];
    const isMarked = () =>
      [".workshop-verdict", ".workshop-figures"].every((each) => document.querySelector(each)?.closest("[data-stale]"));
    window.addEventListener("input", () => queueMicrotask(() => states.push(isMarked())));
    return states;
  });
  await field(page, "Damage dice").fill("100d6");
  await currentOdds(page);
  await shows(region(page, "Odds"), "goes down");
  await field(page, "Name").fill("A name changes no odds");
  expect(await seen.jsonValue()).toEqual([true, false]);
});

// One careless selector, such as `html:has(…) .toasts`, has the browser restyle hundreds of elements at each key.
test("a line that comes into the odds restyles only a small part of the page", async () => {
  const { page } = await openWorkshop(hall);
  await currentOdds(page);
  await region(page, "Library").locator(".ui-badge").first().waitFor();
  const verdict = await page.locator(".workshop-verdict").elementHandle();
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await verdict.evaluate((line: HTMLElement) => {
    line.append(document.createElement("small"));
    return line.offsetHeight;
  });
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const restyled = traceEvents.flatMap(({ name, args }) => (name === "UpdateLayoutTree" && args.elementCount) || []);
  expect(restyled.length).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan(20);
});

test("a key that is followed at once by a press is not lost", async () => {
  const { page, stored } = await openWorkshop({ ...hall, traps: [] });
  const add = await button(page, "Add to").elementHandle();
  await field(page, "Damage dice").evaluate(async (input: HTMLInputElement, add: HTMLElement) => {
    input.select();
    document.execCommand("insertText", false, "9d4");
    await Promise.resolve();
    add.focus();
    await Promise.resolve();
    add.click();
  }, add);
  await region(page, "Change a trap").waitFor();
  expect(await stored()).toMatchObject([{ power: { damage: "9d4" } }]);
});

test("on a map, an edit keeps a trap's squares, even those painted meanwhile, and a new trap waits", LONG, async () => {
  const { page, stored, server, campaign } = await openWorkshop(mapped);
  await page.getByRole("link", { name: "Burning oil" }).click();
  await region(page, "Change a trap").waitFor();
  await field(page, "Area, in Spaces").fill("4");
  await shows(page.getByRole("alert"), "The area covers 16 Spaces");
  await field(page, "Area, in Spaces").fill("16");
  await field(page, "Name").fill("Hot oil / 100%");

  const area = [{ from: [2, 1], to: [6, 1] }];
  const scene = await field(page, "Scene").inputValue();
  const step = { do: "edit", trap: oil.name, replace: { ...mapped.traps[0], area } };
  await server.gm.call("POST /api/campaigns/:campaign/scenes/:scene/edits", { campaign, scene }, { step });
  await shows(region(page, "Hot oil / 100%"), "5 Spaces");
  await page.reload();
  await button(page, "Save changes").click();
  await shows(region(page, "Change a trap"), "Play the scene");
  expect(await stored()).toMatchObject([{ name: "Hot oil / 100%", area, trigger: { cells: [[4, 1]] } }]);

  await button(page, "New trap").click();
  await region(page, "Build a trap").waitFor();
  await unfold(page, "Chain it");
  await field(page, "Then it sets off").selectOption("Hot oil / 100%");
  await page.getByLabel("Rounds until").fill("2");
  await button(page, "Add to").click();
  await shows(region(page, "Change a trap"), "Not on the map yet");
  const before = await stored();
  expect(before[1].unplaced).toBe(true);
  expect(before[1].then).toEqual([{ trap: "Hot oil / 100%", after: 2 }]);

  await page.getByRole("link", { name: "Hot oil" }).click();
  await pick(page, "More for Hot oil", "Take it out");
  await page.getByRole("link", { name: "Hot oil" }).waitFor({ state: "detached" });
  await button(page, "Undo").click();
  await expect.poll(() => stored(), { timeout: 10_000 }).toEqual(before.toReversed());
});

test("a trap is generated and retuned to a threat, judged against monsters, and its plans compared", LONG, async () => {
  const goblin = { name: "Goblin", npc: true, level: 1, hp: 5, defenses: { body: 1, mind: 1, spirit: 1 } };
  const { page } = await openWorkshop({ ...hall, characters: [...hall.characters, goblin] });
  await pick(page, "Generate", "A deadly trap");
  await shows(region(page, "Odds"), "Threat: deadly.");
  const name = await field(page, "Name").inputValue();
  await button(page, "Retune it to nuisance").click();
  await shows(region(page, "Odds"), "Threat: nuisance.");
  expect(await field(page, "Name").inputValue()).toBe(name);
  await page.getByRole("radio", { name: "monsters" }).check();
  await shows(region(page, "Odds"), "Goblin goes down every time");

  await page.getByRole("radio", { name: "The party" }).check();
  await page.getByRole("link", { name: "Burning oil" }).click();
  await region(page, "Change a trap").waitFor();
  await button(page, "Compare plans").click();
  await page.getByRole("progressbar").waitFor();
  await page.getByText("10,000 runs of each plan").waitFor({ timeout: 120_000 });
  await shows(page.getByRole("row", { name: /^Walk on/ }), /^Walk on\s+100%\s+100%\s+0%/);
  await field(page, "Power's cost").fill("10");
  expect(await page.locator("h3:not([data-stale] *)", { hasText: "runs of each plan" }).count()).toBe(0);
  await page.getByText("runs of each plan").waitFor({ state: "detached" });
});

test("on a phone the three columns take turns, and the keyboard alone adds a trap", LONG, async () => {
  const { page, stored } = await openWorkshop(hall);
  await page.setViewportSize(PHONE);
  for (const [part, panel] of [
    ["Card and odds", "One by one"],
    ["Library", "Library"],
    ["Build", "Build a trap"],
  ]) {
    await page.getByRole("radio", { name: part }).check();
    await region(page, panel).waitFor();
    await review(page, `workshop-phone-${part}`);
  }
  await shows(page.locator(".workshop-glance:visible"), "if it goes off");
  expect(await region(page, "Library").isVisible()).toBe(false);
  const reached = page.locator(":focus", { hasText: "Add to the scene" });
  for (let tabs = 0; tabs < 30 && (await reached.count()) === 0; tabs++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await region(page, "Change a trap").waitFor();
  expect(await stored()).toHaveLength(2);
});

test("with no scene and no party, a trap still has its card, and gets a scene of its own", async () => {
  const { page, server } = await openWorkshop(hall);
  const { id } = await server.gm.call("POST /api/campaigns", {}, { name: "Fresh", ruleset: "atomic" });
  await page.goto(`${server.origin}/#/${id}/workshop`);
  await shows(region(page, "Odds"), "Add your party");
  await shows(region(page, "Pressure plate trap"), "4d6+7");
  await button(page, "Add to a new scene").click();
  await shows(region(page, "Change a trap"), "In Pressure plate trap");
  await page.goto(`${server.origin}/#/`);
  await shows(page.getByRole("heading", { level: 2 }), /^Fresh,.*Sample: Atomic RPG System,Sample: Eternus$/);
});
