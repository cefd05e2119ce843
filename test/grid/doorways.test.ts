import fc from "fast-check";
import { expect, test } from "vitest";
import { squaresInSight } from "../../src/grid/sight.ts";
import { formatWalls } from "../../src/grid/walls.ts";
import { allClosed, allOpen, everySquare, one, reachable, walled } from "./maps.ts";

const RUNS = 200;

test.each([
  ["on the grid", "wall 5,0 5,4\ndoor 5,4 5,5\nwall 5,5 5,10"],
  ["centred on a corner", "wall 5,0 5,4.5\ndoor 5,4.5 5,5.5\nwall 5,5.5 5,10"],
  ["narrow", "wall 5,0 5,4.1\ndoor 5,4.1 5,4.4\nwall 5,4.4 5,10"],
  ["through centres", "wall 5.5,0 5.5,4\ndoor 5.5,4 5.5,5\nwall 5.5,5 5.5,10"],
  ["from centre to centre", "wall 5.5,0 5.5,4.5\ndoor 5.5,4.5 5.5,5.5\nwall 5.5,5.5 5.5,10"],
  ["narrow and between centres", "wall 5.5,0 5.5,4.6\ndoor 5.5,4.6 5.5,4.9\nwall 5.5,4.9 5.5,10"],
  ["diagonal", "wall 0,0 4.1,4.1\ndoor 4.1,4.1 4.4,4.4\nwall 4.4,4.4 10,10"],
  ["drawn over a wall", "wall 5,0 5,10\ndoor 5,4 5,5"],
  ["in a thick wall", "wall 4.6,0 4.6,4.1 5.4,4.1 5.4,0\ndoor 5,4.1 5,4.4\nwall 4.6,10 4.6,4.4 5.4,4.4 5.4,10"],
  ["through a wall a square thick", "wall 4,0 4,4.6 5,4.6 5,0\ndoor 4.5,4.6 4.5,5.4\nwall 4,10 4,5.4 5,5.4 5,10"],
  [
    "at one face of a thick wall",
    "wall 4.2,0 4.2,4.6 5.2,4.6 5.2,0\ndoor 5.2,4.6 5.2,5.4\nwall 4.2,10 4.2,5.4 5.2,5.4 5.2,10",
  ],
  ["in a long tunnel", "wall 3,0 3,4.6 6,4.6 6,0\ndoor 4.5,4.6 4.5,5.4\nwall 3,10 3,5.4 6,5.4 6,10"],
  ["at the end of a long tunnel", "wall 2,0 2,4.6 6.2,4.6 6.2,0\ndoor 6.2,4.6 6.2,5.4\nwall 2,10 2,5.4 6.2,5.4 6.2,10"],
  ["in a slanting tunnel", "wall 3,0 3,3.2 6,6.2 6,0\ndoor 4.5,4.7 4.3,4.9\nwall 3,10 3,3.6 6,6.6 6,10"],
])("a doorway that is %s is passable only when open", (_, walls) => {
  expect(reachable(walled(walls), [0, 9], allOpen).has("9,0")).toBe(true);
  expect(reachable(walled(walls), [0, 9], allClosed).has("9,0")).toBe(false);
});

test("a step may brush an open door's jamb, but not pass through the corner there", () => {
  const terrain = walled("wall 0,5 4,5 4,10\ndoor 4,5 5,5\nwall 10,5 5,5 5,10");
  expect(terrain.canStep(one([3, 4]), [4, 5], allOpen)).toBe(true);
  expect(terrain.canStep(one([4, 4]), [3, 5], allOpen)).toBe(false);
});

test("a doorway that ordinary steps pass through gets no others", () => {
  const terrain = walled("wall 5,0 5,4.8\ndoor 5,4.8 5,5.2\nwall 5,5.2 5,10");
  expect(terrain.canStep(one([4, 4]), [5, 5], allOpen)).toBe(true);
  expect(terrain.canStep(one([4, 4]), [5, 4], allOpen)).toBe(false);
});

test("someone on a jamb does not see into the room behind it", () => {
  const terrain = walled("wall 5.5,0 5.5,4.5 10,4.5\ndoor 5.5,4.5 5.5,5.5\nwall 5.5,5.5 5.5,10");
  expect(terrain.clearLine([5, 4], [8, 7], allOpen)).toBe(true);
  expect(terrain.clearLine([5, 4], [8, 2], allOpen)).toBe(false);
});

const place = fc.oneof(
  fc.constantFrom(4, 4.25, 4.5),
  fc.integer({ min: 4000, max: 5000 }).map((ticks) => ticks / 1000),
);
const heading = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 })).filter(([x, y]) => x || y);
const doorways = fc.record({
  hinge: fc.tuple(place, place),
  along: heading,
  width: fc.constantFrom(0.05, 0.1, 0.25, 0.3, 0.5, 1),
});

