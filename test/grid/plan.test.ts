import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planFaults } from "../../src/grid/plan.ts";
import { repaint } from "../../src/grid/repaint.ts";
import { parseWalls } from "../../src/grid/wall-text.ts";
import { formatWalls } from "../../src/grid/walls.ts";
import { randomMaps } from "./maps.ts";

const faults = (plan) => planFaults({ feetPerSquare: 5, ...plan });
const room = { feetPerSquare: 5, width: 3, height: 2 };

describe("the text of walls", () => {
  test("case, spacing and line ends do not matter", () => {
    const walls = parseWalls("\r\n  WALL 0,0  10, 0\t10,5.50\r\n\r\nDoor 3,0 4,.5 Secret OPEN\r\n");
    expect(formatWalls(walls)).toBe("wall 0,0 10,0 10,5.5\ndoor 3,0 4,0.5 open secret\n");
  });

  test("it reads back as it was written", () => {
    const holds = ({ walls }) => {
      expect(parseWalls(formatWalls(walls)).map((wall) => ({ open: false, ...wall }))).toEqual(walls);
    };
    fc.assert(fc.property(randomMaps(["wall", "door", "window", "object"]), holds), { seed: 9 });
  });

  test("50,000 segments are allowed, and no more", () => {
    const walls = "wall 0,0 1,0 1,1\n".repeat(25_000);
    expect(faults({ ...room, walls })).toEqual([]);
    expect(faults({ ...room, walls: `${walls}door 0,0 0,1` })).toEqual([
      { field: "walls", line: 25_000, message: "a map of more than 50,000 wall segments" },
    ]);
  });
});

describe("faults", () => {
  test("a grid as people save it has none", () => {
    expect(faults({ grid: "\r\n#.+ \r\n...\r\n\r\n", width: 3 })).toEqual([]);
  });

  test.each([
    [{}, "grid", /needs a grid, or a width and a height/],
    [{ width: 3 }, "height", /needs a height/],
    [{ width: 0, height: 2 }, "width", /whole number/],
    [{ width: 1e9, height: 2 }, "width", /a map of more than 500 squares a side/],
    [{ grid: ".".repeat(501) }, "grid", /a map of more than 500 squares a side/],
    [{ grid: ".\n".repeat(501) }, "grid", /a map of more than 500 squares a side/],
    [{ grid: " \n" }, "grid", /no rows/],
    [{ grid: "..", height: 2 }, "height", /the height is 2, but the grid's is 1/],
  ])("case %# is refused", (plan, field, message) => {
    expect(faults(plan)).toEqual([{ field, message: expect.stringMatching(message) }]);
  });

  test("every bad line is named", () => {
    const walls = "fence 0,0 1,1\n\nwall 0,0\nwall 0,0 1;1\nwall 0,0 1,1 open\nwall 0,0 9999,1";
    expect(faults({ grid: "\n...\n..\n.x.", walls }).map(({ line, message }) => `${line}: ${message}`)).toEqual([
      "2: row 2 of the grid is 2 wide, but the first row is 3",
      '3: row 3 of the grid has "x": use # for rock, . for floor and + for a door',
      '0: a line starts with wall, door, window or object, not "fence"',
      "2: this wall needs two different points",
      '3: "1;1" is not a point such as 3,4.5',
      "4: only a door can be open",
      '5: "9999,1" is far off the map',
    ]);
  });
});

describe("repainting", () => {
  test("open floor gains a grid, other fields stay, and squares off the map are left out", () => {
    const changes = { rock: [{ from: [1, -5], to: [9, 9] }, [-3, 0]], floor: [[2, 1]], door: [[1, 1]] };
    expect(repaint({ ...room, picture: "a.png" }, changes)).toEqual({ ...room, picture: "a.png", grid: ".##\n.+.\n" });
  });

  test("part of a wall can be erased", () => {
    const plan = repaint({ ...room, walls: "wall 0,0 3,0 3,2\nwall 1,0 1,2" }, { removeWalls: "wall 2,0 1,0" });
    expect(plan.walls).toBe("wall 1,0 1,2\nwall 0,0 1,0\nwall 2,0 3,0 3,2\n");
  });

  test("what is drawn replaces what lay along it", () => {
    const door = repaint({ ...room, walls: "wall 0,0 3,0" }, { addWalls: "door 1,0 2,0" });
    expect(repaint(door, { addWalls: "door 1,0 2,0 locked" }).walls).toBe(
      "wall 0,0 1,0\nwall 2,0 3,0\ndoor 1,0 2,0 locked\n",
    );
  });

  test("unreadable walls become faults of the result", () => {
    expect(faults(repaint(room, { removeWalls: "wall 1" }))).toMatchObject([{ field: "walls" }]);
  });
});
