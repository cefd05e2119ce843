import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { squaresIn } from "../../src/grid/bounds.ts";
import { seenTerrain } from "../../src/grid/seen-terrain.ts";
import { squaresInSight, squaresShown } from "../../src/grid/sight.ts";
import { spacesBetween, squaresOf } from "../../src/grid/square.ts";
import {
  boxesInSet,
  chunksAdding,
  setDifference,
  setHas,
  setOf,
  setOfBoxes,
  setUnion,
  squaresInSet,
} from "../../src/grid/square-set.ts";
import { allClosed, allOpen, asDrawn, drawn, everySquare, one, randomMaps, SIDE, terrainOf, walled } from "./maps.ts";

describe("sight", () => {
  test("the door that ends a line is seen, and nothing beyond it", () => {
    const corridor = drawn("..+...");
    expect(squaresInSight(corridor, one([0, 0]), 12, allClosed).join(" ")).toBe("0,0 1,0 2,0");
    expect(squaresInSight(corridor, one([0, 0]), 4, allOpen).join(" ")).toBe("0,0 1,0 2,0 3,0 4,0");
    expect(squaresInSight(corridor, one([0, 0]), Infinity, allOpen)).toHaveLength(6);
  });

  test("the square beyond a narrow doorway is seen from before it", () => {
    const terrain = walled("wall 5,0 5,10\ndoor 5,4.1 5,4.2");
    expect(squaresInSight(terrain, one([4, 4]), 1, allOpen)).toContainEqual([5, 4]);
    expect(squaresInSight(terrain, one([4, 4]), 1, allClosed)).not.toContainEqual([5, 4]);
  });

  test("it is exactly the squares in range that have a clear line", () => {
    const place = fc.nat(SIDE - 2);
    const footprints = fc.record({ at: fc.tuple(place, place), size: fc.constantFrom(1, 1, 2) });
    const agrees = (map, footprint, range) => {
      const terrain = terrainOf(map);
      const sees = (eye, square) => spacesBetween(one(eye), square) <= range && terrain.clearLine(eye, square, asDrawn);
      const expected = everySquare(terrain).filter((square) => squaresOf(footprint).some((eye) => sees(eye, square)));
      expect(squaresInSight(terrain, footprint, range, asDrawn)).toEqual(expected);
    };
    fc.assert(fc.property(randomMaps(["wall", "door", "window"]), footprints, fc.nat(8), agrees), {
      seed: 6,
      numRuns: 400,
    });
  });
});

describe("sets of squares", () => {
  test("they behave as sets do, and survive JSON", () => {
    const coordinate = fc.oneof(fc.integer({ min: 14, max: 18 }), fc.nat(499));
    const lists = fc.array(fc.tuple(coordinate, coordinate), { maxLength: 40, size: "max" });
    const names = (squares) => new Set(squares.map(String));
    const holds = (a, b) => {
      const set = JSON.parse(JSON.stringify(setOf(a)));
      expect(names(squaresInSet(set))).toEqual(names(a));
      const boxed = boxesInSet(set).flatMap((box) => [...squaresIn(box)]);
      expect([names(boxed), boxed.length]).toEqual([names(a), squaresInSet(set).length]);
      expect(b.map((square) => setHas(set, square))).toEqual(b.map((square) => names(a).has(`${square}`)));
      expect({ ...set, ...chunksAdding(set, setOf(b)) }).toEqual(setOf([...b, ...a]));
      expect(setUnion(set, setOf(b))).toEqual(setOf([...b, ...a]));
      expect(setDifference(set, setOf(b))).toEqual(setOf(a.filter((square) => !names(b).has(`${square}`))));
      expect(setOfBoxes(boxesInSet(set))).toEqual(set);
      expect(chunksAdding(set, setOf(a))).toEqual({});
    };
    fc.assert(fc.property(lists, lists, holds), { seed: 7 });
  });
});

describe("what was seen of the terrain", () => {
  const corner = setOf(squaresOf({ at: [0, 0], size: 5 }));
  const seenOf = (terrain, seen = corner) => seenTerrain(terrain, seen, asDrawn, (door) => door.secret);
  const sent = (walls) => JSON.stringify(seenOf(walled(walls, 20)));

  test("walls are cut off at the edge of the seen squares", () => {
    expect(seenOf(walled("wall 5,20 5,2\nwall 5,3 9,3\nwindow 0,0 10,5"))).toMatchObject({
      walls: [{ from: [5, 2], to: [5, 5] }],
      windows: [{ from: [0, 0], to: [5, 2.5] }],
    });
  });

  test("neither unseen rooms nor the way a wall was drawn change it", () => {
    expect(sent("wall 5,9 5,3.3\nwall 5,0 5,1 5,4\nwall 5,2 9,2 9,9\ndoor 7,7 8,7")).toBe(sent("wall 5,0 5,5"));
  });

  test.each([
    ["wall 5,0 5,2\ndoor 5,2 5,3 secret locked\nwall 5,3 5,9", "wall 5,0 5,9"],
    ["wall 5,0 5,9\ndoor 5,2.2 5,3.1 secret", "wall 5,0 5,9"],
    ["wall 0,1 3,2\ndoor 1.3,1.433 2.3,1.767 secret", "wall 0,1 3,2"],
  ])("a secret door looks like plain wall: %j", (secret, plain) => {
    expect(sent(secret)).toBe(sent(plain));
  });

  test("a door that has been revealed is a door", () => {
    const terrain = walled("wall 5,0 5,9\ndoor 5,4 5,6 secret");
    expect(seenTerrain(terrain, corner, asDrawn, () => false)).toMatchObject({
      walls: [{ from: [5, 0], to: [5, 4] }],
      doors: [
        {
          squares: [
            [4, 3],
            [4, 4],
          ],
          segment: { from: [5, 4], to: [5, 6] },
          open: false,
        },
      ],
    });
  });

  test("only seen rock and seen door squares are given", () => {
    const terrain = drawn("##+..#+");
    expect(seenOf(terrain)).toMatchObject({
      rock: [{ from: [0, 0], to: [1, 0] }],
      doors: [{ squares: [[2, 0]], open: false }],
    });
  });

  test("a rock wall has no gap, however sharp the angle, and the doors in it show", () => {
    const terrain = drawn("#########+###\n.............\n#############");
    const { walls, doors, rock } = seenOf(terrain, setOf(squaresShown(terrain, one([0, 1]), 12, allClosed)));
    expect(walls.filter(({ from, to }) => from[1] === to[1]).map(({ from, to }) => `${from} ${to}`)).toEqual([
      "0,1 9,1",
      "0,2 13,2",
      "10,1 13,1",
    ]);
    expect([doors, rock]).toEqual([[{ squares: [[9, 0]], open: false }], []]);
  });

  test.each([
    ["fills a square", "###\n.+X\n###", ""],
    ["is a segment", "###\n..X\n###", "door 2,1 2,2"],
  ])("a closed door that %s does not tell whether rock is behind it", (_, grid, walls) => {
    const [real, sham] = [".", "#"].map((behind) => drawn(grid.replace("X", behind), walls));
    const seenFrom = (terrain) => seenOf(terrain, setOf(squaresShown(terrain, one([0, 1]), 12, allClosed)));
    expect(seenFrom(sham)).toEqual(seenFrom(real));
  });
});
