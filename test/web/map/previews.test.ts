import { describe, expect, test } from "vitest";
import { wholeBoard } from "../../../src/host/board-feed.ts";
import { updatedBoard } from "../../../src/host/seat-board.ts";
import { fitting, toMap, zoomed } from "../../../src/web/board/camera.ts";
import { knownFloor } from "../../../src/web/screens/map/known-floor.ts";
import { followersPaths, pathThrough } from "../../../src/web/screens/map/routes.ts";
import { newCues } from "../../../src/web/screens/map/use-cues.ts";
import { atomicGame, hero } from "../../support/games.ts";

const one = (at) => ({ at, size: 1 });

function seat(map, ...steps) {
  const { game } = atomicGame([hero("Ann")], [], { map }).do(...steps);
  const floor = { canStep: knownFloor(updatedBoard(null, wholeBoard(game, game.state.characters[0].id))), hazards: [] };
  return { game, floor, pathTo: (at) => pathThrough(one([0, 0]), [{ at }], floor) };
}

describe("a player's route", () => {
  const map = { width: 6, height: 4, walls: "wall 2,0 2,3" };
  const reveal = (from, to) => ({ do: "fog", reveal: [{ from, to }] });

  test("goes round the walls that they know, and the table accepts it", () => {
    const { game, pathTo } = seat(map, reveal([0, 0], [5, 3]));
    expect(game.play({ do: "move", who: "Ann", path: pathTo([3, 0]) }, { seat: "Ann" }).status).toBe("played");
    expect(game.state.characters[0].at).toEqual([3, 0]);
  });

  test("never goes through squares that they have not seen", () => {
    expect(seat(map, reveal([3, 0], [3, 0])).pathTo([3, 0])).toBeUndefined();
  });

  test("stops at a closed door and a secret one, and passes an open one", () => {
    const behind = (flag) => seat({ ...map, fog: false, walls: `wall 2,0 2,4\ndoor 2,1 2,2 ${flag}` }).pathTo([3, 1]);
    expect([behind(""), behind("secret")]).toEqual([undefined, undefined]);
    expect(behind("open").at(-1)).toEqual([3, 1]);
  });
});

test("followers keep their places in the open, and fall in behind in a passage", () => {
  const { floor } = seat({ fog: false, grid: "....####\n........\n....####" });
  const ends = (goal) =>
    followersPaths(one([1, 1]), [goal], [{ at: goal }], [one([0, 0]), one([0, 2])], floor).map((path) => path.at(-1));
  expect(ends([3, 1])).toEqual([
    [2, 0],
    [2, 2],
  ]);
  expect(ends([7, 1])).toEqual([
    [6, 1],
    [5, 1],
  ]);
});

describe("cues", () => {
  const travel = (...xs) => ({ text: "", cue: { show: "travel", who: "Ann", route: xs.map((x) => [x, 0]) } });
  const burst = { text: "", cue: { show: "burst", area: [[2, 0]] } };
  const told = (log, waiting?) => ({ log, wait: waiting ? { lines: waiting, prompts: [] } : null });
  const old = travel(9);

  test("what was shown while a step waited for dice is not shown again", () => {
    expect(newCues(told([old], [travel(1, 2), burst]), told([old, travel(1, 2, 3), burst]))).toEqual([travel(3).cue]);
  });

  test("an undo and a catching up show nothing", () => {
    expect(newCues(told([old, burst]), told([old]))).toEqual([]);
    expect(newCues(told([old]), told([{ ...old }, burst]))).toEqual([]);
  });
});

test("a zoom keeps the point under the pointer where it is", () => {
  const view = { width: 600, height: 400 };
  const camera = fitting({ left: 0, top: 0, right: 39, bottom: 29 }, view);
  const closer = zoomed(camera, 2, [200, 100], view, { width: 40, height: 30 });
  expect(closer.scale).toBe(2 * camera.scale);
  expect(toMap(closer, view, [200, 100])).toEqual(toMap(camera, view, [200, 100]).map((part) => expect.closeTo(part)));
});
