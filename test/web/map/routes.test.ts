import { describe, expect, test } from "vitest";
import { footprintOf } from "../../../src/engine/table.ts";
import { routeThrough } from "../../../src/grid/route.ts";
import { atomic } from "../../../src/rulesets/atomic/ruleset.ts";
import { eternus } from "../../../src/rulesets/eternus/ruleset.ts";
import { board as atomicBoard } from "../../../src/web/rulesets/atomic/board.ts";
import { comingNear } from "../../../src/web/rulesets/atomic/table/approach.ts";
import { board as eternusBoard } from "../../../src/web/rulesets/eternus/board.ts";
import { sensibleDeclarations } from "../../../src/web/rulesets/eternus/table/plans.ts";
import { pathThrough } from "../../../src/web/screens/map/routes.ts";
import { floorFor, walkingOn } from "../../../src/web/screens/table/ways.ts";
import { play } from "../../support/games.ts";
import { blades, ember, odo, vault } from "../scenes.ts";

const room = { width: 14, height: 9, fog: false };
const names = ["Ann", "Bo", "Cy", "Di"];
const inFile = (sheet) => names.map((name, place) => ({ ...sheet, name, at: [3 - place, 4] }));
const plate = (knownTo, cells = [[7, 4]]) => ({ ...blades, knownTo, trigger: { type: "pressure-plate", cells } });
const places = ({ state }) => state.characters.map(({ at }) => String(at));

function routeOf({ game }, board, goal) {
  const [ann] = game.state.characters;
  return routeThrough(ann.at, pathThrough(footprintOf(ann), [{ at: goal }], floorFor(game, board, [ann])));
}

describe("a suggested route", () => {
  const hall = (trap) => play(atomic, { map: room, characters: inFile(odo), traps: [trap] });

  test("goes round a trap that the mover knows of, and straight over one that only another does", () => {
    expect(routeOf(hall(plate(["Ann"])), atomicBoard, [11, 4])).not.toContainEqual([7, 4]);
    expect(routeOf(hall(plate(["Bo"])), atomicBoard, [11, 4])).toContainEqual([7, 4]);
  });

  test("leads onto a known trap that is its goal, or that leaves no way round", () => {
    expect(routeOf(hall(plate(["Ann"])), atomicBoard, [7, 4])).toHaveLength(4);
    const wallToWall = plate(["Ann"], [{ from: [7, 0], to: [7, 8] }]);
    expect(routeOf(hall(wallToWall), atomicBoard, [11, 4])).toHaveLength(8);
  });

  test("keeps out of an Eternus trap's trigger range", () => {
    const traps = [{ ...ember, at: [7, 4], triggerRange: 10, knownTo: names }];
    const small = play(eternus, { map: room, characters: inFile(vault.characters[0]), traps });
    small.do({ do: "move", who: "Ann", path: routeOf(small, eternusBoard, [12, 4]) });
    expect([small.who().at, small.trap().status]).toEqual([[12, 4], "armed"]);
  });
});

test("a team that comes near stands on a square each, from which it can work", () => {
  const small = play(atomic, { map: room, characters: inFile(odo), traps: [plate(names)] });
  const { game } = small;
  small.do(comingNear(game, game.state.characters, game.state.traps[0]));
  expect(new Set(places(game)).size).toBe(4);
  expect(game.whyNot({ do: "disable", who: "Ann", helpers: names.slice(1), trap: blades.name })).toBeUndefined();
});

test("all who are sent to the box at once make for a square each", () => {
  const traps = [{ ...ember, at: [12, 0], box: [9, 4], triggerRange: 5, knownTo: names }];
  const small = play(eternus, { map: room, characters: inFile(vault.characters[0]), traps });
  const { game } = small.do(
    { do: "spring", trap: ember.name },
    { do: "adjust", trap: ember.name, set: { boxFound: true } },
  );
  const ends = sensibleDeclarations({ game }, game.state.traps[0]).map(({ path }) => path.at(-1));
  expect(new Set(ends.map(String)).size).toBe(4);
  expect(ends.map(([x, y]) => Math.max(Math.abs(x - 9), Math.abs(y - 4)))).toEqual([1, 1, 1, 1]);
});

test("walking on halts at the edge of a known trap, and only then goes onto it", () => {
  const small = play(atomic, { map: room, characters: inFile(odo).slice(0, 1), traps: [plate(["Ann"])] });
  const { game } = small;
  const stops = [1, 2].map(() => {
    const { characters, traps } = game.state;
    const floor = floorFor(game, atomicBoard, characters);
    return small.do(walkingOn(game, floor, characters, atomicBoard.shapeForGm(game, traps[0]))).who().at[0];
  });
  expect(stops).toEqual([6, 7]);
});

test("nobody is advised to work on a box that no one can see", () => {
  const advised = (walls) => {
    const traps = [{ ...ember, at: [8, 4], box: [9, 4], triggerRange: 5, knownTo: names }];
    const { game } = play(eternus, { map: { ...room, walls }, characters: inFile(vault.characters[0]), traps });
    return sensibleDeclarations({ game }, game.state.traps[0]).map(({ action }) => action);
  };
  expect(advised("wall 13,0 13,1")).toContain("disarm");
  expect(advised("wall 6,0 6,9")).toEqual([]);
});
