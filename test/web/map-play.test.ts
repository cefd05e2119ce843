import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { boardOn, dragSquares, placeOf, tapSquare, touchSquares } from "../support/board.ts";
import {
  button,
  dock,
  expectAtHand,
  PHONE,
  region,
  review,
  roll,
  shows,
  takeUpDice,
  withScreens,
} from "../support/screens.ts";
import { blades, ember, mara, odo, vault } from "./scenes.ts";

const openTable = withScreens();

const grid = `
  ##################
  #...#######......#
  #.........+......#
  #...#######..#...#
  ##.########......#
  ##....############
  ##....#.....######
  ##################`;

const plate = { ...blades, trigger: { ...blades.trigger, cells: [[6, 2]] }, area: [{ from: [4, 2], to: [8, 2] }] };

const abbey = {
  ruleset: "atomic",
  name: "The abbot's corridor",
  map: { grid, walls: "window 14,1 14,2\ndoor 2,5 3,5 secret" },
  characters: [
    { ...mara, at: [1, 2] },
    { ...odo, at: [2, 2] },
    { ...odo, name: "Ghoul", npc: true, at: [15, 2] },
  ],
  traps: [plate],
};

const map = (page: Page) => region(page, "Map");
const log = (page: Page) => page.getByRole("main");
const viewOf = async (page: Page) =>
  String(await boardOn(page).getAttribute("data-view"))
    .split(" ")
    .map(Number);

async function started(scene: Parameters<typeof openTable>[0]) {
  const table = await openTable(scene);
  await table.start();
  return table;
}

/** Waits until the table has them on these squares. */
async function expectPlaces(table: Awaited<ReturnType<typeof started>>, places: Record<string, number[]>) {
  async function standing() {
    const { state } = (await table.gmSocket()).shown;
    return Object.fromEntries(state.characters.map(({ sheet, at }) => [sheet.name, at]));
  }
  await expect.poll(standing, { interval: 500, timeout: 10_000 }).toMatchObject(places);
}

describe("a map on a phone", { timeout: 180_000 }, () => {
  it("lets a player drag their token into a trap, and halts them on it", async () => {
    const table = await started(abbey);
    const [phone, display] = [await table.phone("Odo"), await table.display()];
    await touchSquares(phone, [
      [2, 2],
      [4, 2],
      [8, 2],
    ]);
    await shows(button(map(phone), "Go"), "6 squares, 30 ft");
    await review(phone, "map-seat-route");
    await button(map(phone), "Go").click();
    await shows(log(phone), "Steel sweeps out of both walls.");
    await shows(region(display, "Latest"), "Odo sets off the trap!");
    await phone.getByText("Your log", { exact: true }).click();
    await shows(log(phone), "Odo moves 4 squares");
    await review(display, "map-display");
  });

  it("halts a scout before a trap, and then offers to jump it", async () => {
    const table = await started(abbey);
    const phone = await table.phone("Mara");
    await takeUpDice(phone);
    await button(phone, "Show the whole map").click();
    await touchSquares(phone, [[8, 2]]);
    expect(await button(map(phone), /Jump/).count()).toBe(0);
    await button(map(phone), "Go").click();
    await shows(log(phone), "One flagstone sits a finger higher");
    await expectAtHand(button(dock(phone), "Study"));
    await phone.setViewportSize({ width: 360, height: 640 });
    await touchSquares(phone, [[8, 2]]);
    await expectAtHand(button(map(phone), "Jump Trap 1"));
    await phone.setViewportSize(PHONE);
    // She stands on [4, 2], two squares short of the plate.
    await shows(map(phone), /Onto Trap 1/);
    await review(phone, "map-seat-jump");
    await button(map(phone), "Jump Trap 1").click();
    await roll(phone, "Skill check", 19);
    await region(phone, "Roll the dice").waitFor({ state: "detached" });
    await tapSquare(phone, [10, 2]);
    await shows(button(map(phone), "Go"), "1 square, 5 ft");
    await button(map(phone), "Go").click();
    await button(map(phone), "Open the door").click();
    await shows(region(phone, "Party"), "Ghoul");
    await phone.getByText("Your log", { exact: true }).click();
    await expectPlaces(table, { Mara: [9, 2] });
    expect(await log(phone).innerText()).not.toMatch(/\[\d+, \d+\]/);
  });

  it("finds no way into squares that were never seen, and pinches to zoom", async () => {
    const phone = await (await started(abbey)).phone("Odo");
    await touchSquares(phone, [[3, 6]]);
    await button(map(phone), "Clear the route").waitFor();
    expect(await button(map(phone), "Go").count()).toBe(0);
    const [, , scale] = await viewOf(phone);
    await touchSquares(
      phone,
      [
        [4, 2],
        [3, 2],
      ],
      [
        [6, 2],
        [7, 2],
      ],
    );
    await expect.poll(async () => (await viewOf(phone))[2] / scale).toBeCloseTo(2, 1);
  });

  it("lets a player choose where their design goes, and set it there", async () => {
    const design = { ...blades, name: "Snare", planned: true, unplaced: true, designer: "Mara" };
    const table = await started({ ...abbey, traps: [design] });
    const phone = await table.phone("Mara");
    await shows(button(phone, "Set it"), "It needs a place on the map first.");
    await button(map(phone), "Choose a place for Snare").click();
    await touchSquares(phone, [
      [2, 1],
      [3, 3],
    ]);
    await review(phone, "map-seat-placing");
    await button(map(phone), "Put it here").click();
    await shows(button(phone, "Set it"), "Subterfuge +8");
  });

  it("declares a move while an Eternus trap has them in rounds", async () => {
    const characters = vault.characters.map((each, place) => ({ ...each, at: [1, 1 + place] }));
    const table = await started({
      ...vault,
      map: { grid },
      characters,
      traps: [{ ...ember, at: [8, 2], box: [9, 2] }],
    });
    const phone = await table.phone("Corvin");
    await touchSquares(phone, [[7, 2]]);
    await button(map(phone), "Go").click();
    await shows(log(phone), "white fire uncoils");
    await touchSquares(phone, [[2, 2]]);
    await button(map(phone), "Declare the move").click();
    await shows(log(phone), /you will move next round/);
  });
});

