import { expect, test } from "vitest";
import { entranceOf } from "../../src/engine/places.ts";
import { Game, loadScene } from "../../src/index.ts";
import { drawn, walled } from "../grid/maps.ts";
import { cellar } from "../host/sitting.ts";
import { atomicGame, hero, walk } from "../support/games.ts";

test.each([
  ["the middle, with no door", "", [10, 10]],
  ["just inside the outermost door", "door 9,9 9,10\ndoor 17,8 17,9", [16, 8]],
  ["a door that is closed, before one that may be a window", "door 9,9 9,10\ndoor 17,8 17,9 open", [9, 9]],
  ["no secret door", "door 17,8 17,9 secret", [10, 10]],
])("a party with no place starts at %s", (_, walls, at) => {
  expect(entranceOf(walled(walls, 20))).toEqual(at);
});

test("a door in rock is an entrance too", () => {
  expect(entranceOf(drawn("##+##\n#...#\n#...#\n#####"))).toEqual([2, 1]);
});

test("on another picture the party stands together at the entrance, and monsters in the middle", () => {
  const { ruleset, scene } = loadScene({ trapwright: 1, ...cellar(null) });
  const game = Game.start(ruleset, scene);
  const picture = { file: "tower.png", pixelsPerSquare: 50 };
  game.play({ do: "edit", map: { width: 20, height: 20, walls: "door 17,8 17,9", picture } });
  expect(game.state.characters.map(({ at, sheet }) => `${at} ${sheet.at}`)).toEqual([
    "16,8 16,8",
    "15,8 15,8",
    "10,10 10,10",
  ]);
});

test("someone in an open doorway stays there when only the picture changes", () => {
  const map = { grid: ".....+.." };
  const game = atomicGame([hero("Ann", { at: [4, 0] })], [], { map });
  game.do({ do: "door", who: "Ann", at: [5, 0], open: true }, walk("Ann", [5, 0]));
  game.do({ do: "edit", map: { ...map, picture: { file: "hall.png", pixelsPerSquare: 50 } } });
  expect(game.who().at).toEqual([5, 0]);
});
