import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Game } from "../../../src/engine/game.ts";
import { sceneOf } from "../../../src/engine/state.ts";
import { squaresIn } from "../../../src/grid/bounds.ts";
import { Region } from "../../../src/grid/region.ts";
import { setHas } from "../../../src/grid/square-set.ts";
import { parseWalls } from "../../../src/grid/wall-text.ts";
import { segmentsOf } from "../../../src/grid/walls.ts";
import { editor as atomicPart } from "../../../src/web/rulesets/atomic/editor.ts";
import { changeDoor } from "../../../src/web/screens/map-editor/edits/door-edits.ts";
import { Draft } from "../../../src/web/screens/map-editor/edits/draft.ts";
import { layTrap, takeOff } from "../../../src/web/screens/map-editor/edits/trap-edits.ts";
import { eraseAlong, eraseWithin } from "../../../src/web/screens/map-editor/edits/wall-edits.ts";
import { playersGround } from "../../../src/web/screens/print/map/players-ground.ts";
import { atomicGame, hero, plate } from "../../support/games.ts";

afterEach(() => vi.useRealTimers());

/** A draft, with a second game that stands for the server's. */
function drafting(map, traps = [], answer = (_step) => undefined, ann = {}) {
  const { game: server } = atomicGame([hero("Ann", ann)], traps, { map });
  const kept = { unsaved: [], refusals: [] };
  const keeper = {
    async save(step) {
      const failure = answer(step);
      if (failure) return failure;
      await Promise.resolve();
      server.play(step);
      draft.hear(server.state);
    },
    remember: (unsaved) => Object.assign(kept, { unsaved }),
    onRefusal: (_edit, message) => kept.refusals.push(message),
  };
  const draft = new Draft(server.ruleset, server.state, keeper);
  const game = () => draft.snapshot().game;
  const edit = (fields) => draft.make({ label: "edit", step: { do: "edit", ...fields } });
  return { draft, server, kept, game, edit, map: () => game().state.setting.map };
}

const ROOM = { width: 8, height: 6 };

function looksOf({ stage, state }) {
  const { terrain } = stage;
  const lines = parseWalls(state.setting.map.walls ?? "").flatMap(({ points, ...kind }) =>
    segmentsOf({ ...kind, points }).map((segment) => JSON.stringify([kind, segment])),
  );
  const rock = [...squaresIn(terrain.floor.bounds)].filter((square) => terrain.isRock(square));
  return { lines: new Set(lines), rock, doors: new Set(terrain.doors.map(({ key }) => key)) };
}

describe("undo", () => {
  test("takes any drawing back, and redo brings it again", () => {
    const point = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 3 }));
    const line = fc
      .tuple(fc.constantFrom("wall", "door", "window", "object"), point, point)
      .filter(([, from, to]) => String(from) !== String(to))
      .map((words) => words.join(" "));
    const change = fc.oneof(
      fc.tuple(fc.constantFrom("addWalls", "removeWalls"), line),
      fc.tuple(
        fc.constantFrom("rock", "floor", "door"),
        fc.array(fc.record({ from: point, to: point }), { maxLength: 2 }),
      ),
    );
    const property = fc.property(
      fc.array(line, { maxLength: 12 }),
      fc.array(change, { maxLength: 6 }),
      (walls, changes) => {
        const { draft, edit, game } = drafting({ ...ROOM, walls: walls.join("\n") });
        const looks = [looksOf(game())];
        for (const [field, value] of changes) {
          expect(edit({ [field]: value })).toBeUndefined();
          looks[draft.snapshot().undo.length] = looksOf(game());
        }
        for (const earlier of looks.toReversed().slice(1)) {
          draft.reverse("undo");
          expect(looksOf(game())).toEqual(earlier);
        }
        for (const _ of changes) draft.reverse("redo");
        expect(looksOf(game())).toEqual(looks.at(-1));
      },
    );
    fc.assert(property, { seed: 6, numRuns: 150 });
  });

  test("of a new map puts the traps and the characters back too", () => {
    const { draft, edit, game } = drafting(ROOM, [plate()]);
    const { characters, traps } = game().state;
    edit({ map: { grid: "##\n#." } });
    expect(game().state).toMatchObject({ characters: [{ at: [1, 1] }], traps: [{ sheet: { unplaced: true } }] });
    draft.reverse("undo");
    expect(game().state).toMatchObject({ characters, setting: { map: ROOM } });
    expect(game().state.traps).toEqual(traps);
  });

  test("of a first map, and of taking it away, goes both ways", async () => {
    const { draft, edit, game, server, kept } = drafting(
      undefined,
      [plate({ trigger: { cells: undefined } })],
      undefined,
      { at: undefined },
    );
    const moments = [sceneOf(game().state)];
    for (const map of [{ grid: "##\n#." }, null]) {
      edit({ map });
      moments.push(sceneOf(game().state));
    }
    for (const [verb, moment] of [
      ["undo", 1],
      ["undo", 0],
      ["redo", 1],
      ["redo", 2],
    ]) {
      expect(draft.reverse(verb)).toBeUndefined();
      expect(sceneOf(game().state)).toEqual(moments[moment]);
    }
    await expect.poll(() => kept.unsaved).toEqual([]);
    expect(sceneOf(server.state)).toEqual(moments[2]);
  });

  test("leaves a player's later move alone", async () => {
    const { draft, edit, game, server, kept } = drafting(ROOM);
    edit({ rock: [[4, 4]] });
    await expect.poll(() => kept.unsaved).toEqual([]);
    server.play({ do: "move", who: "Ann", path: [[2, 0]] });
    draft.hear(server.state);
    draft.reverse("undo");
    await expect.poll(() => server.stage.terrain.isRock([4, 4])).toBe(false);
    expect(game().state.characters[0].at).toEqual([2, 0]);
  });
});