describe("the GM's map", { timeout: 180_000 }, () => {
  it("moves a group round a corner, and one character by keyboard or at a drop", async () => {
    const table = await started({ ...abbey, map: { grid } });
    const gm = await table.gmScreen();
    await dragSquares(gm, [2, 2], [5, 6]);
    await button(map(gm), "Go together").click();
    await shows(log(gm), "Mara and Odo move");
    await expectPlaces(table, { Odo: [5, 6], Mara: [4, 6] });
    await tapSquare(gm, [4, 6]);
    await boardOn(gm).press("ArrowUp");
    await shows(map(gm).getByRole("status"), "4, 5: floor");
    await boardOn(gm).press("Enter");
    await shows(button(map(gm), "Go"), "1 square");
    await boardOn(gm).press("Enter");
    await shows(log(gm), "Mara moves 1 square");
    await expectPlaces(table, { Mara: [4, 5] });
    await dragSquares(gm, [15, 2], [12, 2]);
    await expectPlaces(table, { Ghoul: [12, 2] });
    await gm.getByRole("button", { name: "Undo: Ghoul moves", exact: true }).waitFor();
    await gm.keyboard.press("Control+z");
    await expectPlaces(table, { Ghoul: [15, 2] });
  });

  it("brings a team up to a trap in one tap", async () => {
    const table = await started({ ...abbey, traps: [{ ...plate, knownTo: ["Mara", "Odo"] }] });
    const gm = await table.gmScreen();
    await expectAtHand(button(gm, /^Difficulty 20/));
    await gm.setViewportSize(PHONE);
    await expectAtHand(button(gm, "Come near"));
    await review(gm, "map-table-phone");
    await button(gm, "Come near").click();
    await expectPlaces(table, { Mara: [3, 2] });
  });

  it("marks where a player asks to throw", async () => {
    const table = await started(abbey);
    const [gm, phone] = [await table.gmScreen(), await table.phone("Odo")];
    await touchSquares(phone, [[4, 2]]);
    await button(map(phone), "Throw").click();
    await button(phone.getByRole("dialog"), "Throw").click();
    await shows(region(gm, "The players ask"), "Odo asks to probe");
    for (let step = 0; step < 3; step++) await boardOn(gm).press("ArrowRight");
    await shows(map(gm).getByRole("status"), "4, 2: Odo asks to probe");
  });

  it("reveals squares and a secret door, and shows what a player is sent", async () => {
    const table = await started(abbey);
    const [gm, phone] = [await table.gmScreen(), await table.phone("Odo")];
    await tapSquare(gm, [8, 2]);
    await review(gm, "map-table");
    await button(map(gm), "Clear the route").click();
    await tapSquare(gm, [2, 4]);
    await button(map(gm), "Reveal the door").click();
    await shows(log(gm), "reveals the secret door");
    expect(await region(phone, "Party").innerText()).not.toContain("Ghoul");
    await button(map(gm), "Fog").click();
    await dragSquares(gm, [14, 2], [16, 4]);
    await shows(region(phone, "Party"), "Ghoul");
    await review(gm, "map-table-fog");

    await map(gm).getByLabel("See as").selectOption({ label: "See as Odo" });
    await placeOf(gm, [0, 0]);
    for (let step = 0; step < 4; step++) await boardOn(gm).press("ArrowRight");
    await shows(map(gm).getByRole("status"), /^6, 2: floor, wall to the north and south$/);
  });
});

it("after a trap that is over, the Table leads on to one that has a place on the map", async () => {
  const nowhere = { ...blades, name: "Nowhere yet", unplaced: true };
  const further = { ...plate, name: "Further on", trigger: { ...plate.trigger, cells: [[8, 2]] } };
  const table = await openTable({ ...abbey, traps: [plate, nowhere, further] });
  await table.start();
  const gm = await table.gmScreen();
  await button(gm, "Spring it").waitFor();
  await (await table.gmSocket()).play({ do: "adjust", trap: plate.name, set: { status: "disabled" } });
  await shows(button(gm, /^Next trap/), "Further on");
});