/** A wall right across the map, with a door in it. */
function divided({ hinge, along, width }) {
  const at = (share) => [hinge[0] + along[0] * share, hinge[1] + along[1] * share];
  return [
    { kind: "wall", points: [at(-20), hinge] },
    { kind: "door", points: [hinge, at(width)] },
    { kind: "wall", points: [at(width), at(20)] },
  ];
}

const sideOf = (from, [dx, dy], [x, y]) =>
  Math.sign(Math.round(1e6 * (dx * (y + 0.5 - from[1]) - dy * (x + 0.5 - from[0]))));

test("any doorway joins the two sides of its wall when open, and parts them when closed", () => {
  const holds = (doorway) => {
    const terrain = walled(formatWalls(divided(doorway)), 9);
    const [near, far] = [-1, 1].map((side) =>
      everySquare(terrain).filter((square) => sideOf(doorway.hinge, doorway.along, square) === side),
    );
    const open = reachable(terrain, near[0], allOpen);
    const closed = reachable(terrain, near[0], allClosed);
    return far.every(
      (square) => open.has(`${square}`) && !closed.has(`${square}`) && !terrain.clearLine(near[0], square, allClosed),
    );
  };
  fc.assert(fc.property(doorways, holds), { seed: 4, numRuns: RUNS });
});

test("an open doorway never lets anyone into the room beside it", () => {
  const holds = (doorway) => {
    const { hinge, along } = doorway;
    const across = [-along[1], along[0]];
    const partition = { kind: "wall", points: [hinge, [hinge[0] + 20 * across[0], hinge[1] + 20 * across[1]]] };
    const terrain = walled(formatWalls([...divided(doorway), partition]), 9);
    const squares = everySquare(terrain);
    const inQuarter = (side) =>
      squares.filter((square) => sideOf(hinge, along, square) === 1 && sideOf(hinge, across, square) === side);
    const start = squares.find((square) => sideOf(hinge, along, square) === -1);
    const open = reachable(terrain, start, allOpen);
    const sealed = inQuarter(1);
    const seesIn = (key) => terrain.clearLine(key.split(",").map(Number), sealed[0], allOpen);
    const standing = [...open];
    return (
      inQuarter(-1).every((square) => open.has(`${square}`)) &&
      !sealed.some((square) => open.has(`${square}`)) &&
      !standing.some(seesIn)
    );
  };
  fc.assert(fc.property(doorways, holds), { seed: 5, numRuns: RUNS });
});

test("a tunnel through a thick wall does not lead into the wall itself", () => {
  const terrain = walled("wall 4,0 4,4.6 5,4.6 5,0\ndoor 4.5,4.6 4.5,5.4\nwall 4,10 4,5.4 5,5.4 5,10");
  expect([...reachable(terrain, [0, 0], allOpen)].filter((square) => square.startsWith("4,"))).toEqual(["4,4"]);
  expect(terrain.clearLine([4, 4], [4, 2], allOpen)).toBe(false);
});

test("any tunnel can be walked when its door is open, and leads nowhere else", () => {
  const tenths = (min, max) => fc.integer({ min, max }).map((count) => count / 10);
  const holds = (left, length, share, top, width) => {
    const [right, bottom] = [left + length, top + width];
    const x = left + length * share;
    const terrain = walled(
      `wall ${left},0 ${left},${top} ${right},${top} ${right},0\ndoor ${x},${top} ${x},${bottom}\nwall ${left},10 ${left},${bottom} ${right},${bottom} ${right},10`,
    );
    const open = reachable(terrain, [0, 0], allOpen);
    const isInWall = ([x, y]) => x + 0.5 > left && x + 0.5 < right && (y < 4 || y > 5);
    expect([open.has("9,9"), reachable(terrain, [0, 0], allClosed).has("9,9")]).toEqual([true, false]);
    expect(everySquare(terrain).filter((square) => isInWall(square) && open.has(`${square}`))).toEqual([]);
    const [door] = terrain.doors;
    for (const square of everySquare(terrain).filter(([x]) => x + 0.5 > left && x + 0.5 < right))
      expect(terrain.standsInDoorway(one(square), door) || !open.has(`${square}`)).toBe(true);
    const inRange = everySquare(terrain).filter((square) => terrain.clearLine([1, 5], square, allOpen));
    expect(squaresInSight(terrain, one([1, 5]), 9, allOpen)).toEqual(inRange);
  };
  fc.assert(fc.property(tenths(20, 30), tenths(10, 45), tenths(0, 10), tenths(46, 49), tenths(2, 5), holds), {
    seed: 8,
    numRuns: 60,
  });
});

test("sight through any doorway agrees with clear lines", () => {
  const agrees = (doorway, eye) => {
    const terrain = walled(formatWalls(divided(doorway)), 9);
    const expected = everySquare(terrain).filter((square) => terrain.clearLine(eye, square, allOpen));
    expect(squaresInSight(terrain, one(eye), 9, allOpen)).toEqual(expected);
  };
  const near = fc.integer({ min: 2, max: 6 });
  fc.assert(fc.property(doorways, fc.tuple(near, near), agrees), { seed: 10, numRuns: RUNS });
});
