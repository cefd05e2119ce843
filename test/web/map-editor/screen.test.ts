import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { boardOn, dragSquares, tapSquare, touchSquares } from "../../support/board.ts";
import { crypt } from "../../support/maps.ts";
import { button, PHONE, region, review, shows, withScreens } from "../../support/screens.ts";
import { blades, corridor, ember, mara, odo, vault } from "../scenes.ts";

const openTable = withScreens();

const pick = (page: Page, name: string) => page.getByRole("radio", { name }).check();
const saved = (page: Page) => page.getByText("Saved", { exact: true }).waitFor();

/** The GM's map editor, reached from the scene's card. */
async function openEditor(scene, { live = false } = {}) {
  const table = await openTable(scene);
  const { campaign, server } = table;
  const { scenes } = await server.gm.call("GET /api/campaigns/:campaign", { campaign });
  if (live) await table.start();
  const page = await table.gmScreen();
  if (!live) await page.getByRole("link", { name: "Scenes" }).click();
  await page.getByRole("link", { name: live ? "Edit map" : `Map of ${scene.name}` }).click();
  async function stored() {
    await saved(page);
    return (await server.gm.call("GET /api/campaigns/:campaign/scenes/:scene", { campaign, scene: scenes[0].id }))
      .scene;
  }
  return { ...table, page, stored };
}

const hall = {
  ruleset: "atomic",
  name: "The hall",
  map: { width: 14, height: 8, walls: "wall 5,0 5,3\ndoor 5,3 5,4\nwall 5,4 5,8\nobject 8,6 9,6 9,7 8,7 8,6" },
  characters: [
    { ...mara, at: [1, 3] },
    { ...odo, at: [2, 3] },
    { ...odo, name: "Ghoul", npc: true, at: [12, 6] },
  ],
  traps: [{ ...blades, trigger: { ...blades.trigger, cells: [[9, 3]] } }],
};