describe("saving", () => {
  test("what the rules refuse is explained, and never sent", () => {
    const { edit, kept } = drafting(ROOM);
    expect(edit({ rock: [[0, 0]] })).toBe("Ann would not fit at [0, 0].");
    expect(kept.unsaved).toEqual([]);
  });

  test("edits wait out a full disk, in order", async () => {
    vi.useFakeTimers();
    let failure = { status: 507, message: "The disk is full." };
    const { draft, edit, game, server } = drafting(ROOM, [], () => failure);
    edit({ rock: [{ from: [3, 3], to: [4, 3] }] });
    edit({ floor: [[3, 3]] });
    await vi.advanceTimersByTimeAsync(10_000);
    draft.hear(server.state);
    expect(draft.snapshot()).toMatchObject({ trouble: "The disk is full.", unsaved: { length: 2 } });
    expect(looksOf(game()).rock).toEqual([[4, 3]]);
    failure = undefined;
    await vi.advanceTimersByTimeAsync(10_000);
    expect(draft.snapshot()).toMatchObject({ trouble: undefined, unsaved: [] });
    expect(looksOf(server).rock).toEqual([[4, 3]]);
  });

  test("an edit that the server refuses is taken off the screen, with the reason", async () => {
    const { edit, game, kept } = drafting(ROOM, [], () => ({ status: 400, message: "Bo is there now." }));
    edit({ rock: [[3, 3]] });
    await expect.poll(() => kept.refusals).toEqual(["Bo is there now."]);
    expect(looksOf(game()).rock).toEqual([]);
  });

  test("an older answer that comes late is ignored", () => {
    const { draft, game, server } = drafting(ROOM);
    const older = server.state;
    const newer = new Game(server.ruleset, older);
    newer.play({ do: "edit", rock: [[3, 3]] });
    draft.hear(newer.state, 5);
    draft.hear(older, 4);
    expect(looksOf(game()).rock).toEqual([[3, 3]]);
  });
});

describe("the tools", () => {
  test("rubbing along a wall spares those that meet it", () => {
    const { draft, game, map } = drafting({ ...ROOM, walls: "wall 1,2 6,2\nwall 3,2 3,5" });
    draft.make(eraseAlong(map(), game().stage.terrain, { from: [2, 2], to: [4, 2] }));
    expect(map().walls).toBe("wall 3,2 3,5\nwall 1,2 2,2\nwall 4,2 6,2\n");
  });

  test("a rectangle erases slanting walls within it, and doors that fill a square", () => {
    const { draft, game, map } = drafting({ grid: "....\n.+..\n....", walls: "wall 1.1,0.3 2.9,2.6" });
    draft.make(eraseWithin(map(), game().stage.terrain, [{ from: [1, 0], to: [2, 2] }]));
    expect(map()).toMatchObject({ grid: "....\n....\n....\n", walls: "" });
  });

  test("a door in rock that is made secret lies flush with the party's side", () => {
    const { draft, game, map } = drafting({ grid: "..#..\n..+..\n..#.." });
    draft.make(changeDoor(game(), game().stage.terrain.doors[0], { secret: true }));
    expect(map()).toMatchObject({ grid: "..#..\n.....\n..#..\n", walls: "door 2,1 2,2 secret\n" });
  });

  test("painting places a trap and drops its squares from another map, and taking it off keeps its teleport", () => {
    const stray = plate({
      unplaced: true,
      area: [[40, 40]],
      power: { teleport: [1, 1] },
      trigger: { cells: [[40, 40]] },
    });
    const { draft, game } = drafting(ROOM, [stray]);
    const { terrain } = game().stage;
    const sheet = () => game().state.traps[0].sheet;
    draft.make(layTrap("paint", atomicPart, terrain, sheet(), new Map([[atomicPart.trigger, [[2, 2]]]])));
    expect([sheet().unplaced, sheet().area, sheet().trigger.cells]).toEqual([undefined, undefined, [[2, 2]]]);
    draft.make(takeOff(atomicPart, terrain, sheet()));
    expect([sheet().unplaced, sheet().trigger.cells, sheet().power.teleport]).toEqual([true, undefined, [1, 1]]);
  });
});

test("the players' printed map has no secret door, nor the room behind it", () => {
  const printed = (picture) => {
    const map = { grid: "..#..\n.....\n..#..\n..###", walls: "door 2,1 2,2 secret\ndoor 0,3 1,3", picture };
    const { game } = atomicGame([hero("Ann")], [], { map });
    return playersGround(game, game.stage.terrain);
  };
  const drawn = printed(undefined);
  expect(drawn.doors.map(({ segment }) => segment)).toEqual([{ from: [0, 3], to: [1, 3] }]);
  expect(new Region(drawn.rock).boxes).toEqual([{ left: 2, top: 0, right: 4, bottom: 3 }]);
  const { seen } = printed({ file: "hall.png", pixelsPerSquare: 50 });
  expect([setHas(seen, [1, 1]), setHas(seen, [2, 1]), setHas(seen, [3, 1])]).toEqual([true, false, false]);
});