describe("the map editor", { timeout: 240_000 }, () => {
  it("gathers the party as one change, and starts the scene", async () => {
    const { page, stored } = await openEditor(hall);
    const places = async () => (await stored()).characters.map(({ at }) => at);
    await pick(page, "Characters");
    await tapSquare(page, [6, 0]);
    await button(page, "Bring the party to Mara").click();
    await expect.poll(places).toEqual([
      [6, 0],
      [5, 0],
      [12, 6],
    ]);
    await button(page, "Undo: gather the party").click();
    await expect.poll(places).toEqual([
      [6, 0],
      [2, 3],
      [12, 6],
    ]);
    await button(page, "Play the scene").click();
    await button(page, "Nothing to undo").waitFor();
  });

  it("chains two traps, and turns an open door into a window", async () => {
    const net = { ...blades, name: "Net", trigger: { ...blades.trigger, cells: [[11, 3]] } };
    const map = { ...hall.map, walls: "door 5,3 5,4 open" };
    const { page, stored } = await openEditor({ ...hall, map, traps: [...hall.traps, net] });
    await pick(page, "Window");
    await button(page, "Turn 1 open door into a window").click();
    await pick(page, "Traps");
    await page.getByLabel("Then it sets off").selectOption("Net");
    await page.getByLabel("Sets off Net after").fill("2");
    await page.keyboard.press("Tab");
    await expect.poll(async () => (await stored()).traps[0].then).toEqual([{ trap: "Net", after: 2 }]);
    expect((await stored()).map.walls).toBe("window 5,3 5,4\n");
    await review(page, "editor-chain");
    await button(page, "Unlink Net").click();
    await expect.poll(async () => (await stored()).traps[0].then).toEqual([]);
  });

  it("imports a map and paints a trap, and a player on a phone walks into it", async () => {
    const table = await openEditor(corridor);
    const { page } = table;
    await review(page, "editor-no-map");
    await button(page, "Import a map").click();
    const { file } = await crypt();
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "crypt.dd2vtt", mimeType: "text/plain", buffer: file });
    await button(page, "Lay the map").click();
    await shows(region(page, "Traps"), "Not on the map yet");
    await dragSquares(page, [9, 1], [9, 3]);
    await pick(page, "Area");
    await pick(page, "Rectangle");
    await dragSquares(page, [8, 1], [10, 3]);
    await review(page, "editor-painted");
    await pick(page, "Characters");
    await pick(page, "Odo");
    await tapSquare(page, [4, 2]);
    const { traps } = await table.stored();
    expect(traps[0]).toMatchObject({
      trigger: { cells: [{ from: [9, 1], to: [9, 3] }] },
      area: [{ from: [8, 1], to: [10, 3] }],
    });
    expect(traps[0].unplaced).toBeUndefined();

    await table.start();
    const phone = await table.phone("Odo");
    await button(phone, "Open the door").click();
    await button(phone, "Close the door").waitFor();
    await touchSquares(phone, [
      [4, 2],
      [6, 2],
      [8, 2],
    ]);
    await button(region(phone, "Map"), "Go").click();
    await shows(phone.getByRole("main"), "Odo moves 4 squares");
    await touchSquares(phone, [[11, 2]]);
    await button(region(phone, "Map"), "Go").click();
    await shows(phone.getByRole("main"), blades.description);
    await phone.getByText("Your log", { exact: true }).click();
    await shows(phone.getByRole("log"), "Odo moves 1 square");
  });

  it("draws a dungeon from a blank grid, with a secret, locked and trapped door", async () => {
    const latch = { ...blades, trigger: { type: "mechanism" } };
    const { page, stored } = await openEditor({ ...corridor, traps: [latch] });
    await button(page, "Draw on a blank grid").click();
    await page.getByLabel("Squares across").fill("10");
    await page.getByLabel("Squares down").fill("6");
    await button(page, "Lay the map").click();
    await region(page, "Draw").waitFor();
    await dragSquares(page, [5, 3], [0, 1]);
    await dragSquares(page, [4, 3], [1, 1]);
    await button(page, "Start from solid rock").click();
    await dragSquares(page, [0, 1], [3, 4]);
    await dragSquares(page, [5, 1], [8, 4]);
    await pick(page, "Rock");
    await dragSquares(page, [0, 0], [1, 1]);
    await shows(page.getByRole("alert"), "Mara would not fit");
    await review(page, "editor-refused");
    await pick(page, "Door");
    await tapSquare(page, [4, 3]);
    await page.getByRole("switch", { name: "Secret" }).check();
    await page.getByRole("switch", { name: "Locked" }).check();
    await page.getByLabel("Trapped with").selectOption({ label: latch.name });
    await review(page, "editor-door");
    await pick(page, "Window");
    await dragSquares(page, [6.5, 0.5], [6.5, 2.5]);
    const { map, traps } = await stored();
    expect(map.grid.split("\n").slice(2, 4)).toEqual(["....#....#", ".........#"]);
    expect(map.walls).toBe("door 4,3 4,4 locked secret\nwindow 7,1 7,3\n");
    expect(traps[0].trigger.cells).toEqual([[3, 3]]);
  });

  it("works by keyboard alone, with undo and redo", async () => {
    const { page, stored } = await openEditor(hall);
    await page.getByRole("radio", { name: "Move" }).focus();
    for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await boardOn(page).focus();
    for (const key of ["ArrowUp", "ArrowUp", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    const row = async () => (await stored()).map.grid.split("\n")[1];
    expect(await row()).toBe(".##...........");
    await page.keyboard.press("Control+z");
    expect(await row()).toBe("..............");
    await page.keyboard.press("Control+Shift+z");
    expect(await row()).toBe(".##...........");
  });

  it("keeps an edit through a failed save and a reload", async () => {
    const { page, stored } = await openEditor(hall);
    await page.route("**/edits", (route) => route.abort());
    await pick(page, "Outlines");
    await button(page, "Turn 1 outline into walls").click();
    await shows(page.getByRole("main"), "Your last changes are not saved yet");
    await review(page, "editor-unsaved");
    page.on("dialog", (warning) => warning.accept());
    await page.reload();
    await shows(page.getByRole("main"), "Your last changes are not saved yet");
    await page.unroute("**/edits");
    expect((await stored()).map.walls).toContain("wall 8,6 9,6 9,7 8,7 8,6");
  });

  it("changes a live scene by touch, and the player sees it", async () => {
    const table = await openEditor(hall, { live: true });
    const { page } = table;
    const phone = await table.phone("Odo");
    await page.setViewportSize(PHONE);
    await pick(page, "Characters");
    await touchSquares(page, [
      [12, 6],
      [8, 6],
      [3, 6],
    ]);
    await shows(region(phone, "Party"), "Ghoul");
    await button(page, "Add a monster").click();
    await review(page, "editor-phone-monster");
    await button(page.getByRole("dialog"), /^Add$/).click();
    await shows(region(page, "Characters"), "Tap the square for Monster 1.");
    await touchSquares(page, [[1, 6]]);
    await shows(region(phone, "Party"), "Monster 1");
    await review(page, "editor-phone-characters");
    await button(page, "Undo: add Monster 1").click();
    await button(page, "Undo: place Ghoul").click();
    await expect.poll(() => phone.getByRole("main").innerText()).not.toMatch(/Ghoul|Monster 1/);
    for (const mode of ["Draw", "Traps"]) {
      await pick(page, mode);
      await review(page, `editor-phone-${mode}`);
    }
  });

  it("tries a walk, shows what a player is sent, and changes nothing", async () => {
    const { page, stored } = await openEditor(hall);
    const before = await stored();
    await pick(page, "Test walk");
    await tapSquare(page, [12, 3]);
    await shows(region(page, "Test walk"), /opens 1 door.*Certain Mara notices .* after 30\sft/s);
    await page.getByLabel("Who walks").selectOption({ label: "Odo" });
    await shows(region(page, "Test walk"), /Certain Odo sets off .* after 35\sft/s);
    await review(page, "editor-walk");
    await pick(page, "See as");
    await shows(region(page, "See as"), "Odo sees no monster, and knows of no trap.");
    await review(page, "editor-see-as");
    expect(await stored()).toEqual(before);
    await page.getByRole("switch", { name: "Fog" }).uncheck();
    await shows(region(page, "See as"), "Odo sees Ghoul, and knows of no trap.");
    expect((await stored()).map.fog).toBe(false);
  });

  it("places an Eternus trap and its box, and sets its range", async () => {
    const characters = vault.characters.map((each, row) => ({ ...each, at: [0, row] }));
    const scene = { ...vault, map: { width: 24, height: 10 }, characters, traps: [{ ...ember, unplaced: true }] };
    const { page, stored } = await openEditor(scene);
    await pick(page, "Traps");
    await tapSquare(page, [18, 5]);
    await pick(page, "Box");
    await tapSquare(page, [20, 2]);
    await dragSquares(page, [18, 5], [17, 6]);
    await page.getByLabel("Trigger range").fill("20");
    await page.keyboard.press("Enter");
    await review(page, "editor-eternus");
    expect((await stored()).traps[0]).toMatchObject({ at: [17, 6], box: [20, 2], triggerRange: 20 });
    await button(page, "Take off the map").click();
    expect((await stored()).traps[0].unplaced).toBe(true);
  });

  it("prints each map on one page, and the players' with no secret", async () => {
    const { page } = await openEditor(hall);
    await button(page, "More for the map").click();
    await page.getByRole("menuitem", { name: "Print" }).click();
    const preview = region(page, "Preview");
    const pages = async (format: string) =>
      (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
    await shows(preview, new RegExp(`${blades.name}.*Ghoul`, "s"));
    await review(page, "print-gm-map");
    expect([await pages("A4"), await pages("Letter")]).toEqual([1, 1]);
    await pick(page, "Players' map");
    await shows(preview, /^Map\s+One square is 5 ft\.$/);
    expect([await pages("A4"), await pages("Letter")]).toEqual([1, 1]);
  });
});
